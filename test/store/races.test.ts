import { describe, expect, test, vi } from "vitest";
import type { Store, Write } from "../../src/game/store.js";
import { applyWrites } from "../../src/store/writes/apply.js";
import {
  character,
  databaseAt,
  draft,
  dungeon,
  endRun,
  holdOpen,
  invitation,
  join,
  NOW,
  offer,
  onPostgres,
  player,
  playing,
  range,
  startRun,
  storeAt,
  storeWith,
  turn,
  wins,
} from "./fixtures.js";

/** Twelve callers, spread over two stores on one database. */
async function race<T>(setUp: Write[], attempt: (store: Store, index: number) => Promise<T>) {
  const { store, url } = await storeWith(...setUp);
  const other = await storeAt(url);
  return { store, outcomes: await Promise.all(range(12).map((index) => attempt(index % 2 ? store : other, index))) };
}

describe("two stores on one database", () => {
  const setUp: Write[] = [
    ...playing("ann", "run"),
    player("bob"),
    { op: "saveInvitation", invitation: invitation("i", "run", "bob") },
  ];

  test.each<[string, (index: number) => Write[]]>([
    ["a turn", () => [turn("run", 0)]],
    ["a turn, with or without a reward", (index) => (index % 3 ? [turn("run", 0)] : [turn("run", 0), player("ann")])],
    ["a slot", (index) => [startRun(`run-${index}`), join(`run-${index}`, "bob")]],
    ["a character's place", (index) => [{ op: "addCharacter", character: character(`hero-${index}`, "ann") }]],
    ["a first draft", (index) => [{ op: "saveDraft", draft: draft("ann", `${index}`), replaces: null }]],
    ["a daily try", () => [{ op: "takeDailyTry", day: "2030-06-15", hash: "abc" }]],
    ["an invitation", () => [{ op: "deleteInvitation", id: "i" }]],
    ["a dungeon's name", (index) => [{ op: "addDungeon", dungeon: dungeon(`${index}`, index, "Sump") }]],
  ])("a race for %s has exactly one winner", async (_prize, writes) => {
    const { outcomes } = await race(setUp, (store, index) => wins(store, writes(index)));
    expect(outcomes.filter(Boolean)).toHaveLength(1);
  });

  test("callers that retry lose no turn and repeat none", async () => {
    const { store } = await race(setUp, async (store, index) => {
      for (let won = false; !won; ) {
        const version = (await store.run("run"))?.version ?? 0;
        won = await wins(store, [turn("run", version, { command: `${index}` })]);
      }
    });
    const turns = (await store.history("run"))?.turns ?? [];
    expect(turns.map(({ revision }) => revision - 1)).toEqual(range(12));
    expect(new Set(turns.map(({ command }) => command)).size).toBe(12);
  });

  test("the best of racing standings is the one kept", async () => {
    const { store } = await race(setUp, (store, index) =>
      store.commit([offer("ann", (index * 5) % 12, { id: `${index}` })]),
    );
    expect(await store.standing("guild", "depth", "ann")).toMatchObject({ points: 11, summary: "11 points" });
  });

  test("racing first saves of a player all count", async () => {
    const { store } = await race([], (store, index) =>
      store.commit([{ op: "savePlayer", id: "new", changes: index % 2 ? { tier: 2 } : { streak: 3 } }]),
    );
    expect(await store.profile("new")).toMatchObject({ tier: 2, streak: 3 });
  });

  test("all get the same secret, and another name has another", async () => {
    const { store, outcomes } = await race([], (store) => store.secret("daily"));
    expect([...new Set(outcomes)]).toEqual([expect.stringMatching(/^[0-9a-f]{64}$/)]);
    expect(await store.secret("other")).not.toBe(outcomes[0]);
  });
});

describe.runIf(onPostgres)("a commit that overlaps another on PostgreSQL", () => {
  function holdWrites(url: string, writes: Write[]): Promise<() => Promise<void>> {
    return holdOpen(url, (client) => applyWrites(client, "postgres", writes));
  }

  async function untilWaitingForLocks(url: string, callers: number): Promise<void> {
    const database = await databaseAt(url);
    const waiting = () =>
      database.query(
        (client) =>
          client.$queryRaw`SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
      );
    await vi.waitFor(async () => expect(await waiting()).toHaveLength(callers), { timeout: 10_000, interval: 10 });
  }

  /** The second commit starts after the first has written and before it commits. */
  async function overlap(setUp: Write[], first: Write[], second: Write[]): Promise<{ store: Store; won: boolean }> {
    const { store, url } = await storeWith(...setUp);
    const commitFirst = await holdWrites(url, first);
    const outcome = wins(store, second);
    await untilWaitingForLocks(url, 1);
    await commitFirst();
    return { store, won: await outcome };
  }

  const idle: Write[] = [player("ann"), { op: "addCharacter", character: character("hero", "ann") }, startRun("run")];
  const enter = join("run", "ann", { characterId: "hero" });
  const hasLeft = [...idle, join("run", "ann", { characterId: "hero", slot: null })];
  const edit: Write = { op: "editCharacter", id: "hero", changes: { name: "Moss" } };
  const remove: Write = { op: "deleteCharacter", id: "hero" };
  const erase = (id: string): Write => ({ op: "erasePlayer", id });
  const eraseMember = (playerId: string): Write => ({ op: "eraseMember", runId: "run", playerId, version: 0 });

  test.each<[string, Write[], Write[], Write[]]>([
    ["editing a character who is joining", idle, [enter], [edit]],
    ["editing a character who is rejoining", hasLeft, [enter], [edit]],
    ["deleting a character who is joining", idle, [enter], [remove]],
    ["joining with a character being deleted", idle, [remove], [enter]],
    ["joining a run that is ending", idle, [endRun("run")], [enter]],
    ["joining as a player being erased", idle, [erase("ann")], [enter]],
    ["erasing a player who is joining", idle, [enter], [erase("ann")]],
    [
      "erasing a run's only member as a friend joins",
      [...idle, enter, player("bob")],
      [turn("run", 0), join("run", "bob")],
      [eraseMember("ann")],
    ],
    [
      "erasing two friends at once",
      [...idle, enter, player("bob"), join("run", "bob")],
      [eraseMember("bob")],
      [eraseMember("ann")],
    ],
    ["a turn while a member is being saved", [...idle, enter], [player("ann")], [turn("run", 0)]],
  ])("%s is a conflict", async (_name, setUp, first, second) => {
    expect((await overlap(setUp, first, second)).won).toBe(false);
  });

  test.each<Write>([
    { op: "savePlayer", id: "ann", changes: { tips: false } },
    { op: "earn", playerId: "ann", key: "warden", at: NOW },
  ])("$op raises the version of a run being joined", async (write) => {
    const { store } = await overlap(idle, [enter], [write]);
    expect(await store.run("run")).toMatchObject({ version: 1 });
  });

  test("ending a run frees the slot of someone joining it", async () => {
    const { store } = await overlap(idle, [enter], [endRun("run")]);
    expect((await store.profile("ann"))?.memberships).toEqual([]);
  });

  const learn: Write = { op: "learn", playerId: "ann", tipsSeen: ["fog"] };

  test.each<[string, Write[]]>([
    ["teaches a tip", [turn("run", 0), learn]],
    ["saves its player", [turn("run", 0), player("ann")]],
    ["rewards a character", [turn("run", 0), { op: "rewardCharacter", id: "hero", changes: { level: 2 } }]],
    ["ends the run", [turn("run", 0), offer("ann", 1), endRun("run")]],
  ])("a turn that %s waits for its player without holding the run", async (_name, writes) => {
    const { store, url } = await storeWith(...idle, enter);
    const release = await holdOpen(url, (client) => client.$queryRaw`SELECT id FROM "Player" FOR UPDATE`);
    const outcome = wins(store, writes);
    await untilWaitingForLocks(url, 1);
    const database = await databaseAt(url);
    expect(await database.query((client) => client.$queryRaw`SELECT id FROM "Run" FOR UPDATE NOWAIT`)).toHaveLength(1);
    await release();
    expect(await outcome).toBe(true);
  });

  test("a tip whose player's other run is locked holds up no other turn of its batch", async () => {
    const daily = [startRun("daily"), join("daily", "ann", { slot: "daily" })];
    const { store, url } = await storeWith(...idle, enter, ...daily, startRun("free"));
    const release = await holdWrites(url, [turn("daily", 0)]);
    const waiting = wins(store, [turn("run", 0), learn]);
    await store.commit([turn("free", 0)]);
    await release();
    expect(await waiting).toBe(true);
  });

  test("a locked run holds up no other turn of its batch", async () => {
    const { store, url } = await storeWith(...playing("ann", "locked"), startRun("free"));
    const release = await holdWrites(url, [player("ann")]);
    const waiting = wins(store, [turn("locked", 0)]);
    await store.commit([turn("free", 0)]);
    await release();
    expect(await waiting).toBe(false);
  });

  test("the loser of a deadlock is tried again", async () => {
    const save = (id: string): Write => ({ op: "saveGuild", id, changes: { privatePlay: true } });
    const { store, url } = await storeWith(...["a", "b", "gate-a", "gate-b"].map(save));
    const openGates = await holdWrites(url, [save("gate-a"), save("gate-b")]);
    const outcomes = Promise.all([
      wins(store, ["a", "gate-a", "b"].map(save)),
      wins(store, ["b", "gate-b", "a"].map(save)),
    ]);
    await untilWaitingForLocks(url, 2);
    await openGates();
    expect(await outcomes).toEqual([true, true]);
  });
});
