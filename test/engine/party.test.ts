import { describe, expect, it } from "vitest";
import { IDLE_MS, MAX_SEATS } from "../../src/engine/party.js";
import { isFresh } from "../../src/engine/turn.js";
import { sheetOf } from "../support/scenario.js";
import { arena, floor, PLAIN } from "./plain.js";

const ATTACK = { verb: "attack" } as const;
const GUARD = { verb: "guard" } as const;
const NUDGE = { verb: "nudge" } as const;
const QUIT = { verb: "quit" } as const;
const JOIN = { verb: "join", sheet: sheetOf(), heirloom: null } as const;
const PAIR = { heroes: [{}, {}] };
const boon = (game) => ({ verb: "boon", boon: game.run.heroes.flatMap(({ offers }) => offers[0] ?? [])[1] }) as const;
const camp = (setup = PAIR) => floor("s f", { ...setup, keys: 2 }).go("east");

describe("a round together", () => {
  it.each([[[0, 1, 2]], [[2, 0, 1]], [[1, 2, 0]]])("lets each act once in the order %j, then the enemies", (order) => {
    const game = arena("@ W 1 \n . 2");
    game.play(ATTACK, order[0]).play(ATTACK, order[1]);
    expect([game.refusal(ATTACK, order[0]), game.hero().hp]).toEqual([{ why: "already-acted" }, 10]);
    expect(game.play(ATTACK, order[2]).run.heroes.map(({ hp }) => hp)).toEqual([8, 8, 8]);
    expect([game.enemy().hp, game.arena.fight.round]).toEqual([41, 2]);
  });

  it("keeps a control fresh through friends' actions, but not its owner's or a new round", () => {
    const game = arena("@ W 1 \n . 2").play(GUARD, 2);
    const fresh = (revision) => [0, 1, 2].map((seat) => isFresh(game.run, seat, revision));
    expect([fresh(0), fresh(1), fresh(2)]).toEqual([
      [true, true, false],
      [true, true, true],
      [false, false, false],
    ]);
    game.play(GUARD, 0).play(GUARD, 1);
    expect([fresh(2), fresh(3)]).toEqual([
      [false, false, false],
      [true, true, true],
    ]);
  });

  it("turns a blow at an enemy that a friend just felled on the next", () => {
    const game = arena("@ W 1 W", { enemies: [{ hp: 1 }, {}] });
    for (const seat of [0, 1]) game.play({ ...ATTACK, target: "e1" }, seat);
    expect(game.enemy("e2").hp).toBe(47);
  });

  it("reports all of this round's actions, and none of the last one's", () => {
    const game = arena("@ W 1").play(ATTACK).play(ATTACK, 1);
    expect(game.run.recent.map(({ type }) => type)).toEqual(["attacked", "attacked", "struck"]);
    game.play({ verb: "ready", style: "magical" }).play(GUARD);
    expect(game.run.recent.map(({ type }) => type)).toEqual(["guarded"]);
  });

  it("goes on without a fallen hero, who gets up when it is won", () => {
    const game = arena("@ W 1", { heroes: [{}, { hp: 1 }] })
      .play(GUARD)
      .play(GUARD, 1);
    expect([game.refusal(ATTACK, 1), game.play(GUARD).arena.fight.round]).toEqual([{ why: "fallen" }, 3]);
    expect(game.win().hero(1).hp).toBe(3);
  });

  it("has levels 0 and 30 hit as hard and last as long", () => {
    const game = arena("@ W 1", { heroes: [{ level: 0 }, { level: 30 }] });
    const [low, high] = [0, 1].map((seat) => game.play(ATTACK, seat).emitted("attacked")[0].hits[0].damage);
    expect([low, game.hero(0).hp, game.hero(1).hp]).toEqual([high, 8, 80]);
  });

  it("meets more, tougher and harder-hitting enemies", () => {
    const content = { ...PLAIN, enemies: [{ name: "Grunt", hp: 6, style: "physical" }] };
    const { enemies } = floor("s m f", { ...PAIR, content }).go("east").arena.fight;
    expect(enemies).toMatchObject([
      { hp: 12, power: 3, number: 0 },
      { hp: 12, power: 3, number: 2 },
    ]);
  });
});

describe("the idle", () => {
  it("can be made to guard after a minute, and at once from then on", () => {
    const game = arena("@ W 1")
      .play(ATTACK)
      .wait(IDLE_MS - 1);
    expect([IDLE_MS, game.refusal(NUDGE)]).toEqual([60_000, { why: "not-idle", seconds: 1 }]);
    expect(game.wait(1).play(NUDGE).emitted("guarded")).toMatchObject([{ seat: 1, idle: true }]);
    expect([game.hero(1).hp, game.play(ATTACK).refusal(NUDGE)]).toEqual([9, null]);
  });

  it("don't include someone who was only waiting for a slow friend", () => {
    const game = arena("@ W 1")
      .play(ATTACK)
      .wait(5 * IDLE_MS)
      .play(ATTACK, 1);
    expect(game.refusal(NUDGE, 1)).toEqual({ why: "not-idle", seconds: 60 });
    expect(game.play(ATTACK).refusal(NUDGE, 1)).toEqual({ why: "nobody-waiting" });
  });

  it("don't include someone whom nobody has waited for, in a fight or for a vote", () => {
    const game = floor("s n m \n f", PAIR)
      .go("east")
      .wait(5 * IDLE_MS)
      .go("east");
    expect(game.refusal(NUDGE)).toEqual({ why: "not-idle", seconds: 60 });
    const atDoor = floor("s d \n f", { ...PAIR, keys: 1 }).wait(5 * IDLE_MS);
    expect(atDoor.play({ verb: "unlock", x: 2, y: 1 }).run.keys).toBe(1);
  });

  it("can't hold up a fight with free presses", () => {
    const game = arena("@ W 1").play(ATTACK).wait(IDLE_MS).play({ verb: "ready", style: "ranged" }, 1);
    expect(game.refusal(NUDGE)).toBeNull();
  });

  it("get a minute to choose a boon, however long they followed in silence", () => {
    const game = floor("s f", { ...PAIR, keys: 2 })
      .wait(5 * IDLE_MS)
      .go("east");
    expect(game.play(boon(game)).refusal(NUDGE)).toEqual({ why: "not-idle", seconds: 60 });
    const [first] = game.hero(1).offers[0];
    game.wait(IDLE_MS).play(NUDGE);
    expect([game.emitted("boon"), game.world.phase]).toMatchObject([[{ seat: 1, boon: first }], "maze"]);
  });

  it("can't hold up a camp by dropping things and picking them up", () => {
    const game = camp({ heroes: [{ pack: ["club"] }, {}] });
    game.play(boon(game), 1).wait(IDLE_MS).play({ verb: "drop", item: "club" });
    expect(game.refusal(NUDGE, 1)).toBeNull();
  });
});

describe("a second press", () => {
  const STEPS = [
    ["flee", () => arena("@ W 1"), { verb: "flee" }, (game) => game.world.phase === "maze"],
    [
      "unlock",
      () => floor("s d \n f", { ...PAIR, keys: 1 }),
      { verb: "unlock", x: 2, y: 1 },
      (game) => game.run.keys === 0,
    ],
    [
      "home",
      () =>
        floor("s b f", { ...PAIR, depth: 3 })
          .go("east")
          .win(),
      { verb: "home" },
      (game) => game.world.phase === "over",
    ],
    [
      "descend",
      () => floor("s f", PAIR).go("east").play({ verb: "challenge" }).win(),
      { verb: "descend" },
      (game) => game.run.depth === 2,
    ],
  ];

  it.each(STEPS)("is needed to %s, and must be another person's", (what, start, order, done) => {
    const game = start().play(order);
    expect([done(game), game.run.proposal, game.refusal(order)]).toEqual([
      false,
      { seat: 0, what },
      { why: "awaiting-second" },
    ]);
    expect(done(game.play(order, 1))).toBe(true);
  });

  it.each(STEPS)("isn't needed to %s once the others have been asked for a minute", (_, start, order, done) => {
    expect(done(start().play(order).wait(IDLE_MS).play(order))).toBe(true);
  });

  it("is asked for on walking onto the finish with the last key, and not with one to spare", () => {
    expect(floor("s f", { ...PAIR, keys: 1 }).go("east").run).toMatchObject({
      depth: 1,
      proposal: { what: "descend" },
    });
    expect(camp().run.depth).toBe(2);
  });

  it("lapses with the round, or when its proposer leaves", () => {
    const proposed = () => arena("@ W 1 \n 2").play({ verb: "flee" });
    expect(proposed().play(GUARD).play(GUARD, 1).play(GUARD, 2).run.proposal).toBeNull();
    expect(proposed().play(QUIT).run.proposal).toBeNull();
  });
});

describe("joining", () => {
  it("outfits a newcomer, with a symbol of their own", () => {
    const hero = floor("s f")
      .play({ ...JOIN, heirloom: "club" }, 1)
      .hero(1);
    expect(hero).toMatchObject({
      symbol: 1,
      wielded: "club",
      pack: ["club", ...Array(PLAIN.tuning.start.potions).fill("potion")],
    });
  });

  it("is refused in a daily, twice, and to a fifth member", () => {
    expect(floor("s f", { mode: { kind: "daily", day: "2030-01-01" } }).refusal(JOIN, 1)?.why).toBe("solo-only");
    expect(floor("s f").refusal(JOIN, 0)?.why).toBe("already-joined");
    expect(floor("s f", { ...PAIR, companions: ["wren", "fizz"] }).refusal(JOIN, 2)?.why).toBe("party-full");
    expect(floor("s f").refusal(QUIT, 1)?.why).toBe("not-in-party");
  });

  it("runs out of seats", () => {
    const game = floor("s f");
    for (let seat = 1; seat < MAX_SEATS; seat++) game.play(JOIN, seat).play(QUIT, seat);
    expect([game.refusal(JOIN, MAX_SEATS), game.refusal(JOIN, 3)]).toEqual([{ why: "too-many-seats" }, null]);
  });

  it("again gains nothing: no potions, no healing and no new sheet", () => {
    const game = floor("s f", { heroes: [{}, { hp: 2 }] }).play(QUIT, 1);
    game.play({ verb: "join", sheet: sheetOf({ level: 30 }), heirloom: "club" }, 1);
    expect(game.hero(1)).toMatchObject({ hp: 2, pack: [], sheet: { level: 0 } });
  });

  it("again keeps an unchosen boon only while the party is still in camp, and never adds one", () => {
    const rejoined = (game) => game.play(QUIT, 1).play(JOIN, 1).hero(1).offers.length > 0;
    const [chose, movedOn] = [camp(), camp()];
    expect([camp(), chose.play(boon(chose), 1), movedOn.play(boon(movedOn))].map(rejoined)).toEqual([
      true,
      false,
      false,
    ]);
  });

  it("toughens the enemies that the party fled from", () => {
    expect(arena("@ W").play({ verb: "flee" }).play(JOIN, 1).go("east").enemy().hp).toBe(100);
  });
});

describe("leaving", () => {
  it("passes the lead on, and only the leader removes others", () => {
    const game = floor("s f", { heroes: [{}, {}, {}] }).play(QUIT);
    const why = (seat, member) => game.refusal({ verb: "remove", member }, seat)?.why;
    expect([why(2, 1), why(1, 1), why(1, 0)]).toEqual(["not-leader", "not-yourself", "no-such-member"]);
    expect(game.play({ verb: "remove", member: 2 }, 1).run).toMatchObject({ ending: null, heroes: [{ seat: 1 }] });
  });

  it("in a fight shrinks the enemies, and ends the round if the rest have acted", () => {
    const game = arena("@ W 1").play(GUARD).play(QUIT, 1);
    expect([game.enemy().maxHp, game.arena.fight.round, game.hero().hp]).toEqual([25, 2, 9]);
  });

  it("as the last one standing doesn't end the run for the fallen", () => {
    const game = arena("@ W 1", { heroes: [{ hp: 1 }, {}] })
      .play(GUARD)
      .play(GUARD, 1)
      .play(QUIT, 1);
    expect([game.run.ending, game.hero().hp, game.refusal(ATTACK)]).toEqual([null, 3, null]);
  });

  it("and coming back to the same fight doesn't restore a spell", () => {
    const zap = { ...ATTACK, ability: "zap" };
    const game = arena("@ W 1").play(zap, 1).play(QUIT, 1).play({ verb: "flee" }).go("east").play({ verb: "flee" });
    expect(game.play(JOIN, 1).go("east").refusal(zap, 1)).toEqual({ why: "no-charges" });
  });

  it("frees a camp that was waiting", () => {
    const game = camp();
    expect(game.play(boon(game)).play(QUIT, 1).world.phase).toBe("maze");
  });
});
