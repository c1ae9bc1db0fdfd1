import { countBy } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { trigger } from "../../src/engine/fight/hooks.js";
import { ALL_POINTS } from "../../src/engine/geometry.js";
import { SHIPPED } from "./plain.js";
import {
  calm,
  cellsOf,
  dealt,
  GUARD,
  groundAt,
  harmed,
  has,
  helpers,
  lost,
  placeOf,
  scenarios,
  scene,
  standing,
  step,
  taken,
  use,
} from "./scenes.js";

const [JAB, ZAP, DART, SHOVE] = ["jab", "zap", "dart", "shove"].map((id) => use(id));
const USUAL = dealt(scene("@ W").play(JAB));
const COMPANION = [...SHIPPED.people.values()].find(({ companion }) => companion?.tactic === "guard").id;
const FRAIL = { enemies: [{ hp: 1 }] };
const holding = (relics, drawing = "@ W", { hero, ...setup } = {}) =>
  scene(drawing, { hero: { relics: [relics].flat(), ...hero }, ...setup });
const ward = (game) => game.arena.hero(0).ward;

describe("a relic", () => {
  scenarios(SHIPPED.relics.values(), {
    tinderbox: (id) =>
      expect([ZAP, JAB].map((order) => groundAt(holding(id).play(order), 2, 1))).toEqual(["fire", undefined]),
    "ember-tooth": (id) =>
      expect([holding(id), calm(holding(id))].map((game) => has(game.play(JAB), "e1", "burning"))).toEqual([
        true,
        false,
      ]),
    bellows: (id) =>
      expect(has(holding(id, "@ W . . W", { ...FRAIL, ailing: { e1: "burning" } }).play(JAB), "e2", "burning")).toBe(
        true,
      ),
    "salamander-skin"(id) {
      expect(has(holding(id, "@ f W").play(step(2, 1)), "h0", "burning")).toBe(false);
      expect(dealt(holding(id, "@ W", { ailing: { e1: "burning" } }).play(JAB))).toBeGreaterThan(USUAL);
    },
    "leaky-lamp"(id) {
      const game = holding(id, "@ W", { hero: { role: "warlock" } });
      expect([groundAt(game.play(GUARD), 2, 1), groundAt(game.play(use("signature")), 2, 1)]).toEqual(["oil", "fire"]);
    },
    "pyre-crown"(id) {
      expect(has(holding(id).play(JAB), "e1", "burning")).toBe(true);
      expect(has(holding(id, "@ W . . W", FRAIL).play(JAB), "h0", "burning")).toBe(true);
    },
    "rain-jar": (id) => expect(groundAt(holding(id).play(JAB), 2, 1)).toBe("water"),
    "winter-nail": (id) => expect(has(holding(id, "@ . W").play(DART), "e1", "chilled")).toBe(true),
    "eel-skin"(id) {
      const game = holding(id, "@ W W \n . ~ \n . W . . W", { under: { e1: "water", e3: "water" } }).play(JAB);
      expect(["e2", "e3", "e4"].map((other) => lost(game, other))).toEqual([USUAL / 2, USUAL, 0]);
    },
    "ice-pick": (id) =>
      expect(dealt(holding(id, "@ W", { ailing: { e1: "chilled" } }).play(JAB))).toBeGreaterThan(
        dealt(holding(id).play(JAB)),
      ),
    "kelp-cloak"(id) {
      const game = calm(holding(id));
      expect([
        game.refusal(step(1, 3)),
        ward(game.play(JAB)) > 0,
        ward(calm(holding(id, "@ W", { under: { h0: "oil" } })).play(JAB)),
      ]).toEqual([null, false, 0]);
      expect(ward(calm(holding(id, "@ W", { under: { h0: "water" } })).play(JAB))).toBeGreaterThan(0);
    },
    thunderhead(id) {
      const game = holding(id);
      expect([1, 2].map(() => harmed(game.play(GUARD), "relic.thunderhead").length)).toEqual([0, 2]);
    },
    "adder-fang"(id) {
      const stung = (hp) => has(holding(id, "@ W", { enemies: [{ hp, maxHp: 500 }] }).play(JAB), "e1", "poisoned");
      expect([stung(500), stung(499)]).toEqual([true, false]);
    },
    "plague-bell"(id) {
      const game = holding(id, "@ W . . W", { ...FRAIL, ailing: { e1: "poisoned" } }).play(JAB);
      expect(has(game, "e2", "poisoned")).toBe(true);
    },
    "leech-jar"(id) {
      const hp = (ailing) =>
        holding(id, "@ W", { ...FRAIL, ailing, hero: { hp: 50 } })
          .play(JAB)
          .hero().hp;
      expect([hp({}), hp({ e1: "poisoned" }) > 50]).toEqual([50, true]);
    },
    "barbed-hook": (id) => expect(harmed(holding(id).play(SHOVE), "status.bleeding")).toHaveLength(1),
    "witch-thimble": (id) =>
      expect(dealt(holding(id, "@ W", { ailing: { e1: "rooted" } }).play(JAB))).toBeGreaterThan(
        dealt(holding(id).play(JAB)),
      ),
    "black-cauldron"(id) {
      const game = holding(id).play(JAB);
      expect([dealt(game) < USUAL, has(game, "e1", "poisoned")]).toEqual([true, true]);
    },
    "gale-feather": (id) => expect(placeOf(holding(id, "@ . W").play(DART), "e1")).toEqual([4, 1]),
    "rams-horn"(id) {
      const game = holding(id, "@ W . #").play(SHOVE);
      expect([placeOf(game, "e1"), has(game, "e1", "exposed")]).toEqual([[3, 1], true]);
    },
    "church-bell": (id) => expect([id, []].map((held) => taken(holding(held, "@ W #").play(SHOVE)))).toEqual([0, 20]),
    "puppet-strings": (id) => expect(lost(holding(id, "@ W W").play(JAB), "e2")).toBe(20),
    "bag-of-nails": (id) => expect(harmed(holding(id).play(GUARD).play(SHOVE), "terrain.spikes")).toHaveLength(1),
    millstone: (id) =>
      expect([holding(id).refusal(step(1, 3)), placeOf(holding(id).play(JAB), "e1")]).toEqual([
        { why: "too-far" },
        [3, 1],
      ]),
    "red-ribbon"(id) {
      const games = [holding(id, "@ W . . W", FRAIL), calm(holding(id, "@ W . . W", FRAIL))];
      expect(games.map((game) => game.play(ZAP).arena.hero(0).stance.chargesSpent)).toEqual([0, 1]);
    },
    "matador-cape"(id) {
      expect(has(holding(id).play(step(1, 3)).play(GUARD), "e1", "exposed")).toBe(true);
      expect(has(holding(id).play(GUARD), "e1", "exposed")).toBe(false);
    },
    "war-drum": (id) => expect(dealt(holding(id).play(GUARD).play(JAB))).toBeGreaterThan(USUAL),
    "glass-heart"(id) {
      const game = holding(id).play(JAB);
      expect([dealt(game) > USUAL, taken(game) > 20]).toEqual([true, true]);
    },
    "reapers-watch"(id) {
      const game = holding(id, "W @ W \n . W", { enemies: [{ hp: 1 }, { hp: 1 }] });
      expect([JAB, use("jab", "e2")].map((order) => game.play(order).arena.fight.round)).toEqual([1, 2]);
    },
    "headsmans-coin"(id) {
      const finished = (species) =>
        standing(holding(id, "@ W . . W", { enemies: [{ species, hp: 70, maxHp: 500 }] }).play(JAB)).length;
      expect([finished("still"), finished("heavy")]).toEqual([1, 2]);
    },
    "spiked-shield": (id) =>
      expect([GUARD, JAB].map((order) => harmed(holding(id).play(order), "relic.spiked-shield").length)).toEqual([
        1, 0,
      ]),
    "pocket-anvil"(id) {
      const game = holding(id);
      expect([ward(game) > 0, dealt(game.play(JAB)) > USUAL]).toEqual([true, true]);
      game.arena.hero(0).body.ward = 0;
      expect(dealt(game.play(JAB))).toBe(USUAL);
    },
    "tortoise-idol": (id) =>
      expect(["@ W", "@ . W"].map((drawing) => ward(calm(holding(id, drawing)).play(JAB)) > 0)).toEqual([true, false]),
    "coiled-spring"(id) {
      const game = holding(id).play(GUARD);
      expect([dealt(game.play(JAB)) > USUAL, dealt(game.play(JAB))]).toEqual([true, USUAL]);
    },
    "hand-mirror"(id) {
      const game = holding(id, "@ W", { enemies: [{ species: "scorpion" }] }).play(GUARD);
      expect(["h0", "e1"].map((who) => has(game, who, "poisoned"))).toEqual([false, true]);
    },
    "iron-vow"(id) {
      const game = holding(id).play(JAB);
      expect([dealt(game) < USUAL, ward(game) > 0]).toEqual([true, true]);
    },
    "ferret-basket"(id) {
      const game = holding([]);
      game.hero().relics = [id];
      trigger(game.arena.hero(0), "onFightStart");
      expect([helpers(game), lost(game.play(GUARD)) > 0]).toEqual([["ferret"], true]);
    },
    "grave-dirt": (id) =>
      expect(
        helpers(holding(id, "W @ W \n . \n . . . . W", { enemies: [{ hp: 1 }, { hp: 1 }] }).play(use("cleave"))),
      ).toEqual(["shade"]),
    "bundle-of-straw": (id) => expect(helpers(holding(id).play(GUARD).play(GUARD))).toEqual(["scarecrow"]),
    "hunting-horn"(id) {
      const beside = holding(id, "@ W c", { companions: [COMPANION] });
      expect([dealt(beside.play(JAB)) > USUAL, dealt(holding(id).play(JAB))]).toEqual([true, USUAL]);
    },
    "powder-collar"(id) {
      const game = holding(id, "@ W c \n # # # # #", { companions: [COMPANION] });
      game.arena.companions[0].state.hp = 1;
      game.enemy().state.intent = { ...game.enemy().intent, cells: ALL_POINTS };
      expect(harmed(game.play(GUARD), "relic.powder-collar")).toHaveLength(1);
    },
    "shepherds-crook"(id) {
      const blows = [holding(id), holding(id, "@ W \n c", { companions: [COMPANION] })].map((game) =>
        dealt(game.play(JAB)),
      );
      expect([blows[0] < USUAL, blows[1] > USUAL]).toEqual([true, true]);
    },
    "bee-smoker"(id) {
      const game = holding(id).play(JAB);
      expect([taken(game), has(game, "e1", "burning")]).toEqual([20, true]);
      expect(taken(holding(id, "@ W", { ailing: { e1: "burning" } }).play(JAB))).toBeLessThan(20);
    },
    chestnut(id) {
      const caught = (ailing) => harmed(holding(id, "@ W W . W", { ...FRAIL, ailing }).play(JAB), "relic.chestnut");
      expect([caught({}).length, caught({ e1: "burning" }).length]).toEqual([0, 2]);
    },
    "snow-globe"(id) {
      const game = holding(id, "@ W . . W", { under: { e1: "water" } });
      const state = () => [groundAt(game, 2, 1), has(game, "e2", "chilled")];
      expect([1, 2].map(() => state(calm(game).play(JAB)))).toEqual([
        ["water", false],
        ["ice", true],
      ]);
    },
    "mermaids-purse"(id) {
      const [dry, wet] = [{}, { e1: "water" }].map((under) => holding(id, "@ W", { under }).play(ZAP));
      expect([dry, wet].map((game) => game.arena.hero(0).stance.chargesSpent)).toEqual([1, 0]);
      expect(groundAt(dry, 2, 1)).toBe("water");
    },
    lancet(id) {
      const stings = (held) =>
        harmed(holding(held, "@ W", { ailing: { e1: "poisoned" } }).play(JAB), "status.poisoned").length;
      expect([stings([]), stings(id)]).toEqual([1, 2]);
    },
    "plague-mask"(id) {
      const game = holding(id, "@ W . . W", { ailing: { h0: "poisoned" } }).play(GUARD);
      expect(["h0", "e1", "e2"].map((who) => has(game, who, "poisoned"))).toEqual([false, true, false]);
    },
    "jack-in-the-box"(id) {
      expect([holding(id), calm(holding(id))].map((game) => placeOf(game.play(GUARD), "e1")[0])).toEqual([4, 2]);
      expect(harmed(holding(id, "@ W #").play(GUARD), "rule.slam")).toHaveLength(1);
    },
    nutcracker: (id) =>
      expect(["@ W", "@ W #"].map((drawing) => dealt(holding(id, drawing).play(JAB)) > USUAL)).toEqual([false, true]),
    "dancing-shoes"(id) {
      const game = holding(id);
      const threatened = () => {
        const [x, y] = placeOf(game, "h0");
        Object.assign(game.enemy().intent, { cells: [{ x, y }], target: null, power: 2 });
        return game;
      };
      expect(taken(threatened().play(JAB))).toBe(0);
      expect(taken(threatened().play(ZAP))).toBe(20);
    },
    "thrown-gauntlet"(id) {
      expect(harmed(holding(id, "W @ W").play(JAB), "relic.thrown-gauntlet")).toHaveLength(2);
      expect(dealt(holding(id).play(JAB))).toBe(USUAL);
      expect(dealt(calm(holding(id)).play(JAB))).toBeLessThan(dealt(calm(holding([])).play(JAB)));
    },
    "piggy-bank"(id) {
      const game = holding(id).play(GUARD);
      const saved = ward(game);
      const [hit] = harmed(calm(game).play(JAB), "relic.piggy-bank");
      expect([hit.damage > saved, ward(game)]).toEqual([true, 0]);
    },
    "barn-door"(id) {
      const [near, far] = ["@ W", "@ . W"].map((drawing) => {
        const game = holding(id, drawing);
        game.enemy().intent.cells = ALL_POINTS;
        return game.play(ZAP);
      });
      expect([taken(near), ward(near), taken(far) < 20, ward(far) > 0]).toEqual([20, 0, true, true]);
    },
    "dog-whistle"(id) {
      const blows = (drawing) =>
        calm(holding(id, drawing, { companions: [COMPANION] }))
          .play(JAB)
          .emitted("struck").length;
      expect([blows("@ W c"), blows("@ W . c")]).toEqual([2, 1]);
    },
    "soup-bone"(id) {
      const game = calm(holding(id, "@ W . . W \n c", { ...FRAIL, companions: [COMPANION] })).play(JAB);
      const [friend] = game.arena.companions;
      expect([has(game, friend.id, "might"), friend.ward > 0, ward(game)]).toEqual([true, true, 0]);
    },
  });

  it("belongs to one of at least six builds, each of six or more", () => {
    const sizes = Object.values(countBy([...SHIPPED.relics.values()], ({ build }) => build));
    expect([sizes.length >= 6, Math.min(...sizes) >= 6]).toEqual([true, true]);
  });

  it("combines with others: rain, then frost, then a pick", () => {
    const game = holding(["rain-jar", "winter-nail", "ice-pick"], "@ . Z #").play(DART);
    expect([cellsOf(game, "ice"), taken(game)]).toEqual([1, 0]);
    expect(dealt(calm(game).play(DART))).toBeGreaterThan(30);
  });
});
