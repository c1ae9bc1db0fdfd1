import { describe, expect, it } from "vitest";
import { drawn } from "../support/scenario.js";
import { arena, floor, PLAIN, SHIPPED, STILL, seeds } from "./plain.js";

const ATTACK = { verb: "attack" } as const;
const GUARD = { verb: "guard" } as const;
const FLEE = { verb: "flee" } as const;
const DRINK = { verb: "use", item: "potion" } as const;

describe("the encounter", () => {
  it("starts on sharing a room with a hostile, who strikes first and misses", () => {
    const game = floor("s m f").go("east");
    expect(game.events).toEqual([{ type: "ambush", who: { species: null, name: "Grunt", number: 0 } }]);
    expect([game.world.phase, game.hero().hp]).toEqual(["fight", 10]);
    expect(game.enemy().intent).not.toBeNull();
  });

  it("allows no walking or shopping, and the maze no fighting", () => {
    expect(arena("@ W").refusal({ verb: "move", direction: "west" })).toEqual({ why: "in-fight" });
    expect(arena("@ W").refusal({ verb: "buy", item: "potion", amount: 1 })).toEqual({ why: "in-fight" });
    for (const order of [ATTACK, GUARD, FLEE]) expect(floor("s f").refusal(order)).toEqual({ why: "no-fight" });
  });

  it("reports ability, weapon and damage, and an enemy that lives strikes back", () => {
    expect(arena("@ W", { heroes: [{ pack: ["club"] }] }).play(ATTACK).events).toEqual([
      {
        type: "attacked",
        seat: 0,
        ability: "jab",
        weapon: "club",
        hits: [{ who: { species: null, name: "Warrior", number: 0 }, damage: 5, dead: false }],
      },
      {
        type: "struck",
        who: { species: null, name: "Warrior", number: 0 },
        attack: "slash",
        hits: [{ who: { seat: 0 }, damage: 2, dead: false }],
      },
    ]);
  });

  it("ends with the last enemy's death, and leaves the room clear", () => {
    const game = arena("@ W", { enemies: [{ hp: 3 }] }).play(ATTACK);
    expect(game.events).toMatchObject([{ hits: [{ dead: true }] }, { type: "victory", rounds: 1, unhurt: true }]);
    expect([game.go("west", "east").world.phase, game.run.tally.kills]).toEqual(["maze", 1]);
  });

  it("lets a potion heal to max HP, as the turn's action", () => {
    const game = arena("@ W", { heroes: [{ hp: 1, pack: ["potion"] }] }).play(DRINK);
    expect(game.emitted("healed")).toMatchObject([{ amount: 9 }]);
    expect([game.hero().hp, game.refusal(DRINK)]).toEqual([8, { why: "no-potion" }]);
    expect(SHIPPED.items.get("potion")?.traits).toEqual(PLAIN.items.get("potion").traits);
  });

  it("refuses an attack on a friend", () => {
    const game = arena("@ 1 c W", { companions: ["brunna"] });
    expect(game.refusal({ ...ATTACK, target: "h1" })).toEqual({ why: "friendly", target: "Hero 1" });
    expect(game.refusal({ ...ATTACK, target: "a1" })).toEqual({ why: "friendly", target: { ally: "brunna" } });
    expect(game.refusal({ ...ATTACK, target: "e9" })).toEqual({ why: "no-such-enemy" });
  });
});

describe("a turn", () => {
  it("is a move of up to two steps, then an action", () => {
    const game = arena("@ . . W \n # . .", { enemies: [STILL] });
    expect(game.refusal({ verb: "step", x: 3, y: 2 })).toEqual({ why: "too-far" });
    expect(game.refusal({ verb: "step", x: 1, y: 3 })).toEqual({ why: "too-far" });
    expect(game.refusal({ verb: "step", x: 1, y: 2 })).toEqual({ why: "blocked" });
    expect(game.play({ verb: "step", x: 3, y: 1 }).refusal({ verb: "step", x: 2, y: 1 })).toEqual({
      why: "already-moved",
    });
    expect(game.play(ATTACK).arena.fight.round).toBe(2);
  });

  it("ends with a move that leaves nothing in reach", () => {
    const game = arena("@ \n . \n . \n . \n . . . . W").play({ verb: "step", x: 2, y: 1 });
    expect([game.emitted("stepped")[0].endedTurn, game.arena.fight.round]).toEqual([true, 2]);
  });

  it("closes in on a pressed enemy and strikes, or only closes in if it is too far", () => {
    const near = arena("@ . . W", { enemies: [STILL] }).play(ATTACK);
    const far = arena("@ . . . W", { enemies: [STILL] }).play(ATTACK);
    expect([near.board(), near.enemy().hp]).toEqual([drawn(". . @ W"), 47]);
    expect([far.board(), far.enemy().hp]).toEqual([drawn(". . @ . W"), 50]);
    expect(far.refusal(ATTACK)).toMatchObject({ why: "out-of-reach", ability: "jab" });
  });

  it("hits harder from a red cell, which is what a dodge gives up", () => {
    const content = { ...PLAIN, tuning: { ...PLAIN.tuning, daring: 100 } };
    const dealt = (drawing) =>
      50 -
      arena(drawing, { content })
        .play({ ...ATTACK, ability: "zap" })
        .enemy().hp;
    expect(["@ W", "@ . W", "@ R"].map(dealt)).toEqual([6, 3, 3]);
  });

  it("halves damage with a guard, for one round", () => {
    const game = arena("@ W", { enemies: [{ power: 4 }] });
    expect([game.play(GUARD).hero().hp, game.play(ATTACK).hero().hp]).toEqual([8, 4]);
  });

  it("changes style for free, recalling that style's last ability", () => {
    const game = arena("@ W").play({ verb: "ready", ability: "shove" }).play({ verb: "ready", style: "ranged" });
    expect(game.arena.hero(0).chosen.id).toBe("dart");
    expect(game.play({ verb: "ready", style: "physical" }).arena.hero(0).chosen.id).toBe("shove");
    expect([game.arena.fight.round, game.refusal({ verb: "ready", ability: "shove" })]).toEqual([
      1,
      { why: "already-ready" },
    ]);
    expect(game.refusal({ verb: "ready", ability: "leap" })).toEqual({ why: "no-such-ability" });
    expect(game.refusal({ ...ATTACK, style: "ranged", ability: "jab" })).toEqual({ why: "no-such-ability" });
  });

  it("picks up the gold and weapons on its way", () => {
    const game = arena("@ $ / W").play(ATTACK);
    expect([game.run.gold, game.hero().wielded, game.arena.fight.loot]).toEqual([5, "dagger", []]);
  });

  it("leaves a weapon that is too heavy, which stays in the room when the gold sinks", () => {
    const game = arena("@ / W $", { heroes: [{ pack: ["anvil"] }], enemies: [{ hp: 1 }] }).play(ATTACK);
    expect([game.hero().pack, game.world.room.items, game.run.gold]).toEqual([["anvil"], ["dagger"], 0]);
  });
});

describe("fleeing", () => {
  it("moves the hero to a random neighbouring room, never rock or a locked door", () => {
    const rooms = seeds(30).map((seed) => floor("# # \n s m d \n # n f", { seed }).go("east").play(FLEE).run.floor.at);
    expect(new Set(rooms.map(({ x, y }) => `${x},${y}`))).toEqual(new Set(["1,2", "2,3"]));
  });

  it("takes the hits already announced, which can kill", () => {
    expect(arena("@ W R").play(FLEE).hero().hp).toBe(6);
    expect(arena("@ W", { heroes: [{ hp: 2 }] }).play(FLEE).run).toMatchObject({
      ending: { how: "died" },
      floor: { at: { x: 2 } },
    });
  });

  it("can't be farmed: enemies, loot, charges, wounds and the round stay as they were", () => {
    const game = arena("@ $ . W W", { enemies: [{ hp: 3 }, {}] }).play({ verb: "step", x: 2, y: 1 });
    game
      .play({ ...ATTACK, ability: "zap" })
      .play({ ...ATTACK, ability: "jab" })
      .play(FLEE);
    const { hp } = game.hero();
    game.go("east");
    expect(game.arena.enemies.map(({ id, hp }) => [id, hp])).toEqual([["e2", 47]]);
    expect([game.hero().hp, game.run.gold, game.arena.fight.loot, game.arena.fight.round]).toEqual([hp, 5, [], 4]);
    expect(game.refusal({ ...ATTACK, ability: "zap" })).toEqual({ why: "no-charges" });
  });

  it("onto the finish doesn't spend the key", () => {
    const games = seeds(10).map((seed) => floor("s m f", { seed, keys: 1 }).go("east").play(FLEE));
    const onFinish = games.find((game) => game.world.room.kind === "f");
    expect(onFinish.run).toMatchObject({ depth: 1, keys: 1 });
    expect(onFinish.play({ verb: "descend" }).run.depth).toBe(2);
  });
});

describe("levels", () => {
  it.each([0, 10, 30])("make the same fight at level %i, in larger numbers", (level) => {
    const game = arena("@ W", { heroes: [{ level }], enemies: [{ hp: 500 }] }).play(ATTACK);
    const maxHp = 10 + 3 * level;
    expect([game.hero().hp / maxHp, (500 - game.enemy().hp) / maxHp]).toEqual([0.8, 0.3]);
  });
});

describe("stocking", () => {
  it("brings the number of enemies that the depth calls for", () => {
    const content = { ...PLAIN, tuning: { ...PLAIN.tuning, enemiesByDepth: [2, 3] } };
    expect([1, 2, 8].map((depth) => floor("s m f", { content, depth }).go("east").arena.enemies.length)).toEqual([
      2, 3, 3,
    ]);
  });
});
