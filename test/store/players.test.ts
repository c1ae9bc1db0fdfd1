import { describe, expect, test } from "vitest";
import { Conflict, NEW_PLAYER, type PlayerFields, type Write } from "../../src/game/store.js";
import {
  character,
  draft,
  endRun,
  join,
  membership,
  NOW,
  player,
  playing,
  startRun,
  storeWith,
  turn,
} from "./fixtures.js";

describe("players", () => {
  test("a stranger has no profile, and a first save has the defaults", async () => {
    const { store } = await storeWith(player("ann"));
    expect(await store.profile("bob")).toBeNull();
    expect(await store.profile("ann")).toEqual({
      ...NEW_PLAYER,
      id: "ann",
      achievements: [],
      characters: [],
      draft: null,
      memberships: [],
    });
  });

  test("a save changes the fields that it names and no others", async () => {
    const changes: PlayerFields = {
      activeCharacterId: "hero",
      lastSlot: "daily",
      screen: '["a\\b"]',
      textMode: true,
      privatePlay: true,
      tips: false,
      tipsSeen: ["fog", '"keys"'],
      tier: 3,
      streak: 4,
      bestStreak: 5,
      lastDaily: "2030-06-15",
    };
    const { store } = await storeWith({ op: "savePlayer", id: "ann", changes });
    await store.commit([player("ann"), { op: "savePlayer", id: "ann", changes: { lastDaily: null, tier: undefined } }]);
    expect(await store.profile("ann")).toMatchObject({ ...changes, lastDaily: null });
  });

  test("text that looks like a number, a date or a placeholder stays text", async () => {
    const id = "001234567890123456789";
    const { store } = await storeWith();
    for (const screen of ["2030-06-15T12:00:00.000Z", "1e3", "'; $1 ?", '{"prisma__type":"bigint"}']) {
      await store.commit([{ op: "savePlayer", id, changes: { screen } }]);
      expect(await store.profile(id)).toMatchObject({ id, screen });
    }
  });

  test("a save raises the version of live runs alone", async () => {
    const { store } = await storeWith(
      ...playing("ann", "old"),
      endRun("old"),
      ...playing("ann", "run"),
      ...playing("bob", "other"),
    );
    await store.commit([{ op: "savePlayer", id: "ann", changes: { tips: false } }]);
    const runs = await Promise.all(["old", "run", "other"].map((id) => store.run(id)));
    expect(runs.map((run) => run?.version)).toEqual([1, 1, 0]);
    await expect(store.commit([turn("run", 0)])).rejects.toThrow(Conflict);
  });

  test("an achievement is earned once, and raises the version once", async () => {
    const earn = (key: string, at: number): Write => ({ op: "earn", playerId: "ann", key, at });
    const { store } = await storeWith(
      ...playing("ann", "run"),
      earn("warden", NOW),
      earn("warden", NOW + 9),
      earn("deep", NOW + 1),
    );
    expect(await store.run("run")).toMatchObject({
      version: 2,
      members: [{ player: { achievements: ["deep", "warden"] } }],
    });
    expect((await store.personalData("ann")).achievements).toEqual([
      { key: "warden", earnedAt: NOW },
      { key: "deep", earnedAt: NOW + 1 },
    ]);
  });

  test("a profile lists only live memberships", async () => {
    const { store } = await storeWith(
      ...playing("ann", "old"),
      endRun("old"),
      startRun("run"),
      join("run", "ann", { slot: "daily" }),
    );
    expect((await store.profile("ann"))?.memberships).toEqual([membership("run", "ann", { slot: "daily" })]);
  });

  test("a daily try is taken once a day", async () => {
    const take = (day: string): Write => ({ op: "takeDailyTry", day, hash: "abc" });
    const { store } = await storeWith(take("2030-06-15"));
    expect(await store.hasDailyTry("2030-06-15", "abc")).toBe(true);
    expect(await store.hasDailyTry("2030-06-16", "abc")).toBe(false);
    await expect(store.commit([take("2030-06-15")])).rejects.toThrow(Conflict);
    await store.commit([take("2030-06-16")]);
  });
});

describe("drafts", () => {
  const save = (stamp: string, replaces: string | null): Write => ({
    op: "saveDraft",
    draft: draft("ann", stamp),
    replaces,
  });

  test("a save must name the stamp that it replaces", async () => {
    const { store } = await storeWith(player("ann"));
    await expect(store.commit([save("a", "none")])).rejects.toThrow(Conflict);
    await store.commit([save("a", null)]);
    await expect(store.commit([save("b", null)])).rejects.toThrow(Conflict);
    await store.commit([save("b", "a")]);
    await expect(store.commit([save("c", "a")])).rejects.toThrow(Conflict);
    expect((await store.profile("ann"))?.draft).toEqual(draft("ann", "b"));
  });

  test("so must a deletion", async () => {
    const { store } = await storeWith(player("ann"), save("a", null));
    await expect(store.commit([{ op: "deleteDraft", playerId: "ann", stamp: "b" }])).rejects.toThrow(Conflict);
    await store.commit([{ op: "deleteDraft", playerId: "ann", stamp: "a" }]);
    expect((await store.profile("ann"))?.draft).toBeNull();
  });
});

describe("characters", () => {
  const add = (id: string, place: number, playerId = "ann"): Write => ({
    op: "addCharacter",
    character: character(id, playerId, place),
  });
  const edit: Write = { op: "editCharacter", id: "hero", changes: { name: "Moss", strength: 18 } };
  const remove: Write = { op: "deleteCharacter", id: "hero" };
  const reward: Write = { op: "rewardCharacter", id: "hero", changes: { level: 2, heirloom: "lantern" } };

  test("each needs a player and a free place, and they are listed by place", async () => {
    const { store } = await storeWith(player("ann"), add("a", 3), add("b", 1));
    await expect(store.commit([add("c", 3)])).rejects.toThrow(Conflict);
    await expect(store.commit([add("c", 0, "nobody")])).rejects.toThrow(Conflict);
    expect((await store.profile("ann"))?.characters).toEqual([character("b", "ann", 1), character("a", "ann", 3)]);
  });

  test("one in a run can be rewarded, but not edited or deleted until it ends", async () => {
    const { store } = await storeWith(
      player("ann"),
      add("hero", 0),
      startRun("run"),
      join("run", "ann", { characterId: "hero" }),
    );
    await expect(store.commit([edit])).rejects.toThrow(Conflict);
    await expect(store.commit([remove])).rejects.toThrow(Conflict);
    await store.commit([reward, endRun("run"), edit]);
    expect((await store.profile("ann"))?.characters).toEqual([
      { ...character("hero", "ann"), name: "Moss", strength: 18, level: 2, heirloom: "lantern" },
    ]);
  });

  test("deleting one keeps its past runs and leaves nothing pointing at it", async () => {
    const activate: Write = { op: "savePlayer", id: "ann", changes: { activeCharacterId: "hero" } };
    const { store } = await storeWith(
      activate,
      add("hero", 0),
      startRun("run"),
      join("run", "ann", { characterId: "hero" }),
      endRun("run"),
      remove,
    );
    expect(await store.profile("ann")).toMatchObject({ activeCharacterId: null, characters: [] });
    expect((await store.run("run"))?.members).toMatchObject([{ playerId: "ann", characterId: null }]);
  });

  test("one that is gone can't be edited, deleted or played, and misses its reward quietly", async () => {
    const { store } = await storeWith(player("ann"), startRun("run"));
    for (const write of [edit, remove, join("run", "ann", { characterId: "hero" })]) {
      await expect(store.commit([write])).rejects.toThrow(Conflict);
    }
    await expect(store.commit([reward])).resolves.toBeUndefined();
  });
});
