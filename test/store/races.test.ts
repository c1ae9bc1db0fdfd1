import { describe, expect, test, vi } from "vitest";
import type { Store, Write } from "../../src/game/store.js";
import { applyWrite } from "../../src/store/writes/apply.js";
import { Commit } from "../../src/store/writes/commit.js";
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
    return holdOpen(url, async (client) => {
      const commit = new Commit(client, "postgres");
      for (const write of writes) await applyWrite(commit, write.op, write);
    });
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

  test.each<[string, Write[], Write[], Write[]]>([
    ["editing a character who is joining", idle, [enter], [edit]],
    ["editing a character who is rejoining", hasLeft, [enter], [edit]],
    ["deleting a character who is joining", idle, [enter], [remove]],
    ["joining with a character being deleted", idle, [remove], [enter]],
    ["joining a run that is ending", idle, [endRun("run")], [enter]],
    ["joining as a player being erased", idle, [erase("ann")], [enter]],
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

  test("erasing its only member keeps a run that a friend is joining", async () => {
    const { store } = await overlap([...idle, enter, player("bob")], [join("run", "bob")], [erase("ann")]);
    expect((await store.run("run"))?.members).toMatchObject([{ playerId: "bob" }]);
  });

  test("two friends erased at once leave no run behind", async () => {
    const { store } = await overlap(
      [...idle, enter, player("bob"), join("run", "bob")],
      [erase("bob")],
      [erase("ann")],
    );
    expect(await store.run("run")).toBeNull();
  });

  test("a locked run holds up no other turn of its batch", async () => {
    const { store, url } = await storeWith(...playing("ann", "locked"), startRun("free"));
    const release = await holdWrites(url, [player("ann")]);
    const waiting = wins(store, [turn("locked", 0)]);
    await store.commit([turn("free", 0)]);
    await release();
    expect(await waiting).toBe(false);
  });

  test("a deadlock is a conflict for one of the two", async () => {
    const save = (id: string): Write => ({ op: "saveGuild", id, changes: { privatePlay: true } });
    const { store, url } = await storeWith(...["a", "b", "gate-a", "gate-b"].map(save));
    const openGates = await holdWrites(url, [save("gate-a"), save("gate-b")]);
    const outcomes = Promise.all([
      wins(store, ["a", "gate-a", "b"].map(save)),
      wins(store, ["b", "gate-b", "a"].map(save)),
    ]);
    await untilWaitingForLocks(url, 2);
    await openGates();
    expect((await outcomes).sort()).toEqual([false, true]);
  });
});
