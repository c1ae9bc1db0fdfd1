import { describe, expect, it } from "vitest";
import { summons } from "../../src/content/techniques.js";
import { attack } from "../../src/engine/define.js";
import { drawn } from "../support/scenario.js";
import { arena, PLAIN, STILL } from "./plain.js";

const ATTACK = { verb: "attack" } as const;
const GUARD = { verb: "guard" } as const;

function bossOf(pattern) {
  const boss = {
    ...PLAIN.bosses[0],
    stride: 0,
    pattern: pattern.map((step) => attack("move", { roll: [100, 100], ...step })),
  };
  return { content: { ...PLAIN, bosses: [boss] } };
}

describe("enemy kinds", () => {
  it.each(["W", "S"])("%s threatens the eight cells around it, less obstacles", (letter) => {
    expect(arena(`# . . \n . ${letter} . @`).threats()).toBe(drawn(". ! ! \n ! . ! \n ! ! !"));
  });

  it("a Wizard threatens the 3×3 around a hero, who can step out of it", () => {
    const game = arena(". . . . Z \n . @");
    expect(game.threats()).toBe(drawn("! ! ! \n ! ! ! \n ! ! !"));
    expect(game.play({ verb: "step", x: 4, y: 2 }).play(GUARD).hero().hp).toBe(10);
  });

  it("a Ranger's shot follows its target, unless the Ranger is hit", () => {
    expect(arena("@ . R").threats()).toBe(drawn("."));
    expect(arena("@ . R").play({ verb: "step", x: 1, y: 3 }).hero().hp).toBe(8);
    const spoiled = arena("@ . R").play(ATTACK);
    expect([spoiled.hero().hp, spoiled.emitted("spoiled").length]).toEqual([10, 1]);
  });

  it("a Warrior moves two steps, round obstacles, and then announces", () => {
    const game = arena("@ . . # W").play(GUARD);
    expect([game.board(), game.hero().hp]).toEqual([drawn("@ . . # \n . . . W"), 10]);
    expect(game.threats()).toBe(drawn(". . ! . ! \n . . ! . ! \n . . ! ! !"));
  });

  it("Wizards and Rangers back away", () => {
    for (const letter of "ZR")
      expect(arena(`@ ${letter} \n # #`).play(GUARD).board()).toBe(drawn(`@ . ${letter} \n # #`));
  });

  it("every enemy aims once an ordinary fight reaches `aimRound`", () => {
    const game = arena("@ . . . W \n . . . . S \n . . . . Z", {
      enemies: [STILL, { power: 0 }, STILL],
      heroes: [{ level: 30 }],
    });
    const aiming = [2, 3, 4, 5, 6].map(
      () => game.play(GUARD).arena.enemies.filter(({ intent }) => intent.target).length,
    );
    expect(aiming).toEqual([0, 0, 0, 0, 3]);
  });

  // Any hit spoils any aim, so a lone enemy that outlasts the aiming round never lands another blow.
  it.each(["W", "B"])("%s doesn't turn harmless once it aims", (letter) => {
    const game = arena(`@ ${letter}`);
    game.arena.fight.round = PLAIN.tuning.bossAimRound;
    game.enemy().announce();
    expect(game.play(ATTACK).hero().hp).toBeLessThan(10);
  });
});

describe("friendly fire", () => {
  it("doesn't happen among enemies left where they chose to stand", () => {
    expect(
      arena("@ W W")
        .play(GUARD)
        .arena.enemies.map(({ hp }) => hp),
    ).toEqual([50, 50]);
  });

  it("hits an enemy that was pushed into the attack of an ally", () => {
    const game = arena("@ W . . \n . . . W").play({ ...ATTACK, ability: "shove", target: "e1" });
    expect(game.emitted("struck")).toMatchObject([{ hits: [] }, { hits: [{ who: { name: "Warrior" }, damage: 2 }] }]);
  });
});

describe("traits", () => {
  const against = (name, enemy = {}, setup = {}) =>
    arena("@ W", { enemies: [{ species: name.toLowerCase(), ...enemy }], ...setup });

  it("resists: takes half from one style", () => {
    const armed = { heroes: [{ pack: ["charm"] }] };
    expect(against("Resistant", {}, armed).play(ATTACK).enemy().hp).toBe(48);
    expect(
      against("Resistant")
        .play({ ...ATTACK, ability: "zap" })
        .enemy().hp,
    ).toBe(47);
  });

  it("stride: moves its own number of steps", () => {
    expect(
      arena("@ . . . W", { enemies: [{ species: "swift" }] })
        .play(GUARD)
        .board(),
    ).toBe(drawn("@ W"));
  });

  it("heavy: can't be pushed", () => {
    expect(
      against("Heavy")
        .play({ ...ATTACK, ability: "shove" })
        .board(),
    ).toBe(drawn("@ W"));
  });

  it("regrows: heals each round, up to its max", () => {
    const game = against("Regrowing", { hp: 42, maxHp: 50 });
    expect([game.play(GUARD).enemy().hp, game.play(GUARD).enemy().hp]).toEqual([47, 50]);
  });

  it("drains: heals by the damage that it does", () => {
    expect(against("Draining").play(ATTACK).enemy().hp).toBe(49);
  });

  it("steals: takes gold with each hit, but no more than there is", () => {
    const game = against("Thief", {}, { gold: 5 });
    expect([1, 2, 3].map(() => game.play(GUARD).run.gold)).toEqual([2, 0, 0]);
  });

  it("frenzy: hits harder at half HP, from its next announcement", () => {
    const game = against("Frenzied", { hp: 26, maxHp: 50 });
    expect([game.play(ATTACK).hero().hp, game.play(ATTACK).hero().hp]).toEqual([8, 5]);
  });

  it("undying: gets up once", () => {
    const game = against("Undying", { hp: 1, maxHp: 4 }).play(ATTACK);
    expect([game.emitted("affected")[0].by, game.run.tally.kills]).toEqual(["trait.undying", 0]);
    expect([game.play(ATTACK).world.phase, game.run.tally.kills]).toEqual(["maze", 1]);
  });
});

describe("bosses", () => {
  it.each([
    ["ring", ". . . . . \n . ! ! ! . \n . ! . ! . \n . ! ! ! ."],
    ["wide", ". . ! . . \n . ! ! ! . \n ! ! . ! ! \n . ! ! ! . \n . . ! . ."],
    ["burst", "! ! ! \n ! ! !"],
    ["cross", "! ! ! ! ! \n . ! \n . ! \n . ! \n . !"],
    ["rows", "! ! ! ! ! \n . \n ! ! ! ! ! \n . \n ! ! ! ! !"],
    ["columns", ". ! . ! \n . ! . ! \n . ! . ! \n . ! . ! \n . ! . !"],
    ["checker", ". ! . ! . \n ! . ! . ! \n . ! . ! . \n ! . ! . ! \n . ! . ! ."],
    ["edge", "! ! ! ! ! \n ! . . . ! \n ! . . . ! \n ! . . . ! \n ! ! ! ! !"],
  ])("threaten the shape %s", (shape, cells) => {
    expect(arena(". @ \n . \n . . B", bossOf([{ shape }])).threats()).toBe(drawn(cells));
  });

  it.each([0, 1, 2])("repeat their pattern in order, in act %i", (act) => {
    const game = arena("@ . . . B", { depth: 3 * act + 3, heroes: [{ level: 30 }] });
    const pattern = game.enemy().species.pattern.map(({ id }) => id);
    const seen = [...pattern, ...pattern].map(() => {
      const { attack: announced } = game.enemy().intent;
      game.hero().hp = 100;
      game.play(GUARD);
      return announced;
    });
    expect(seen).toEqual([...pattern, ...pattern]);
  });

  it("keep to their shapes past round 6, until a later round of their own", () => {
    const game = arena("@ . . . B", bossOf([{ shape: "ring" }]));
    while (!game.enemy().intent.target) game.play(GUARD);
    expect(game.arena.fight.round).toBe(PLAIN.tuning.bossAimRound);
  });

  it("are weakened by a stun, not stopped", () => {
    const game = arena("@ B", { ...bossOf([{ shape: "ring" }]), enemies: [{ power: 4 }] });
    expect(game.play({ ...ATTACK, ability: "frost" }).hero().hp).toBe(8);
  });

  describe("helpers", () => {
    const summoning = () => arena("@ B", bossOf([{ shape: "ring", traits: [summons("still")] }])).play(GUARD);

    // The boss adds to the list of enemies while the round is still going through it.
    it("arrive with nothing announced", () => {
      expect(summoning().enemy("e2").intent).toBeNull();
    });

    it("count as no kill, and scatter when the boss falls", () => {
      const game = summoning();
      game.enemy("e2").takeDamage(99);
      game.play(GUARD).enemy().state.hp = 1;
      expect(game.arena.enemies).toHaveLength(2);
      expect([game.play({ ...ATTACK, target: "e1" }).world.phase, game.run.tally.kills]).toEqual(["camp", 1]);
    });
  });
});
