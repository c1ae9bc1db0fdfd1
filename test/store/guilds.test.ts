import { describe, expect, test } from "vitest";
import { Conflict, type Write } from "../../src/game/store.js";
import { dungeon, NOW, offer, player, standing, startRun, storeWith } from "./fixtures.js";

const SHOWN = { skip: 0, take: 10, hidden: false };
const cast = [...["ann", "bob", "cy", "di"].map(player), startRun("run")];

test("a server has the defaults until it changes them, one at a time", async () => {
  const { store } = await storeWith();
  expect(await store.guild("guild")).toEqual({ id: "guild", privatePlay: false, tieflingRule: true, idle: false });
  await store.commit([{ op: "saveGuild", id: "guild", changes: { tieflingRule: false } }]);
  await store.commit([
    { op: "saveGuild", id: "guild", changes: { privatePlay: true } },
    { op: "addDungeon", dungeon: dungeon("a", 0, "Sump") },
  ]);
  expect(await store.guild("guild")).toEqual({ id: "guild", privatePlay: true, tieflingRule: false, idle: false });
});

describe("standings", () => {
  test("pages and ranks agree: more points first, then the earlier", async () => {
    const elsewhere = [offer("di", 99, { id: "x", board: "gold" }), offer("di", 99, { id: "y", guildId: "other" })];
    const { store } = await storeWith(
      ...cast,
      offer("ann", 5),
      offer("bob", 9),
      offer("cy", 5, { endedAt: NOW - 1 }),
      offer("di", 5),
      ...elsewhere,
    );
    const order = ["bob", "cy", "ann", "di"];
    expect((await store.standings("guild", "depth", SHOWN)).map(({ playerId }) => playerId)).toEqual(order);
    expect(await store.standings("guild", "depth", { ...SHOWN, skip: 2, take: 1 })).toEqual([standing("ann", 5)]);
    for (const [index, id] of order.entries())
      expect((await store.standing("guild", "depth", id))?.rank).toBe(index + 1);
    expect(await store.standing("guild", "gold", "ann")).toBeNull();
  });

  test("only more points replace an entry, which keeps its id", async () => {
    const { store } = await storeWith(
      ...cast,
      startRun("later"),
      offer("ann", 5),
      offer("ann", 5, { id: "tie", summary: "tie" }),
      offer("ann", 4),
    );
    expect(await store.standing("guild", "depth", "ann")).toEqual({ ...standing("ann", 5), rank: 1 });
    const better = { runId: "later", endedAt: NOW + 1 };
    await store.commit([offer("ann", 6, { ...better, id: "new" })]);
    expect(await store.standings("guild", "depth", SHOWN)).toEqual([standing("ann", 6, better)]);
  });

  test("a hidden entry leaves the ranks, and stays hidden until its own server shows it", async () => {
    const hide = (guildId: string, hidden: boolean): Write => ({
      op: "hideStanding",
      guildId,
      id: "entry-ann",
      hidden,
    });
    const { store } = await storeWith(
      ...cast,
      offer("ann", 5),
      offer("bob", 1),
      hide("guild", true),
      offer("ann", 6),
      hide("other", false),
    );
    expect(await store.standings("guild", "depth", SHOWN)).toEqual([standing("bob", 1)]);
    expect(await store.standings("guild", "depth", { ...SHOWN, hidden: true })).toEqual([
      standing("ann", 6, { hidden: true }),
    ]);
    expect(await store.standing("guild", "depth", "bob")).toMatchObject({ rank: 1 });
    await store.commit([hide("guild", false)]);
    expect(await store.standing("guild", "depth", "bob")).toMatchObject({ rank: 2 });
  });
});

describe("dungeons", () => {
  const add = (...details: Parameters<typeof dungeon>): Write => ({ op: "addDungeon", dungeon: dungeon(...details) });

  test("places and names are unique within a server, which lists them by name", async () => {
    const { store } = await storeWith(add("a", 0, "Sump"), add("b", 1, "bog"), add("c", 0, "Sump", "other"));
    await expect(store.commit([add("d", 1, "Fen")])).rejects.toThrow(Conflict);
    await expect(store.commit([add("d", 2, "SUMP")])).rejects.toThrow(Conflict);
    const listed = [dungeon("b", 1, "bog"), dungeon("a", 0, "Sump")].map(({ source, ...listing }) => listing);
    expect(await store.dungeons("guild")).toEqual(listed);
    expect([await store.dungeon("guild", "a"), await store.dungeon("other", "a")]).toEqual([
      dungeon("a", 0, "Sump"),
      null,
    ]);
  });

  test("only its own server deletes one, and its leaderboard goes with it", async () => {
    const { store } = await storeWith(
      ...cast,
      add("a", 0, "Sump"),
      offer("ann", 1, { board: "dungeon:a" }),
      offer("bob", 1),
    );
    await expect(store.commit([{ op: "deleteDungeon", guildId: "other", id: "a" }])).rejects.toThrow(Conflict);
    await store.commit([{ op: "deleteDungeon", guildId: "guild", id: "a" }]);
    expect(await store.dungeons("guild")).toEqual([]);
    expect(await store.standings("guild", "dungeon:a", SHOWN)).toEqual([]);
    expect(await store.standings("guild", "depth", SHOWN)).toHaveLength(1);
  });
});
