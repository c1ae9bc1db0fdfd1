import { describe, expect, it } from "vitest";
import * as traits from "../../src/content/traits.js";
import { reachOf } from "../../src/engine/fight/targeting.js";
import { carryLimit, potionCap } from "../../src/engine/pack.js";
import { perkOf } from "../../src/engine/perks.js";
import { buyPrice, sellPrice } from "../../src/engine/trade.js";
import { arena, floor, gifted, PLAIN, perked, SHIPPED, STILL } from "./plain.js";

const ATTACK = { verb: "attack" } as const;
const GUARD = { verb: "guard" } as const;
const dealt = (game, ability = "jab") => game.play({ ...ATTACK, ability }).emitted("attacked")[0].hits[0].damage;
const byStyle = (setup) => ["jab", "zap", "dart"].map((ability) => dealt(arena("@ . W", setup), ability));
const TRAITS = { ...traits };
const withTrait = (name, amount, hero = {}) => gifted({ traits: [TRAITS[name](amount)] }, hero);
const withStats = (stats, hero = {}) => ({ heroes: [{ stats, ...hero }] });
const prices = (setup) => [buyPrice, sellPrice].map((price) => price(floor("s f", setup).hero(), "anvil", PLAIN));

describe("stats", () => {
  it("Strength, Intelligence and Dexterity each power one style", () => {
    expect(byStyle(withStats({ strength: 20 }))).toEqual([6, 3, 3]);
    expect(byStyle(withStats({ intelligence: 20 }))).toEqual([3, 6, 3]);
    expect(byStyle(withStats({ dexterity: 20 }))).toEqual([3, 3, 6]);
    expect(dealt(arena("@ W", withStats({ strength: 0 })))).toBe(1);
  });

  it("Strength sets how much can be carried", () => {
    expect([1, 18].map((strength) => carryLimit(floor("s f", withStats({ strength })).hero(), PLAIN))).toEqual([
      11, 28,
    ]);
  });

  it("Constitution reduces damage taken", () => {
    const left = (constitution) =>
      arena("@ W", { ...withStats({ constitution }), enemies: [{ power: 4 }] })
        .play(ATTACK)
        .hero().hp;
    expect([5, 10, 20].map(left)).toEqual([5, 6, 8]);
  });

  it("Wisdom betters healing", () => {
    expect(
      floor("s n f", withStats({ wisdom: 20 }, { level: 30, hp: 1 }))
        .go("east")
        .hero().hp,
    ).toBe(21);
  });

  it("Charisma moves prices both ways", () => {
    expect([5, 10, 20].map((charisma) => prices(withStats({ charisma })))).toEqual([
      [110, 40],
      [100, 45],
      [80, 54],
    ]);
  });

  it("gender changes nothing", () => {
    const fights = [..."MFOI"].map(
      (gender) => arena("@ W", { content: SHIPPED, heroes: [{ gender }] }).play(ATTACK).events,
    );
    expect(fights).toEqual(Array(4).fill(fights[0]));
  });
});

describe("where perks come from", () => {
  it("race, job and boons add up", () => {
    const sources = [SHIPPED.races.get("orc"), SHIPPED.jobs.get("merchant"), ...SHIPPED.boons.values()];
    const hero = floor("s f", { heroes: [{ race: "orc", job: "merchant", boons: [...SHIPPED.boons.keys()] }] }).hero();
    for (const perk of sources.flatMap(({ perks }) => Object.keys(perks ?? {}))) {
      expect(perkOf(hero, perk, SHIPPED)).toBeCloseTo(
        sources.reduce((sum, { perks }) => sum + (perks?.[perk] ?? 0), 0),
      );
    }
  });

  it("armour counts while worn, and a kind of trinket once", () => {
    const hero = floor("s f", { heroes: [{ pack: ["vest", "vest", "charm", "charm"] }] }).hero();
    expect([perkOf(hero, "armour", PLAIN), perkOf(hero, "physical", PLAIN)]).toEqual([50, 1]);
    expect(perkOf({ ...hero, worn: null }, "armour", PLAIN)).toBe(0);
  });

  it("a weapon adds damage to its own style alone", () => {
    expect(byStyle({ heroes: [{ pack: ["club"] }] })).toEqual([5, 3, 3]);
  });
});

describe("perks", () => {
  it("physical, magical and ranged add to their style", () => {
    expect(byStyle(perked({ physical: 1, magical: 2, ranged: 3 }))).toEqual([4, 5, 6]);
  });

  it("armour reduces damage, up to a cap", () => {
    const left = (armour) =>
      arena("@ W", { ...perked({ armour }), enemies: [{ power: 5 }] })
        .play(ATTACK)
        .hero().hp;
    expect([20, 500].map(left)).toEqual([6, 8]);
  });

  it("charges and signatures add uses", () => {
    const hero = arena("@ W", perked({ charges: 1, signatures: 2 })).arena.hero(0);
    expect(["zap", "traps"].map((id) => hero.usesLeft(PLAIN.abilities.get(id)))).toEqual([2, 3]);
  });

  it("stride lengthens a move, and spellRange a spell", () => {
    const hero = arena("@ . . . W", perked({ stride: 1, spellRange: 1 })).arena.hero(0);
    expect(Math.max(...hero.moves.map(({ steps }) => steps))).toBe(3);
    expect(["jab", "zap"].map((id) => reachOf(hero, PLAIN.abilities.get(id)))).toEqual([1, 4]);
  });

  it("carry and potions raise the limits", () => {
    const hero = floor("s f", perked({ carry: 5, potions: 1 }));
    expect([carryLimit, potionCap].map((limit) => limit(hero.hero(), hero.content))).toEqual([25, 4]);
  });

  it("haggle betters prices", () => {
    const game = floor("s f", perked({ haggle: 20 }));
    expect(buyPrice(game.hero(), "anvil", game.content)).toBe(80);
  });

  it("recovery heals more in a new room", () => {
    expect(
      floor("s n f", perked({ recovery: 20 }, { hp: 1 }))
        .go("east")
        .hero().hp,
    ).toBe(4);
  });

  it("thorns hurt whoever hits", () => {
    expect(arena("@ W", withTrait("thorns", 2)).play(GUARD).enemy().hp).toBe(48);
  });

  it("leech heals on a kill", () => {
    expect(
      arena("@ W", { ...withTrait("leech", 20, { hp: 1 }), enemies: [{ hp: 1 }] })
        .play(ATTACK)
        .hero().hp,
    ).toBe(3);
  });

  it.each([
    ["a slam", "W @", { ...ATTACK, ability: "shove" }, 4, []],
    ["thorns", "@ W", GUARD, 2, []],
    ["a scroll", "@ . . . W", { verb: "use", item: "scroll-thunder" }, 2, []],
    ["a trap", "@ . W . . \n # # # # #", { ...ATTACK, ability: "traps" }, 9, []],
    ["an ally's blow", "@ W . . \n . . . W", { ...ATTACK, ability: "shove", target: "e1" }, 4, [STILL]],
  ])("leech counts a kill by %s", (_, drawing, order, hp, others) => {
    const setup = gifted({ traits: [TRAITS.leech(20), TRAITS.thorns(2)] }, { hp: 5, pack: ["scroll-thunder"] });
    const game = arena(drawing, { ...setup, enemies: [{ hp }, ...others] }).play(order);
    expect(game.emitted("attacked").flatMap(({ hits }) => hits.filter(({ dead }) => dead))).toEqual([]);
    expect(game.emitted("healed")).toMatchObject([{ by: "trait.leech", amount: 2 }]);
  });

  it("greed adds to gold found", () => {
    expect(arena("@ $ W", perked({ greed: 40 })).play(ATTACK).run.gold).toBe(7);
  });

  it("ward absorbs damage once a fight, even across a flight", () => {
    const game = arena("@ W", withTrait("warded", 3));
    expect([game.play(ATTACK).hero().hp, game.play({ verb: "flee" }).hero().hp]).toEqual([10, 9]);
    expect(game.go("east").arena.hero(0).stance.ward).toBe(0);
  });

  it.each([
    ["opener", "@ W", {}, [5, 3]],
    ["finisher", "@ W", {}, [3, 5]],
    ["fury", "@ W", { hp: 7 }, [3, 5]],
    ["steady", "@ . W", {}, [3, 5]],
    ["momentum", "@ . W", {}, [5, 3]],
  ])("%s adds damage only in its moment", (perk, drawing, hero, hits) => {
    const game = arena(drawing, { ...withTrait(perk, 2, hero), enemies: [STILL] });
    expect([dealt(game), dealt(game)]).toEqual(hits);
  });

  it("slam adds to a collision", () => {
    expect(
      arena("W @", perked({ slam: 3 }))
        .play({ ...ATTACK, ability: "shove" })
        .emitted("hurt")[0].hit.damage,
    ).toBe(5);
  });

  it("lastStand survives one killing blow a floor", () => {
    const survivor = () =>
      arena("@ W", { ...withTrait("lastStand", 1), keys: 1, enemies: [{ power: 50 }] }).play(ATTACK);
    expect([survivor().hero().hp, survivor().play(ATTACK).run.ending.how]).toEqual([1, "died"]);
    expect(survivor().win().go("west", "south", "south").hero().spent).toEqual({});
  });
});
