import { describe, expect, it } from "vitest";
import { MEND_PERCENT } from "../../src/engine/fight/companion.js";
import { drawn } from "../support/scenario.js";
import { arena, floor, PLAIN, STILL } from "./plain.js";

const GUARD = { verb: "guard" } as const;
const RECRUIT = { verb: "recruit", person: "pal" } as const;
const DISMISS = { verb: "dismiss", person: "pal" } as const;

function contentWith(tactic) {
  const companion = { tactic, attack: { id: "hit", ref: "attack.hit" }, hp: 10, roll: [2, 2], fee: 20, charisma: 10 };
  const pal = {
    id: "pal",
    ref: "person.pal",
    emoji: "❓",
    replies: [{ id: "charm", consequence: { kind: "befriend" } }],
    companion,
  };
  return {
    ...PLAIN,
    people: new Map([...PLAIN.people, ["pal", pal]]),
    allies: new Map([...PLAIN.allies, ["pal", { ...pal, ...companion }]]),
  };
}

const meeting = (setup = {}) =>
  floor("s p n f", { content: contentWith("guard"), people: ["pal"], gold: 20, ...setup }).go("east");
const beside = (tactic, drawing, setup = {}) =>
  arena(drawing, { content: contentWith(tactic), companions: ["pal"], enemies: [STILL, STILL, STILL], ...setup });
const hpOfEnemies = (game) => game.arena.enemies.map(({ hp }) => hp);

describe("recruiting", () => {
  it("needs the fee and the Charisma, unless the companion is won over", () => {
    expect(meeting({ gold: 19 }).refusal(RECRUIT)).toEqual({ why: "too-poor", cost: 20, gold: 19 });
    const game = meeting({ heroes: [{ stats: { charisma: 9 } }] });
    expect(game.refusal(RECRUIT)).toEqual({ why: "unpersuaded", person: "pal", needs: 10, charisma: 9 });
    expect(game.play({ verb: "say", person: "pal", reply: "charm" }).play(RECRUIT).run.gold).toBe(20);
  });

  it("is refused for a full party, a local, an absent person and a second time", () => {
    expect(meeting({ heroes: [{}, {}, {}], companions: ["wren"] }).refusal(RECRUIT)?.why).toBe("party-full");
    expect(meeting({ people: ["odo"] }).refusal({ ...RECRUIT, person: "odo" })?.why).toBe("not-a-companion");
    expect(meeting().go("west").refusal(RECRUIT)?.why).toBe("no-such-person");
    expect(meeting().play(RECRUIT).refusal(RECRUIT)?.why).toBe("already-recruited");
    expect(meeting().refusal(DISMISS)?.why).toBe("not-recruited");
  });

  it("finds a dismissed companion waiting in that room, no healthier and at no new fee", () => {
    const game = meeting().play(RECRUIT);
    game.run.companions[0].health = 40;
    game.go("east").play(DISMISS);
    expect(game.go("west").refusal(RECRUIT)?.why).toBe("no-such-person");
    expect(game.go("east").play(RECRUIT).run).toMatchObject({ gold: 0, companions: [{ id: "pal", health: 40 }] });
  });

  it("brings the companion downstairs, healed", () => {
    const game = meeting({ keys: 1 }).play(RECRUIT);
    game.run.companions[0].health = 40;
    expect(game.go("east", "east").run).toMatchObject({ depth: 2, companions: [{ id: "pal", health: 100 }] });
  });

  it("makes enemies tougher", () => {
    expect(
      floor("s m f", { companions: ["wren"] })
        .go("east")
        .enemy().maxHp,
    ).toBe(9);
  });
});

describe("tactics", () => {
  it("a guard wades in, and draws attacks from a nearer hero", () => {
    expect(beside("guard", "@ . R . . \n . . . . c").enemy().intent.target).toBe("a1");
    const game = beside("guard", "c . . W \n . \n @").play(GUARD);
    expect([game.board(), hpOfEnemies(game), game.arena.companions[0].hp]).toEqual([
      drawn(". . c W \n . \n @"),
      [48],
      8,
    ]);
  });

  it("an archer steps out of danger to a clear line", () => {
    const game = beside("archer", ". . . c W \n . \n @").play(GUARD);
    expect([game.board(), hpOfEnemies(game), game.arena.companions[0].hp]).toEqual([
      drawn(". . c . W \n . \n @"),
      [48],
      10,
    ]);
  });

  it("a healer mends a hero below half HP, and otherwise fights", () => {
    const after = (hp) => beside("healer", "@ . c . W", { heroes: [{ level: 30, hp }] }).play(GUARD);
    expect([after(40).hero().hp, hpOfEnemies(after(40))]).toEqual([40 + MEND_PERCENT, [50]]);
    expect([after(50).hero().hp, hpOfEnemies(after(50))]).toEqual([50, [30]]);
  });

  it("a blaster hits a whole group", () => {
    expect(hpOfEnemies(beside("blaster", "c . . W W \n . \n @ . . . W").play(GUARD))).toEqual([48, 48, 50]);
  });

  it("a hound runs at whoever is aiming, and spoils the shot", () => {
    const game = beside("hound", "c . . . R \n W \n . \n . . . @").play(GUARD);
    expect([hpOfEnemies(game), game.emitted("spoiled").length]).toEqual([[48, 50], 1]);
  });
});

describe("a companion", () => {
  const fallen = () => beside("guard", "@ . c W", { enemies: [{ ...STILL, power: 50 }] }).play(GUARD);

  it("who falls gets up after a victory, and is lost in a flight", () => {
    expect(fallen().win().run.companions).toMatchObject([{ health: 30 }]);
    const fled = fallen().play({ verb: "flee" });
    expect([fled.run.companions, fled.emitted("lost").length]).toEqual([[], 1]);
  });

  it("carries wounds out of a fight and back in", () => {
    expect(beside("guard", "@ . c W").play({ verb: "flee" }).go("east").arena.companions).toMatchObject([{ hp: 8 }]);
  });

  it("doesn't carry on a run whose heroes are dead", () => {
    expect(beside("guard", "@ W c", { heroes: [{ hp: 1 }] }).play(GUARD).run.ending?.how).toBe("died");
  });
});
