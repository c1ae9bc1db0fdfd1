import { describe, expect, it } from "vitest";
import { DAILY_FLOORS } from "../../src/engine/modes.js";
import { heirloomOf } from "../../src/engine/pack.js";
import { scoreOf } from "../../src/engine/score.js";
import { arena, floor, PLAIN, seeds } from "./plain.js";

const custom = (floors, enemies = []) =>
  ({
    kind: "custom",
    id: "own",
    dungeon: { name: null, floors: floors.map((f) => f.padEnd(25, "#")), enemies },
  }) as const;
const takeBoon = (game) => game.play({ verb: "boon", boon: game.hero().offers[0][0] });

describe("descent", () => {
  it("spends the key, adds a level, heals fully and loads the next floor", () => {
    const game = floor("s f", { keys: 2, heroes: [{ level: 5, hp: 1 }] }).go("east");
    expect(game.run).toMatchObject({ keys: 1, depth: 2, heroes: [{ hp: 28, sheet: { level: 6 } }] });
    expect(game.world.room.kind).toBe("s");
    expect(game.run.floor.rooms.map(({ kind }) => kind).sort()).toEqual([...PLAIN.floors[1]].sort());
  });

  it("goes on deeper when the level has stopped at 30", () => {
    const game = floor("s f", { keys: 1, heroes: [{ level: 30 }] }).go("east");
    expect([game.run.depth, game.hero().sheet.level]).toEqual([2, 30]);
  });

  it("leaves the key unspent if making the next floor throws", () => {
    const game = floor("s f", { keys: 1, mode: custom(["sf", "sf"]) });
    game.run.mode = custom([]);
    const before = structuredClone(game.run);
    expect(() => game.go("east")).toThrow("missing floor");
    expect(game.run).toEqual(before);
  });

  it("offers one of three boons before the party moves on", () => {
    const game = floor("s f", { keys: 1 }).go("east");
    const [boons] = game.hero().offers;
    const other = [...PLAIN.boons.keys()].find((id) => !boons.includes(id));
    expect(new Set(boons).size).toBe(3);
    expect(game.refusal({ verb: "move", direction: "east" })).toEqual({ why: "boon-first" });
    expect(game.refusal({ verb: "boon", boon: other })).toEqual({ why: "no-boon" });
    expect([game.play({ verb: "boon", boon: boons[2] }).hero().boons, game.world.phase]).toEqual([
      { [boons[2]]: 1 },
      "maze",
    ]);
    expect(game.refusal({ verb: "boon", boon: boons[1] })).toEqual({ why: "no-boon" });
  });
});

describe("going home", () => {
  const afterBoss = (setup = {}) =>
    floor("s b f", { depth: 3, heroes: [{ pack: ["club", "pike", "potion"] }], ...setup })
      .go("east")
      .win();

  it("is open from a boss's fall until the next boon is chosen", () => {
    expect(floor("s b f", { depth: 3 }).refusal({ verb: "home" })).toEqual({ why: "no-way-home" });
    expect(floor("s f", { keys: 1 }).go("east").refusal({ verb: "home" })).toEqual({ why: "no-way-home" });
    const game = afterBoss();
    expect(game.refusal({ verb: "home" })).toBeNull();
    expect(takeBoon(takeBoon(game)).refusal({ verb: "home" })).toBeNull();
    expect(game.go("east").refusal({ verb: "home" })).toBeNull();
    expect(takeBoon(game).refusal({ verb: "home" })).toEqual({ why: "no-way-home" });
    expect(afterBoss().play({ verb: "home" }).run.ending).toEqual({ how: "home" });
  });

  it("is closed in a custom dungeon, which could mint heirlooms", () => {
    expect(afterBoss({ mode: custom(["sf"]) }).refusal({ verb: "home" })).toEqual({ why: "no-way-home" });
  });

  it("keeps the chosen heirloom while it is carried", () => {
    const game = afterBoss();
    expect(game.refusal({ verb: "keep", item: "potion" })).toEqual({ why: "not-heirloom", item: "potion" });
    expect(heirloomOf(game.play({ verb: "keep", item: "club" }).hero(), PLAIN)).toBe("club");
    expect(heirloomOf(game.play({ verb: "drop", item: "club" }).hero(), PLAIN)).not.toBe("club");
  });

  it("keeps the dearest gear if none was chosen", () => {
    const heirloom = (pack) => heirloomOf(floor("s f", { heroes: [{ pack }] }).hero(), PLAIN);
    expect([heirloom(["club", "pike", "anvil"]), heirloom(["potion"])]).toEqual(["pike", null]);
  });
});

describe("the end of a run", () => {
  it("is a win at the third boss, with generated floors beyond", () => {
    expect(floor("s b f", { depth: 6 }).go("east").win().run.won).toBe(false);
    const game = floor("s b f", { depth: 9, tier: 2 }).go("east").win();
    expect(game.emitted("conquered")).toMatchObject([{ tier: 2 }]);
    expect(takeBoon(takeBoon(game)).go("east").run).toMatchObject({ won: true, ending: null, depth: 10 });
  });

  it("comes with death, and names the killer", () => {
    const game = arena("@ W", { heroes: [{ hp: 2 }] }).play({ verb: "attack" });
    expect(game.run.ending).toEqual({
      how: "died",
      killer: { species: null, name: "Warrior", number: 0 },
      by: "attack.slash",
    });
    expect(game.refusal({ verb: "quit" })).toEqual({ why: "run-over" });
  });

  it("comes when the player quits, even in a fight", () => {
    expect(arena("@ W").play({ verb: "quit" }).run.ending).toEqual({ how: "quit" });
  });

  it("scores depth, a win and a higher tier up, and slowness down", () => {
    const { run } = floor("s f", { depth: 2 });
    for (const better of [{ depth: 3 }, { won: true }, { tier: 2 }]) {
      expect(scoreOf({ ...run, ...better })).toBeGreaterThan(scoreOf(run));
    }
    expect(scoreOf({ ...run, tally: { ...run.tally, rounds: 9999 } })).toBe(0);
  });
});

describe("a custom dungeon", () => {
  it("is played as drawn, and is won at its last finish", () => {
    const game = takeBoon(floor("s f", { keys: 2, mode: custom(["sf", "fns"]) }).go("east"));
    expect(game.run.floor.at).toEqual({ x: 3, y: 1 });
    expect(game.go("west", "west").run).toMatchObject({ won: true, ending: { how: "finished" }, depth: 2, keys: 0 });
  });

  it("uses its own enemies, with a spare symbol", () => {
    const enemy = floor("s m f", { mode: custom(["sf"], [{ name: "Auditor", hp: 7, style: "ranged" }]) })
      .go("east")
      .enemy();
    expect(enemy).toMatchObject({
      name: { name: "Auditor" },
      hp: 7,
      symbol: PLAIN.spareSymbols[0],
      state: { kind: "ranged" },
    });
  });
});

describe("the daily dungeon", () => {
  const mode = { kind: "daily", day: "2030-01-01" } as const;

  it("is won at the finish of its third floor", () => {
    expect(DAILY_FLOORS).toBe(3);
    expect(floor("s f", { mode, depth: 3, keys: 1 }).go("east").run).toMatchObject({
      won: true,
      ending: { how: "finished" },
    });
  });

  it("stocks the next floor alike, whoever was recruited on this one", () => {
    for (const seed of seeds(60)) {
      const [alone, accompanied] = [false, true].map((recruits) => {
        const game = floor("s p f", { seed, mode, keys: 1, gold: 999, heroes: [{ stats: { charisma: 20 } }] }).go(
          "east",
        );
        const recruit = { verb: "recruit", person: game.world.room.people[0].id } as const;
        return (recruits && !game.refusal(recruit) ? game.play(recruit) : game).go("east").run.floor;
      });
      expect(accompanied).toEqual(alone);
    }
  });
});
