import { describe, expect, it } from "vitest";
import { afflict, place } from "../../src/engine/fight/effects.js";
import { causeOf } from "../../src/engine/fight/hooks.js";
import { ALL_POINTS, waysFrom } from "../../src/engine/geometry.js";
import { floor, SHIPPED, seeds } from "./plain.js";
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

const [JAB, SHOVE, FIREBALL] = ["jab", "shove", "fireball"].map((id) => use(id));
const USUAL = dealt(scene("@ W").play(JAB));

describe("terrain", () => {
  scenarios(SHIPPED.terrain.values(), {
    water(id) {
      expect(scene("@ . . . W", { under: { h0: id } }).refusal(step(3, 1))).toEqual({ why: "too-far" });
      expect(has(scene("@ ~ . W", { ailing: { h0: "burning" } }).play(step(2, 1)), "h0", "burning")).toBe(false);
      const frozen = scene("@ W ~ Z", { under: { e1: id, e2: id } }).play(use("frost"));
      expect([cellsOf(frozen, "ice"), cellsOf(frozen, id), taken(frozen)]).toEqual([3, 0, 0]);
    },
    spikes() {
      const [enemy] = harmed(scene("@ W ^").play(SHOVE), "terrain.spikes");
      const [hero] = harmed(scene("@ ^ W").play(step(2, 1)), "terrain.spikes");
      expect(hero.damage).toBe(enemy.damage / 2);
    },
    gas() {
      expect(has(scene("@ W g").play(SHOVE), "e1", "poisoned")).toBe(true);
      const lit = scene("@ . W g \n . . . . g").play(FIREBALL);
      expect([cellsOf(lit, "gas"), harmed(lit, "terrain.gas").length]).toEqual([0, 1]);
    },
    web() {
      const caught = scene("@ Z %").play(SHOVE);
      expect([taken(caught), cellsOf(caught, "web")]).toEqual([0, 0]);
      const corridor = scene("@ % . W \n # #");
      expect([step(2, 1), step(3, 1)].map((order) => corridor.refusal(order)?.why)).toEqual([undefined, "too-far"]);
      expect(cellsOf(scene("@ . W % %").play(FIREBALL), "fire")).toBe(2);
    },
    ice(id) {
      expect(placeOf(scene("@ W i i").play(SHOVE), "e1")).toEqual([5, 1]);
      expect(placeOf(scene("@ W", { under: { e1: id } }).play(JAB), "e1")).toEqual([3, 1]);
      expect(groundAt(scene("@ . W i").play(FIREBALL), 4, 1)).toBe("water");
    },
    pit() {
      expect(scene("@ W o", { enemies: [{ species: "zombie" }] }).play(SHOVE).world.phase).toBe("maze");
      expect(harmed(scene("@ W o", { enemies: [{ species: "ghost" }] }).play(SHOVE), "terrain.pit")).toEqual([]);
      const tossed = scene("W @ o", { enemies: [{ species: "boar" }] }).play(GUARD);
      expect(harmed(tossed, "terrain.pit")).toMatchObject([{ who: { seat: 0 }, dead: false }]);
      const game = scene("@ o W");
      expect([game.refusal(step(2, 1)), dealt(game.play(use("dart")))]).toEqual([{ why: "blocked" }, 30]);
    },
    oil(id) {
      const game = scene("@ . W l l \n . . . . W", { under: { e1: id, e2: id } }).play(FIREBALL);
      expect([cellsOf(game, "fire"), has(game, "e2", "burning")]).toEqual([4, true]);
    },
    fire() {
      expect(has(scene("@ W f").play(SHOVE), "e1", "burning")).toBe(true);
      expect(cellsOf(scene("@ W \n . \n f l % . l").play(GUARD), "fire")).toBe(3);
    },
    barrel() {
      const game = scene("@ W b b \n . . . . W").play(SHOVE);
      expect([cellsOf(game, "barrel"), harmed(game, "terrain.barrel").length]).toEqual([0, 2]);
    },
    bones(id) {
      const game = calm(scene("@ . . . W"));
      place({ arena: game.arena, source: null }, id, { x: 3, y: 3 });
      expect([standing(game.play(GUARD)).length, standing(game.play(GUARD)).length]).toEqual([1, 2]);
    },
    trap() {
      const game = scene("@ Z T", { terrain: { T: "trap" } }).play(SHOVE);
      expect([harmed(game, "terrain.trap").length, taken(game)]).toEqual([1, 0]);
    },
  });

  it.each([0, 1, 2])("has two or three kinds in act %i, and never walls anyone in or lies under the party", (act) => {
    expect([2, 3]).toContain([...SHIPPED.terrain.values()].filter(({ natural }) => natural?.act === act).length);
    for (const seed of seeds(60)) {
      const { arena } = floor("s m f", { content: SHIPPED, seed, depth: 3 * act + 2 }).go("east");
      const ground = ALL_POINTS.filter((cell) => arena.isGround(cell));
      expect(waysFrom(arena.hero(0), (cell) => arena.isGround(cell))).toHaveLength(ground.length);
      expect(arena.patchAt(arena.hero(0))).toBeUndefined();
    }
  });
});

describe("a status", () => {
  const ailing = (holder, id, drawing = "@ W", setup = {}) => scene(drawing, { ailing: { [holder]: id }, ...setup });
  const ticks = (game, id) =>
    [1, 2, 3, 4, 5].filter(() => harmed(calm(game).play(GUARD), `status.${id}`).length).length;
  /** The first enemy gives it to the second. */
  function fromFriend(id, drawing) {
    const game = scene(drawing);
    afflict(causeOf(game.enemy(), "rule.test"), game.enemy("e2"), id);
    return game;
  }

  scenarios(SHIPPED.statuses.values(), {
    rooted(id) {
      expect(ailing("h0", id).refusal(step(1, 2))).toEqual({ why: "too-far" });
      expect(placeOf(ailing("e1", id, "@ . . . W", { enemies: [{ species: "swift" }] }).play(GUARD), "e1")).toEqual([
        5, 1,
      ]);
    },
    poisoned(id) {
      for (const holder of ["h0", "e1"]) expect(ticks(ailing(holder, id), id)).toBe(SHIPPED.statuses.get(id).rounds);
      const game = ailing("e1", id);
      const { amount } = game.enemy().status(id);
      afflict(causeOf(game.arena.hero(0), "rule.test"), game.enemy(), id);
      expect(game.enemy().status(id).amount).toBe(2 * amount);
    },
    burning(id) {
      for (const holder of ["h0", "e1"]) expect(ticks(ailing(holder, id), id)).toBe(SHIPPED.statuses.get(id).rounds);
    },
    bleeding(id) {
      expect(harmed(ailing("h0", id, "@ . . W").play(step(3, 1)), "status.bleeding")).toHaveLength(2);
      expect(harmed(ailing("e1", id).play(SHOVE), "status.bleeding")).toHaveLength(1);
    },
    chilled(id) {
      expect(ailing("h0", id).refusal(step(1, 3))).toEqual({ why: "too-far" });
      expect(taken(ailing("e1", id, "@ W", { hero: { abilities: ["rime"] } }).play(use("rime")))).toBe(0);
    },
    weak: (id) =>
      expect([taken(ailing("e1", id).play(JAB)) < 20, dealt(ailing("h0", id).play(JAB)) < USUAL]).toEqual([true, true]),
    exposed: (id) =>
      expect([taken(ailing("h0", id).play(JAB)) > 20, dealt(ailing("e1", id).play(JAB)) > USUAL]).toEqual([true, true]),
    hushed(id) {
      expect(ailing("h0", id).refusal(FIREBALL)).toEqual({ why: "no-charges" });
      expect(taken(ailing("e1", id).play(JAB))).toBeLessThan(20);
    },
    confused: (id) =>
      expect([lost(ailing("e1", id, "@ W W").play(GUARD), "e2"), lost(scene("@ W W").play(GUARD), "e2")]).toEqual([
        20, 0,
      ]),
    doomed: (id) =>
      expect(harmed(ailing("e1", id, "@ W W . W", { enemies: [{ hp: 1 }] }).play(JAB), "status.doomed")).toHaveLength(
        1,
      ),
    riposte: (id) => expect(lost(ailing("h0", id).play(GUARD))).toBe(10),
    might: (id) => expect(dealt(calm(ailing("h0", id)).play(JAB))).toBe(40),
    poised(id) {
      const game = ailing("h0", id);
      game.arena.hero(0).status(id).amount = 100;
      expect(dealt(game.play(JAB))).toBe(USUAL + 30);
    },
    shielded(id) {
      const game = fromFriend(id, "W @ W");
      expect(dealt(game.play(use("jab", "e2")))).toBeLessThan(USUAL);
      game.enemy().state.hp = 0;
      expect(dealt(game.play(use("jab", "e2")))).toBe(USUAL);
    },
    rallied: (id) => expect(taken(fromFriend(id, "W . . @ W").play(use("jab", "e2")))).toBeGreaterThan(20),
    burrowed: (id) =>
      expect([dealt(ailing("e1", id, "@ W W").play(JAB)), dealt(ailing("e1", id).play(JAB))]).toEqual([0, USUAL]),
    fleeing(id) {
      const game = calm(ailing("e1", id)).play(GUARD).play(GUARD).play(GUARD);
      expect([game.world.phase, game.run.tally.kills]).toEqual(["maze", 0]);
    },
    hatching: (id) => expect(standing(ailing("e1", id).play(GUARD).play(GUARD).play(GUARD))).toEqual(["grub"]),
  });
});
