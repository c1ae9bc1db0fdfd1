import { describe, expect, it } from "vitest";
import { OBJECTIVES } from "../../src/content/objectives.js";
import { startingAbilities } from "../../src/engine/abilities.js";
import { STYLES } from "../../src/engine/dungeon.js";
import { startFight } from "../../src/engine/fight/encounter.js";
import { bossOf } from "../../src/engine/fight/enemy-generator.js";
import { floor, PLAIN, SHIPPED, seeds } from "./plain.js";
import { calm, GUARD, placeOf, scenarios, scene, standing, step, use } from "./scenes.js";

const ROLES = [...SHIPPED.roles.values()];
const take = (game, place = 0) => game.play({ verb: "boon", boon: game.hero().offers[0][place] });

describe("an objective", () => {
  function withObjective(id, setup = {}) {
    const objectives = new Map([...PLAIN.objectives].map(([key, one]) => [key, { ...one, occasional: key === id }]));
    const tuning = { ...PLAIN.tuning, mix: { ...PLAIN.tuning.mix, objective: 100 }, enemyHpBonus: 50 };
    return floor("s m f", {
      content: { ...PLAIN, objectives, tuning },
      depth: 2,
      heroes: [{ level: 30 }],
      ...setup,
    }).go("east");
  }
  /** Fells one enemy with a blow, wherever it stood. */
  function fell(game, id) {
    Object.assign(game.enemy(id).state, game.arena.nearestFree(game.arena.hero(0)), { hp: 1 });
    return game.play(use("jab", id));
  }

  scenarios(OBJECTIVES, {
    rout: () =>
      expect(
        ["@ W", "@ W W"].map((drawing) => scene(drawing, { enemies: [{ hp: 1 }] }).play(use("jab")).world.phase),
      ).toEqual(["maze", "fight"]),
    behead: () =>
      expect(scene("@ B W", { enemies: [{ species: "mire-hag", hp: 1 }] }).play(use("jab")).world.phase).toBe("camp"),
    rescue(id) {
      expect(fell(withObjective(id), "e1").hero().pack).toContain("potion");
      const failed = withObjective(id);
      failed.arena.companions[0].state.hp = 0;
      expect(fell(failed, "e1").emitted("affected")).toEqual([]);
      const back = withObjective(id).play({ verb: "flee" });
      back.run.floor.at = { x: 1, y: 1 };
      expect(back.go("east").arena.companions.map(({ entry }) => entry.id)).toEqual(["captive"]);
    },
    chase(id) {
      const caught = withObjective(id, { gold: 100 });
      expect(caught.run.gold).toBeLessThan(100);
      expect([fell(caught, "e2").world.phase, caught.run.gold > 100]).toEqual(["maze", true]);
      const escaped = withObjective(id, { gold: 100 });
      const rounds = [1, 2, 3, 4].map(() => standing(calm(escaped).play(GUARD)).length);
      expect([rounds, escaped.world.phase, escaped.run.gold < 100]).toEqual([[2, 2, 2, 1], "fight", true]);
    },
    hold(id) {
      const game = withObjective(id);
      expect([1, 2, 3, 4].map(() => calm(game).play(GUARD).world.phase)).toEqual(["fight", "fight", "fight", "maze"]);
      expect(game.emitted("victory")).toMatchObject([{ rounds: 4 }]);
    },
    nest(id) {
      const game = calm(withObjective(id)).play(GUARD);
      expect([standing(game).slice(1), fell(game, "e2").world.phase]).toEqual([["nest", "grub"], "maze"]);
    },
  });

  it("is set in about one ordinary fight in four, and never on the first floor", () => {
    const share = (depths) => {
      const fights = seeds(240).map((seed, place) =>
        floor("s m f", { content: SHIPPED, seed, depth: depths[place % depths.length] }).go("east"),
      );
      return fights.filter(({ world }) => world.fight.objective !== "rout").length / fights.length;
    };
    expect(share([1])).toBe(0);
    expect(Math.abs(share([1, 2, 3, 4, 5, 6, 7, 8]) - 0.25)).toBeLessThan(0.08);
  });
});

describe("a boss", () => {
  it.each([0, 1, 2])("of act %i is one of two, by seed", (act) => {
    const met = seeds(20).map((seed) => bossOf(floor("s b f", { seed, depth: 3 * act + 3 }).world));
    expect([new Set(met).size, met.every((boss) => boss.act === act)]).toEqual([2, true]);
  });

  it.each(SHIPPED.bosses)("$id changes the board and its pattern in each phase, one a round", ({ id, phases }) => {
    const game = scene(". . B \n . \n . \n . \n . . @", { enemies: [{ species: id, hp: 10, maxHp: 500 }] });
    const pieces = () =>
      JSON.stringify([game.arena.fight.terrain.map((patch) => [patch.id, patch.x, patch.y]), standing(game)]);
    expect(phases).toHaveLength(2);
    for (const phase of phases) {
      const before = pieces();
      expect(calm(game).play(GUARD).emitted("affected")[0].by).toBe(phase.ref);
      expect(pieces()).not.toBe(before);
      expect(phase.pattern.map((attack) => attack.id)).toContain(game.enemy().intent.attack);
    }
  });
});

describe("a pick", () => {
  const afterBoss = (bosses, hero = {}) => {
    const game = floor("s b f", { depth: 3, heroes: [hero] }).go("east");
    game.run.tally.bosses = bosses;
    return game.win();
  };

  it.each(ROLES)(
    "offers a $id two upgrades after each of the first two bosses, then three relics",
    ({ id, upgrades }) => {
      const offers = [0, 1, 2].map((bosses) => afterBoss(bosses, { role: id }).hero().offers);
      expect(offers.map((queue) => queue.map(({ length }) => length))).toEqual([[2, 3], [2, 3], [3]]);
      expect([offers[0][0], offers[1][0]]).toEqual(upgrades);
      expect(offers[2][0].every((relic) => SHIPPED.relics.has(relic))).toBe(true);
    },
  );

  it("follows an elite, with the promised relic first, and can be had with a full pack", () => {
    const game = floor("s n f", { heroes: [{ pack: ["anvil"] }] }).go("east");
    game.world.room.prize = "millstone";
    startFight(game.world, "elite");
    expect(game.enemy().state.elites).toHaveLength(1);
    expect([game.win().hero().offers[0].length, take(game).hero().relics, game.world.phase]).toEqual([
      3,
      ["millstone"],
      "maze",
    ]);
  });

  it("leads with the build that is held, and leaves out what is held, locked or retired", () => {
    for (const seed of seeds(40)) {
      const game = floor("s f", { seed, keys: 1, heroes: [{ relics: ["bellows"] }] });
      game.run.locked = ["relic.tinderbox"];
      const [relic, ...boons] = game.go("east").hero().offers[0];
      expect(SHIPPED.relics.get(relic).build).toBe("fire");
      expect(["bellows", "tinderbox"]).not.toContain(relic);
      expect(boons.map((id) => SHIPPED.boons.get(id).retired)).toEqual([undefined, undefined]);
    }
  });

  it("offers no upgrade of an ability that a hero from an older save lacks", () => {
    const game = floor("s b f", { depth: 3, heroes: [{ role: "fighter" }] });
    game.hero().abilities = ["jab", "zap", "dart", "riposte"];
    expect(
      game
        .go("east")
        .win()
        .hero()
        .offers.flat()
        .filter((id) => SHIPPED.upgrades.has(id)),
    ).toEqual([]);
  });
});

describe("a role", () => {
  it.each(ROLES)("$id has every style and a free ability, with or without its alternative", ({ id }) => {
    for (const alternative of [false, true]) {
      const abilities = startingAbilities(id, SHIPPED, alternative).filter(({ cost }) => cost !== "signature");
      expect([new Set(abilities.map(({ style }) => style)), abilities[0].cost]).toEqual([new Set(STYLES), "free"]);
    }
  });

  it("shares its own abilities and upgrades with no other", () => {
    const own = ROLES.flatMap((role) => [...role.abilities, role.alternative, role.signature, ...role.upgrades.flat()]);
    expect(new Set(own).size).toBe(12 * 8);
  });

  it("has its own symbol, unless a friend of the same role has it", () => {
    const { heroes } = scene("@ 1 2 W", { heroes: ["monk", "bard", "monk"].map((role) => ({ role })) }).arena;
    expect(heroes.map(({ symbol }) => symbol)).toEqual(["🧘", "🕺", SHIPPED.heroSymbols[2]]);
  });

  it("is changed by an upgrade in the one ability that it names", () => {
    const reach = (upgrades) =>
      placeOf(calm(scene("@ . . W", { hero: { role: "fighter", upgrades } })).play(use("lunge")), "h0");
    expect([reach([]), reach(["long-point"])]).toEqual([
      [2, 1],
      [1, 1],
    ]);
  });

  it("readies the best ability that reaches when one runs out", () => {
    const after = (drawing) =>
      scene(drawing, { hero: { role: "cleric" } })
        .play(use("zap"))
        .arena.hero(0).chosen.id;
    expect([after("@ W"), after("@ # . W \n # # #")]).toEqual(["cleave", "censure"]);
  });

  it("walks through friends, so that a full party never boxes a hero in", () => {
    const game = scene("@ 1 . . W \n 2 3", { heroes: [{}, {}, {}, {}] });
    expect([game.refusal(step(2, 1)), placeOf(game.play(step(3, 1)), "h0"), placeOf(game, "h1")]).toEqual([
      { why: "blocked" },
      [3, 1],
      [2, 1],
    ]);
  });
});
