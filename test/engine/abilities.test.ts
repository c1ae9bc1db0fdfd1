import { describe, expect, it } from "vitest";
import { ready } from "../../src/engine/fight/readying.js";
import { usualDamage } from "../../src/engine/fight/strike.js";
import { reaches } from "../../src/engine/fight/targeting.js";
import { drawn } from "../support/scenario.js";
import { arena, PLAIN, SHIPPED, STILL, seeds } from "./plain.js";

const GUARD = { verb: "guard" } as const;
const SIGNATURE = { verb: "attack", ability: "signature", target: "e1" } as const;
const use = (ability, target = "e1") => ({ verb: "attack", ability, target }) as const;
const ALL_STILL = [STILL, STILL, STILL];
const wounded = (game) => game.arena.enemies.filter(({ hp, maxHp }) => hp < maxHp).map(({ id }) => id);

function playing(role, drawing, setup = {}) {
  return arena(drawing, { enemies: ALL_STILL, ...setup, heroes: [{ role, ...setup.heroes?.[0] }] });
}

function amountOf(role, kind) {
  return PLAIN.abilities.get(PLAIN.roles.get(role).signature).traits.find(({ behaviour }) => behaviour.id === kind)
    .amount;
}

describe("every ability", () => {
  it.each([...SHIPPED.abilities.values()])("$id does 2 plus a roll in its own range", ({ id, roll, reach }) => {
    // Its damage alone: what else it does is tested below, and with the statuses and terrain.
    const abilities = new Map(PLAIN.abilities).set(id, { ...PLAIN.abilities.get(id), traits: [] });
    const dealt = seeds(20).map((seed) => {
      const setup = { seed, content: { ...PLAIN, abilities }, heroes: [{ abilities: [id] }] };
      return arena(reach === "line" ? "@ . W" : "@ W", setup)
        .play(use(id))
        .emitted("attacked")[0].hits[0].damage;
    });
    expect([Math.min(...dealt), Math.max(...dealt)]).toEqual(roll.map((bound) => Math.max(1, 2 + bound)));
  });
});

describe("common abilities", () => {
  it("Cleave hits everyone in reach", () => {
    expect(wounded(arena("W @ W \n W").play(use("cleave")))).toEqual(["e1", "e2"]);
  });

  it("Shove pushes its target, whose attack then falls short", () => {
    const game = arena("@ W", { enemies: [STILL] }).play(use("shove"));
    expect([game.board().slice(0, 4), game.hero().hp]).toEqual(["\n@ .", 10]);
  });

  it.each([
    ["an obstacle", "@ W #", 1],
    ["the border", "W @", 1],
    ["another enemy", "@ W W", 2],
  ])("Shove slams its target into %s", (_, drawing, victims) => {
    const slams = arena(drawing).play(use("shove")).emitted("hurt");
    expect(slams).toMatchObject(Array(victims).fill({ by: "rule.slam", hit: { damage: 2 } }));
  });

  it("Fireball hits the 3×3 around its target, and spares the caster", () => {
    const game = arena("@ R . R \n . . R", { enemies: [{}, { power: 0 }, {}] }).play(use("fireball"));
    expect(game.emitted("attacked")[0].hits).toHaveLength(2);
    expect(wounded(game)).toEqual(["e1", "e3"]);
  });

  it("Frost cancels the announced attack, for one round", () => {
    const game = arena("@ W").play(use("frost"));
    expect([game.hero().hp, game.play(use("jab")).hero().hp]).toEqual([10, 8]);
  });

  it("spells share a charge, which is back in the next fight", () => {
    const game = arena("@ W").play(use("fireball"));
    expect([game.refusal(use("frost")), game.hero().style]).toEqual([{ why: "no-charges" }, "physical"]);
    game.win().go("west", "south", "south").play({ verb: "challenge" });
    expect(game.arena.hero(0).usesLeft(PLAIN.abilities.get("frost"))).toBe(1);
  });

  it.each([
    ["@ . W", true],
    ["@ $ W", true],
    ["@ W", false],
    ["@ # W", false],
    ["@ 1 W", false],
    ["@ \n . W", false],
  ])("Arrow needs a clear line from 2 away: %j", (drawing, clear) => {
    const game = arena(drawing);
    expect(reaches(game.arena.hero(0), PLAIN.abilities.get("arrow"), game.enemy())).toBe(clear);
  });

  it("Pinning Shot holds its target for one round", () => {
    const game = arena("@ . W");
    expect([game.play(use("pin")).board(), game.play(GUARD).board()]).toEqual([drawn("@ . W"), drawn("@ W")]);
  });
});

describe("signatures", () => {
  it("Barbarian leaps an obstacle into the thick of them, and scatters them", () => {
    const game = playing("barbarian", "@ # . . . \n # . W . . \n . W #").play(SIGNATURE);
    expect(game.board()).toBe(drawn(". # . . . \n # @ . W . \n . . # \n . W"));
    expect(wounded(game)).toEqual(["e1", "e2"]);
  });

  it("Barbarian's leap is a move, unless it lands where it began", () => {
    const moved = (drawing) => {
      const hero = playing("barbarian", drawing).arena.hero(0);
      ready(hero, hero.ability("leap"));
      hero.attack(hero.opponents[0]);
      return hero.stance.moved;
    };
    expect(["@ . . W", "@ W"].map(moved)).toEqual([true, false]);
  });

  it("Fighter guards, and hurts whoever strikes", () => {
    const game = playing("fighter", "@ W").play(SIGNATURE);
    expect(game.emitted("hurt")).toMatchObject([
      { by: "status.riposte", hit: { damage: Math.round(amountOf("fighter", "ripostes")) } },
    ]);
    expect([game.hero().hp, game.play(GUARD).emitted("hurt")]).toEqual([9, []]);
  });

  it("Paladin pulls an enemy close, behind a ward", () => {
    const game = playing("paladin", "@ . . W").play(SIGNATURE);
    expect([game.board(), game.arena.hero(0).stance.ward]).toEqual([
      drawn("@ W"),
      Math.round(amountOf("paladin", "shields")),
    ]);
  });

  it("Rogue changes places, leaving the target under the attack meant for the hero", () => {
    const game = playing("rogue", "@ . W . Z").play(SIGNATURE);
    expect([game.board(), game.hero().hp]).toEqual([drawn("W . @ . Z"), 10]);
    expect(game.emitted("struck").flatMap(({ hits }) => hits)).toMatchObject([
      { who: { species: "still", number: 0 } },
    ]);
  });

  it("Monk kicks an enemy across the arena, and stuns it", () => {
    const game = playing("monk", "@ Z").play(SIGNATURE);
    expect([game.board(), game.hero().hp]).toEqual([drawn("@ . . . Z"), 10]);
  });

  it("Sorcerer hits all around, and blinks to safety", () => {
    const game = playing("sorcerer", "@ W \n . W").play(SIGNATURE);
    expect([wounded(game), game.hero().hp]).toEqual([["e1", "e2"], 10]);
    expect(game.arena.hero(0)).toMatchObject({ x: 5, y: 5 });
  });

  it("Wizard drags enemies into the burst", () => {
    const game = playing("wizard", "@ . R . . \n . \n . \n . . R").play(SIGNATURE);
    expect([game.board(), wounded(game)]).toEqual([drawn("@ . R \n . . R"), ["e1", "e2"]]);
  });

  it("Druid calls a wolf, which fights until the fight ends", () => {
    const game = playing("druid", "@ . . W").play(SIGNATURE);
    expect(game.emitted("struck")[0]).toMatchObject({ who: { ally: "wolf" }, hits: [{ who: { species: "still" } }] });
    expect(game.win().run.companions).toEqual([]);
  });

  it("Cleric clears the cells around of danger, and heals", () => {
    const game = playing("cleric", "@ W", { heroes: [{ level: 30, hp: 1 }] }).play(SIGNATURE);
    expect(game.hero().hp).toBe(1 + Math.round(amountOf("cleric", "mends")));
  });

  it("Warlock turns an attack, doubled, on the attacker's nearest ally, or on itself", () => {
    const blow = (drawing) => playing("warlock", drawing).play(SIGNATURE).emitted("struck")[0].hits;
    expect(blow("@ W . . W")).toMatchObject([{ who: { species: "still", number: 2 }, damage: 4 }]);
    expect(blow("@ W")).toMatchObject([{ who: { species: "still", number: 0 }, damage: 4 }]);
  });

  it("Bard takes another turn", () => {
    const game = playing("bard", "@ W").play(SIGNATURE);
    expect([game.arena.fight.round, game.arena.hero(0).stance]).toMatchObject([1, { moved: false, acted: false }]);
  });

  it("Peasant lays traps, each of which hurts and halts one enemy", () => {
    const game = playing("peasant", "@ . . W \n # # # # #", { enemies: [{}] }).play(SIGNATURE);
    const damage = Math.round(amountOf("peasant", "lays-traps"));
    expect(game.board()).toContain("^");
    expect(game.emitted("hurt")).toContainEqual({
      type: "hurt",
      by: "terrain.trap",
      hit: expect.objectContaining({ damage }),
    });
    expect(game.enemy().intent).toBeNull();
  });

  it.each(["paladin", "rogue", "monk"])("%s can't move what is heavy", (role) => {
    const drawing = role === "monk" ? "@ W" : "@ . W";
    expect(
      playing(role, drawing, { enemies: [{ species: "heavy" }] })
        .play(SIGNATURE)
        .board(),
    ).toBe(drawn(drawing));
  });
});

describe("a signature's growth", () => {
  it.each([...SHIPPED.roles.values()])("$id gains damage in each act, and a second use in the third", (role) => {
    const ability = PLAIN.abilities.get(role.signature);
    const heroes = [3, 4, 7, 20].map((depth) => playing(role.id, "@ W", { depth }).arena.hero(0));
    expect(heroes.map((hero) => usualDamage(hero, ability)[1] - 2 - ability.roll[1])).toEqual([0, 1, 2, 2]);
    expect(heroes.map((hero) => hero.usesLeft(ability))).toEqual([1, 1, 2, 2]);
    expect(playing(role.id, "@ W").play(SIGNATURE).refusal(SIGNATURE)).toEqual({ why: "signature-spent" });
  });

  it("strengthens its effect too", () => {
    const ward = playing("paladin", "@ . . W", { depth: 7 }).play(SIGNATURE).arena.hero(0).stance.ward;
    expect(ward).toBe(Math.round(amountOf("paladin", "shields") * 2));
    expect(ward).toBeGreaterThan(amountOf("paladin", "shields"));
  });
});
