import { describe, expect, it } from "vitest";
import { takeFirstOffers } from "../../src/engine/prizes.js";
import { startRun } from "../../src/engine/start.js";
import { drawn, Scenario, sheetOf } from "../support/scenario.js";
import { floor, PLAIN, perked, SHIPPED, seeds } from "./plain.js";

const DULL = { heroes: [{ stats: { wisdom: 0 } }] };
const EXAMPLE = `
  n m n # i
  s n n # d
  n i # n n
  m n n p n
  n # n m f`;

describe("the start", () => {
  it("puts the hero on s with the default gold, potions and keys", () => {
    const game = new Scenario(startRun({ seed: "any", sheet: sheetOf({ level: 3 }) }, SHIPPED, 0), SHIPPED);
    const potions = game.hero().pack.filter((item) => item === "potion").length;
    expect({ gold: game.run.gold, keys: game.run.keys, potions }).toEqual(SHIPPED.tuning.start);
    expect([game.world.room.kind, game.hero().hp, game.run.depth, game.run.floor.rooms.length]).toEqual([
      "s",
      19,
      1,
      25,
    ]);
  });

  it.each([...SHIPPED.jobs.values()])("gives $id its kit", ({ id, kit = [] }) => {
    const [hero] = startRun({ seed: "any", sheet: sheetOf({ job: id }) }, SHIPPED, 0).heroes;
    expect(hero.pack.slice(SHIPPED.tuning.start.potions)).toEqual(kit);
  });

  it("puts an heirloom in the hero's hands", () => {
    expect(startRun({ seed: "any", sheet: sheetOf(), heirloom: "club" }, PLAIN, 0).heroes[0].wielded).toBe("club");
  });

  it("turns and mirrors the first floor by the seed", () => {
    const layouts = seeds(60).map((seed) =>
      startRun({ seed, sheet: sheetOf() }, SHIPPED, 0).floor.rooms.map(({ kind }) => kind),
    );
    expect(new Set(layouts.map(String)).size).toBe(8);
    for (const layout of layouts) expect(layout.toSorted()).toEqual([...SHIPPED.floors[0]].sort());
  });
});

describe("fog", () => {
  it("hides every room until it is entered", () => {
    expect(floor(EXAMPLE, DULL).map()).toBe(
      drawn(`
        ? x x x x
        @ ? x x x
        ? x x x x
        x x x x x
        x x x x x`),
    );
  });

  it("shows rock and locked doors as soon as they are next to a visited room", () => {
    expect(floor("s n d \n n # f", DULL).go("east").map()).toBe(drawn("s @ d \n ? #", "x"));
  });

  it("tells nothing of a far room by refusing it", () => {
    const game = floor(EXAMPLE, { keys: 1 });
    for (const verb of ["walk", "unlock"] as const) {
      for (const y of [1, 2, 4]) for (const x of [4, 5]) expect(game.refusal({ verb, x, y })?.why).toBe("no-safe-way");
    }
  });
});

describe("hints", () => {
  it("come from the rooms next door, with enough Wisdom", () => {
    expect(floor("s m f \n i", { heroes: [{ stats: { wisdom: 99 } }] }).map()).toBe(drawn("@ M \n I", "x"));
  });

  it("are sensed for everyone by the wisest hero, helped by the senses perk", () => {
    expect(floor("s m f", { heroes: [...DULL.heroes, { stats: { wisdom: 99 } }] }).map()).toContain("@ M");
    expect(floor("s m f", perked({ senses: 99 }, DULL.heroes[0])).map()).toContain("@ M");
  });

  it("always give away a boss or the finish next door", () => {
    expect(floor("s b \n f", DULL).map()).toBe(drawn("@ B \n F", "x"));
  });
});

describe("walking", () => {
  it("goes north, south, east and west", () => {
    const game = floor("s n \n n n f");
    const path = (["east", "south", "west", "north"] as const).map((direction) => game.go(direction).run.floor.at);
    expect(path.map(({ x, y }) => `${x},${y}`)).toEqual(["2,1", "2,2", "1,2", "1,1"]);
  });

  it("is refused off the map and into rock", () => {
    const game = floor("s # \n n f");
    expect(game.refusal({ verb: "move", direction: "north" })).toEqual({ why: "off-map" });
    expect(game.refusal({ verb: "move", direction: "west" })).toEqual({ why: "off-map" });
    expect(game.refusal({ verb: "move", direction: "east" })).toEqual({ why: "rock" });
    expect(game.refusal({ verb: "walk", x: 1, y: 1 })).toEqual({ why: "already-here" });
  });

  it("doesn't wrap round the edge of the map", () => {
    const game = floor("s n f \n d", { keys: 1 });
    expect(game.refusal({ verb: "walk", x: 6, y: 1 })).toEqual({ why: "off-map" });
    expect(game.refusal({ verb: "unlock", x: 6, y: 1 })).toEqual({ why: "off-map" });
  });

  it("crosses known ground in one Command", () => {
    const game = floor("s n n n \n n # # f", DULL).go("east", "east", "east").play({ verb: "walk", x: 1, y: 2 });
    expect(game.run).toMatchObject({ revision: 4, floor: { at: { x: 1, y: 2 } } });
  });

  it("never passes through a room that still holds enemies", () => {
    const game = floor("s m n f", { heroes: [{ level: 30 }] }).go("east");
    while (game.play({ verb: "flee" }).run.floor.at.x !== 1) game.go("west");
    expect(game.refusal({ verb: "walk", x: 3, y: 1 })).toEqual({ why: "no-safe-way" });
  });

  it("heals in a new room, and only there", () => {
    const game = floor("s n f", { heroes: [{ level: 30, hp: 1 }] });
    expect(game.go("east").hero().hp).toBe(11);
    expect(game.go("west", "east").hero().hp).toBe(11);
  });
});

describe("an item room", () => {
  it("gives a potion or a key, at random, once", () => {
    const finds = seeds(20).map((seed) => {
      const game = floor("s i f", { seed }).go("east", "west", "east");
      return `${game.hero().pack} ${game.run.keys}`;
    });
    expect(new Set(finds)).toEqual(new Set(["potion 0", " 1"]));
  });

  it.each([
    ["too-heavy", ["anvil"]],
    ["potion-cap", ["potion", "potion", "potion"]],
  ])("keeps a potion that can't be taken: %s", (left, pack) => {
    const game = floor("s i f", { heroes: [{ pack }] });
    game.run.floor.rooms[1].finds = ["potion"];
    expect(game.go("east").emitted("found")).toMatchObject([{ item: "potion", left }]);
    expect([game.world.room.items, game.hero().pack]).toEqual([["potion"], pack]);
  });
});

describe("a locked door", () => {
  const UNLOCK = { verb: "unlock", x: 2, y: 1 } as const;

  it("bars the way, and needs a key", () => {
    const game = floor("s d \n f");
    expect(game.refusal({ verb: "move", direction: "east" })).toEqual({ why: "locked", direction: "east" });
    expect(game.refusal(UNLOCK)).toEqual({ why: "no-key" });
    expect(game.refusal({ verb: "unlock", x: 1, y: 2 })).toEqual({ why: "no-door" });
  });

  it("takes one key, gives up gear and treasure, and stays open", () => {
    const game = floor("s d \n f", { keys: 2 }).play(UNLOCK);
    const kinds = game.emitted("found").map(({ item }) => PLAIN.items.get(item)?.kind);
    expect(kinds).toEqual([expect.stringMatching(/weapon|armour|trinket/), "treasure"]);
    expect(game.go("west").refusal(UNLOCK)).toEqual({ why: "no-door" });
    expect([game.go("east").run.keys, game.emitted("found")]).toEqual([1, []]);
  });
});

describe("the warden", () => {
  it("comes before the stairs that it stands on", () => {
    const game = floor("s f").go("east").play({ verb: "challenge" }).play({ verb: "flee" });
    expect([game.go("east").emitted("ambush").length, game.arena.fight.round]).toEqual([1, 2]);
  });

  it("can be challenged only at the finish, and only without a key", () => {
    const game = floor("s f");
    expect(game.refusal({ verb: "challenge" })).toEqual({ why: "not-at-finish" });
    expect(game.go("east").refusal({ verb: "descend" })).toEqual({ why: "no-key" });
    expect(game.refusal({ verb: "challenge" })).toBeNull();
    game.run.keys = 1;
    expect(game.refusal({ verb: "challenge" })).toEqual({ why: "have-key" });
  });

  it("pays in nothing but the key that opens the finish", () => {
    const game = floor("s f").go("east").play({ verb: "challenge" });
    expect(game.enemy()).toMatchObject({ name: { species: PLAIN.warden }, maxHp: 12 });
    expect(game.win().run).toMatchObject({ keys: 1, gold: 0, depth: 1 });
    expect(game.play({ verb: "descend" }).run).toMatchObject({ keys: 0, depth: 2 });
  });

  it("waits for a party that fled, and stands aside for one that brings a key", () => {
    const game = floor("s f", { gold: 10 }).go("east").play({ verb: "challenge" }).play({ verb: "flee" });
    expect(game.go("east").world.phase).toBe("fight");
    game.play({ verb: "flee" }).play({ verb: "buy", item: "key", amount: 1 });
    expect(game.go("east").run.depth).toBe(2);
  });

  it("comes to a party that doors cut off from the finish, once for each key", () => {
    const game = floor("s d d f");
    for (const x of [2, 3]) game.play({ verb: "challenge" }).win().play({ verb: "unlock", x, y: 1 });
    expect(game.refusal({ verb: "challenge" })).toEqual({ why: "not-at-finish" });
    expect(game.go("east").play({ verb: "challenge" }).win().play({ verb: "descend" }).run.depth).toBe(2);
  });
});

describe("a boss", () => {
  it("seals the finish, against key and warden alike", () => {
    const game = floor("s f b", { keys: 1 }).go("east");
    expect(game.emitted("sealed")).toHaveLength(1);
    expect(game.refusal({ verb: "descend" })).toEqual({ why: "boss-alive" });
    game.run.keys = 0;
    expect(game.refusal({ verb: "challenge" })).toEqual({ why: "boss-alive" });
  });

  it("drops a key, gold and gear, and the finish opens", () => {
    const game = floor("s b f").go("east").win();
    expect(game.run).toMatchObject({ keys: 1, tally: { bosses: 1 } });
    expect(game.run.gold).toBeGreaterThanOrEqual(PLAIN.tuning.gold.boss[0]);
    expect(game.hero().pack).toHaveLength(1);
    takeFirstOffers(game.world, game.hero());
    expect(game.go("east").run.depth).toBe(2);
  });

  it.each([0, 1, 2, 3])("is a boss of act %i, as the acts come round", (act) => {
    const { species } = floor("s b f", { depth: 3 * act + 3 })
      .go("east")
      .enemy().name;
    expect(PLAIN.bosses.find(({ id }) => id === species)?.act).toBe(act % 3);
  });
});
