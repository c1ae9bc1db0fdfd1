import { describe, expect, test } from "vitest";
import { Conflict, type Write } from "../../src/game/store.js";
import { dungeon, NOW, offer, player, standing, startRun, storeWith } from "./fixtures.js";

const SHOWN = { skip: 0, take: 10, hidden: false };
const cast = [...["ann", "bob", "cy", "di"].map(player), startRun("run")];

test("a server has the defaults until it changes them, one at a time", async () => {
  const { store } = await storeWith();
  expect(await store.guild("guild")).toMatchObject({
    id: "guild",
    privatePlay: false,
    tieflingRule: true,
    idle: false,
  });
  await store.commit([{ op: "saveGuild", id: "guild", changes: { tieflingRule: false } }]);
  await store.commit([
    { op: "saveGuild", id: "guild", changes: { privatePlay: true } },
    { op: "addDungeon", dungeon: dungeon("a", 0, "Sump") },
  ]);
  expect(await store.guild("guild")).toMatchObject({
    id: "guild",
    privatePlay: true,
    tieflingRule: false,
    idle: false,
  });
});

describe("standings", () => {
  test("equal points share a rank on every page, and a party takes one place", async () => {
    const elsewhere = [offer("di", 99, { id: "x", board: "gold" }), offer("di", 99, { id: "y", guildId: "other" })];
    const { store } = await storeWith(
      ...cast,
      player("ed"),
      offer("ann", 9),
      offer("bob", 9),
      offer("cy", 5),
      offer("di", 5, { endedAt: NOW - 1 }),
      offer("ed", 1),
      ...elsewhere,
    );
    const ranks = async (page = SHOWN) =>
      (await store.standings("guild", "depth", page)).map(({ playerId, rank }) => [playerId, rank] as const);
    const all = await ranks();
    expect(all.join(" ")).toBe("ann,1 bob,1 di,2 cy,2 ed,4");
    expect(await ranks({ ...SHOWN, take: 1 })).toEqual(all.slice(0, 2));
    expect(await ranks({ ...SHOWN, skip: 2 })).toEqual(all.slice(3));
    for (const [id, rank] of all) expect((await store.standing("guild", "depth", id))?.rank).toBe(rank);
    expect(await store.standing("guild", "gold", "ann")).toBeNull();
    expect(await store.boardsPlayed("guild", ["depth", "none"])).toEqual(["depth"]);
  });

  test("a ban hides entries and takes no new ones, and lifting it leaves hidden what a manager hid", async () => {
    const ban = (banned: boolean): Write => ({
      op: "saveSanction",
      guildId: "guild",
      playerId: "ann",
      changes: { banned },
    });
    const { store } = await storeWith(
      ...cast,
      offer("ann", 5),
      offer("ann", 5, { id: "hid", board: "gold", hidden: true }),
      offer("ann", 5, { id: "away", guildId: "other" }),
      ban(true),
      offer("ann", 7),
    );
    expect([await store.entrants("guild", "depth"), await store.entrants("other", "depth")]).toEqual([0, 1]);
    await store.commit([ban(false)]);
    expect(await store.standingsOf("guild", ["depth"], "ann")).toEqual([standing("ann", 5)]);
    expect(await store.entrants("guild", "gold")).toBe(0);
    expect(await store.sanctions("guild")).toEqual([]);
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
    expect(await store.standings("guild", "depth", SHOWN)).toMatchObject([standing("ann", 6, better)]);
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
    expect(await store.standings("guild", "depth", SHOWN)).toMatchObject([standing("bob", 1)]);
    expect(await store.standings("guild", "depth", { ...SHOWN, hidden: true })).toMatchObject([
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
    expect(await store.standings("guild", "dungeon:a", SHOWN)).toMatchObject([]);
    expect(await store.standings("guild", "depth", SHOWN)).toHaveLength(1);
  });
});
