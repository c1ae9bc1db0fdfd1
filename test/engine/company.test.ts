import { describe, expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { IDLE_MS } from "../../src/engine/party.js";
import { isStalled } from "../../src/engine/waiting.js";
import { sheetOf } from "../support/scenario.js";
import { arena, floor, PLAIN, STILL } from "./plain.js";

const GUARD = { verb: "guard" } as const;
const QUIT = { verb: "quit" } as const;
const away = (member: number) => ({ verb: "autopilot", member }) as const;
const standing = (game) => game.arena.enemies.map(({ state: { maxHp, power } }) => ({ maxHp, power }));

describe("autopilot", () => {
  it("goes last, and takes a kill that it is sure of", () => {
    const game = arena("@ . W 1 W", { enemies: [{}, { hp: 1 }] }).play(away(1), 1);
    expect(game.enemy("e2").hp).toBe(1);
    expect(game.play(GUARD).arena.enemies.map(({ id }) => id)).toEqual(["e1"]);
  });

  it("steps out of a blow that would kill it", () => {
    const game = arena("@ . . W 1", { heroes: [{}, { hp: 1 }], enemies: [STILL] }).play(away(1), 1);
    expect(game.play(GUARD).hero(1).hp).toBe(1);
  });

  it("drinks when it is low, and not before", () => {
    const potionsLeft = (hp: number) =>
      arena("@ . . W 1", { heroes: [{}, { hp, pack: ["potion"] }] })
        .play(away(1), 1)
        .play(GUARD)
        .hero(1).pack.length;
    expect([potionsLeft(3), potionsLeft(9)]).toEqual([0, 1]);
  });

  it("makes its pick, and has no vote", () => {
    const game = floor("s f", { heroes: [{}, {}], keys: 1 })
      .play(away(1), 1)
      .go("east");
    expect(game.run.depth).toBe(2);
    expect(game.play({ verb: "boon", boon: game.hero().offers[0][0] }).world.phase).toBe("maze");
  });

  it("fights on for a fallen friend, a bounded stretch at each press", () => {
    const game = arena("@ W 1", {
      heroes: [{}, { level: 30 }],
      enemies: [{ hp: 9999, maxHp: 9999, power: 0.1 }],
    });
    game.hero().hp = 0;
    game.play(away(1), 1);
    const { round } = game.arena.fight;
    expect([game.hero().hp, isStalled(game.world), round > 3]).toEqual([0, true, true]);
    expect(game.play({ verb: "nudge" }).arena.fight.round).toBeGreaterThan(round);
  });

  it("takes only the idle, and ends when nobody else is left", () => {
    const game = arena("@ W 1 \n . 2").play(GUARD).wait(IDLE_MS).play(GUARD, 2).play({ verb: "autopilot" });
    expect(game.run.heroes.map(({ autopilot }) => autopilot)).toEqual([undefined, true, undefined]);
    expect(game.play(QUIT, 2).play(QUIT).hero(1).autopilot).toBeUndefined();
  });
});

describe("when three of four leave mid-fight", () => {
  const { tuning } = loadContent();
  const content = { ...PLAIN, tuning, enemies: [{ name: "Grunt", hp: 20, style: "physical" }] };
  const meet = (size: number) => floor("s m f", { heroes: Array(size).fill({}), content }).go("east");

  it("the last faces what they would have met alone, is told so, and gains nothing", () => {
    const [game, alone] = [meet(4), meet(1)];
    const { gold, tally } = game.run;
    game.play(QUIT, 3).play(QUIT, 2).play(QUIT, 1);
    expect(standing(game)).toHaveLength(standing(alone).length);
    for (const [place, { maxHp, power }] of standing(game).entries()) {
      expect(Math.abs(maxHp - standing(alone)[place].maxHp)).toBeLessThanOrEqual(1);
      expect(power).toBeCloseTo(standing(alone)[place].power, 1);
    }
    expect(game.emitted("affected").map(({ by }) => by)).toEqual(["rule.withdraw", "rule.refit"]);
    expect([game.run.gold, game.run.tally]).toEqual([gold, tally]);
  });

  it("no enemy slinks off from a fight that is already small", () => {
    const game = arena("@ W 1 W", { content }).play(QUIT, 1);
    expect(standing(game)).toHaveLength(2);
  });

  it("and come back, the blows are a party's again", () => {
    const game = meet(2);
    const [{ power }] = standing(game);
    game.play(QUIT, 1).play({ verb: "join", sheet: sheetOf(), heirloom: null }, 1).play({ verb: "flee" });
    expect(game.run.floor.rooms[1].fight.enemies[0].power).toBeCloseTo(power, 1);
  });
});
