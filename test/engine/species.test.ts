import { describe, expect, it } from "vitest";
import { SPECIES } from "../../src/content/bestiary.js";
import { MINIONS } from "../../src/content/species/minions.js";
import { SWAMP_CREATURE } from "../../src/content/species/mire.js";
import { STYLES } from "../../src/engine/dungeon.js";
import { EnemyGenerator } from "../../src/engine/fight/enemy-generator.js";
import { trigger } from "../../src/engine/fight/hooks.js";
import { Random } from "../../src/engine/random.js";
import { floor, PLAIN, SHIPPED, seeds } from "./plain.js";
import {
  calm,
  cellsOf,
  dealt,
  GUARD,
  groundAt,
  harmed,
  has,
  lost,
  placeOf,
  scenarios,
  scene,
  standing,
  step,
  taken,
  use,
} from "./scenes.js";

const JAB = use("jab");
const against = (species, drawing = "@ W", { own = {}, others = [], ...setup } = {}) =>
  scene(drawing, { enemies: [{ species, ...own }, ...others], ...setup });
const USUAL = dealt(scene("@ W").play(JAB));
function missing(game) {
  game.enemy().state.intent.cells = [{ x: 3, y: 3 }];
  return game;
}

describe("a species", () => {
  scenarios([...SPECIES, SWAMP_CREATURE, ...MINIONS], {
    goblin(id) {
      const robbed = () =>
        against(id, "@ W \n . \n . \n . \n R", { gold: 50, own: { hp: 70 }, others: [{ power: 0 }] }).play(GUARD);
      const game = robbed();
      expect([game.run.gold < 50, game.enemy().intent, placeOf(game, "e1").join() !== "2,1"]).toEqual([
        true,
        null,
        true,
      ]);
      expect(standing(game.play(GUARD).play(GUARD))).toEqual(["still"]);
      const caught = robbed();
      Object.assign(caught.enemy().state, { x: 2, y: 1, hp: 1 });
      expect(caught.play(JAB).run.gold).toBe(50);
    },
    "giant-rat"(id) {
      const bite = (drawing) => taken(against(id, drawing, { others: [{ power: 0 }] }).play(JAB));
      expect(bite("@ W W")).toBeGreaterThan(bite("@ W . W"));
    },
    "bog-toad": (id) => expect(placeOf(against(id, "@ . . Z").play(GUARD), "h0")).toEqual([3, 1]),
    leech: (id) => expect(has(against(id).play(GUARD), "h0", "bleeding")).toBe(true),
    "marsh-bat"(id) {
      const shot = (species) => dealt(calm(against(species, "@ . W")).play(use("dart")));
      expect([shot(id), dealt(against(id).play(JAB))]).toEqual([shot("still") / 2, USUAL]);
    },
    crocodile(id) {
      const game = against(id);
      trigger(game.enemy(), "onFightStart");
      expect([dealt(game.play(JAB)), dealt(against(id).play(JAB))]).toEqual([USUAL / 2, USUAL]);
    },
    boar(id) {
      expect(placeOf(against(id, "W @").play(GUARD), "h0")).toEqual([4, 1]);
      expect(has(missing(against(id)).play(GUARD), "e1", "exposed")).toBe(true);
    },
    puffball(id) {
      const game = against(id, "@ W . . W", { own: { hp: 1 } }).play(JAB);
      expect([cellsOf(game, "gas"), has(game, "h0", "poisoned")]).toEqual([4, true]);
    },
    ooze(id) {
      const game = against(id, "@ W", { own: { hp: 10 } }).play(JAB);
      expect(standing(game)).toEqual(["ooze", "ooze"]);
      expect(against(id, "@ W o", { own: { hp: 400 } }).play(use("shove")).world.phase).toBe("maze");
    },
    eel(id) {
      const shocks = (under) => harmed(against(id, "@ W . . W", { under }).play(JAB), "species.eel");
      expect([shocks({}).length, shocks({ h0: "water", e2: "water" }).length]).toEqual([0, 2]);
    },
    "swamp-creature"() {
      const game = scene("@ \n . \n . \n . . . S \n ~", {
        content: SHIPPED,
        enemies: [{ species: "swamp-creature" }],
      }).play(GUARD);
      expect(groundAt(game, ...placeOf(game, "e1"))).toBe("water");
      expect(game.enemy().intent.cells).toContainEqual({ x: 1, y: 5 });
    },
    skeleton(id) {
      const felled = () => against(id, "@ W . . W", { own: { hp: 1 } }).play(JAB);
      expect(standing(felled().play(GUARD))).toEqual(["still", "skeleton"]);
      expect(standing(felled().play(step(2, 1)).play(GUARD).play(GUARD))).toEqual(["still"]);
    },
    ghost: (id) =>
      expect([dealt(against(id).play(JAB)), dealt(calm(against(id)).play(JAB))]).toEqual([USUAL, USUAL / 4]),
    zombie(id) {
      const game = against(id, "@ W", { own: { hp: 10 } });
      expect([game.play(JAB).world.phase, game.play(JAB).world.phase]).toEqual(["fight", "maze"]);
    },
    "tomb-spider"(id) {
      const game = against(id).play(GUARD);
      expect([cellsOf(game, "web") > 0, game.enemy().avoids(game.arena.fight.terrain[0])]).toEqual([true, false]);
    },
    vampire: (id) => expect(lost(against(id).play(JAB))).toBeLessThan(USUAL),
    "grave-robber"(id) {
      expect(placeOf(against(id, "W @").play(GUARD), "h0")).toEqual([3, 1]);
      expect(groundAt(missing(against(id)).play(GUARD), 3, 3)).toBe("pit");
    },
    "grave-knight"(id) {
      const guarded = () => calm(calm(against(id, "W @ W")).play(GUARD));
      expect(dealt(guarded().play(use("jab", "e2")))).toBeLessThan(USUAL / 2);
      const game = guarded();
      trigger(game.enemy(), "onHurt");
      expect(dealt(game.play(use("jab", "e2")))).toBe(USUAL / 2);
    },
    acolyte: (id) => expect(lost(against(id, "W @ W").play(use("jab", "e2")), "e2")).toBeLessThan(USUAL),
    "brood-moth"(id) {
      const game = against(id);
      expect([standing(game.play(GUARD)), standing(game.play(GUARD))]).toEqual([[id], [id, "egg"]]);
    },
    banshee(id) {
      const game = against(id).play(GUARD);
      expect([game.refusal(use("zap")), game.refusal(use("signature"))].map(({ why }) => why)).toEqual([
        "no-charges",
        "signature-spent",
      ]);
      expect(calm(game).play(GUARD).refusal(use("zap"))).toBeNull();
    },
    imp: (id) => expect(placeOf(calm(against(id)).play(JAB), "h0")).toEqual([2, 1]),
    salamander(id) {
      const game = calm(against(id, "@ . . . W")).play(GUARD);
      expect([cellsOf(game, "fire"), has(game, "e1", "burning")]).toEqual([2, false]);
      expect(lost(against(id, "@ W", { under: { e1: "fire" } }).play(JAB))).toBeLessThan(USUAL);
    },
    "iron-golem"(id) {
      const slam = (species) => harmed(against(species, "@ W #").play(use("shove")), "rule.slam")[0].damage;
      expect([dealt(against(id).play(JAB)) < USUAL, slam(id)]).toEqual([true, 2 * slam("still")]);
    },
    scorpion: (id) => expect(has(against(id).play(GUARD), "h0", "poisoned")).toBe(true),
    ogre(id) {
      const game = against(id, "@ W \n W");
      game.enemy().state.intent.cells = [{ x: 1, y: 2 }];
      expect(lost(game.play(GUARD), "e2")).toBeGreaterThan(20);
    },
    wyrmling(id) {
      const game = against(id).play(GUARD);
      expect([groundAt(game, 1, 1), has(game, "h0", "burning")]).toEqual(["fire", true]);
    },
    "powder-beetle"(id) {
      const blast = harmed(against(id, "@ W W . W", { own: { hp: 1 } }).play(JAB), "trait.explodes");
      expect(blast.map(({ who }) => who.seat ?? who.species)).toEqual(["still", 0]);
    },
    sandworm(id) {
      const second = (drawing) => dealt(calm(calm(against(id, drawing)).play(GUARD)).play(JAB));
      expect([second("@ W . . W"), second("@ W")]).toEqual([0, USUAL / 2]);
    },
    "tar-slug"(id) {
      expect(groundAt(against(id).play(GUARD), 1, 1)).toBe("oil");
      expect(dealt(against(id, "@ W", { ailing: { e1: "burning" } }).play(JAB))).toBe(2 * USUAL);
    },
    drummer(id) {
      const game = calm(against(id, "W @ W")).play(GUARD);
      expect(has(game, "e2", "rallied")).toBe(true);
      trigger(game.enemy(), "onHurt");
      expect(has(game, "e2", "rallied")).toBe(false);
    },
    grub: (id) => expect(taken(against(id).play(JAB))).toBe(20),
    egg(id) {
      const game = calm(against(id, "@ . W . W"));
      trigger(game.enemy(), "onFightStart");
      expect(standing(game.play(GUARD).play(GUARD).play(GUARD))).toEqual(["still", "grub"]);
      expect(against(id, "W @ W", { others: [{ hp: 1 }] }).play(use("jab", "e2")).world.phase).toBe("maze");
    },
    nest: (id) => expect(standing(calm(against(id)).play(GUARD))).toEqual([id, "grub"]),
    thief: (id) =>
      expect(placeOf(calm(against(id, "@ W", { ailing: { e1: "fleeing" } })).play(GUARD), "e1")).not.toEqual([2, 1]),
  });

  it.each(SPECIES)("$id has attacks of its own, two for each kind", ({ id, attacks }) => {
    const others = SPECIES.filter((other) => other.id !== id).flatMap((other) => Object.values(other.attacks).flat());
    for (const style of STYLES) {
      expect(attacks[style]).toHaveLength(2);
      expect(attacks[style].filter((attack) => others.some((other) => other.id === attack.id))).toEqual([]);
    }
  });

  it("is mostly met with a partner of its own act, on its own ground", () => {
    const fights = seeds(60).map((seed) => floor("s m f", { content: SHIPPED, seed, depth: 5 }).go("east").arena);
    const partnered = fights.filter(({ enemies: [first, second] }) =>
      first.species.partners.includes(second?.species.id),
    );
    // By chance alone, about a quarter would be.
    expect(partnered.length).toBeGreaterThan(24);
    const homed = fights.filter(({ enemies }) => enemies[0].species.habitat);
    const atHome = homed.filter(({ enemies, fight }) =>
      fight.terrain.some(({ id }) => id === enemies[0].species.habitat),
    );
    expect(atHome.length).toBeGreaterThan(0.9 * homed.length);
    for (const { act, partners } of SPECIES) for (const id of partners) expect(PLAIN.species.get(id).act).toBe(act);
  });

  it("is one of six that its act has in a run, and another run has others", () => {
    const met = (seed) => {
      const { world } = floor("s m f", { content: SHIPPED, seed, depth: 4 }).go("east");
      const generator = new EnemyGenerator(world, { ...world.fight, enemies: [] }, Random.from("any"));
      return new Set(seeds(200).map(() => generator.generate({ x: 1, y: 1 }).species));
    };
    expect([met("a").size, new Set(seeds(8).flatMap((seed) => [...met(seed)])).size]).toEqual([6, 10]);
  });

  it("keeps its own symbol beside a namesake", () => {
    const { enemies } = against("skeleton", "@ W W", { others: [{ species: "skeleton" }] }).arena;
    expect(enemies.map(({ symbol }) => symbol)).toEqual(["💀", "💀"]);
  });
});

describe("an elite", () => {
  const elite = (id, drawing, own = {}) => against("still", drawing, { own: { elites: [id], ...own } });

  scenarios(SHIPPED.elites.values(), {
    plated: (id) => expect(dealt(calm(elite(id, "@ W").play(GUARD)).play(JAB))).toBe(0),
    thorny: (id) => expect(harmed(elite(id, "@ W").play(JAB), "trait.thorns")).toHaveLength(1),
    volatile: (id) => expect(taken(elite(id, "@ W", { hp: 1 }).play(JAB))).toBeGreaterThan(0),
    blazing: (id) => expect(groundAt(elite(id, "@ W").play(GUARD), 1, 1)).toBe("fire"),
    frigid: (id) => expect(has(elite(id, "@ W").play(GUARD), "h0", "chilled")).toBe(true),
    towering: (id) => expect(elite(id, "W @").play(use("shove")).board().slice(0, 8)).toBe("\nW . . @"),
    furious: (id) => expect(elite(id, "@ W", { hp: 100 }).play(JAB).enemy().intent.power).toBeGreaterThan(2),
    twinned(id) {
      const game = elite(id, "@ W", { hp: 120 });
      expect([standing(game.play(JAB)).length, standing(calm(game).play(JAB)).length]).toEqual([2, 2]);
    },
  });
});
