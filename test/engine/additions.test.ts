import { describe, expect, it } from "vitest";
import { byId } from "../../src/content/catalogue.js";
import { relic } from "../../src/engine/define.js";
import { hurt } from "../../src/engine/fight/effects.js";
import { LONGEST_CHAIN } from "../../src/engine/fight/hooks.js";
import { forecast } from "../../src/engine/forecast.js";
import { readSnapshot } from "../../src/game/saves/snapshot.js";
import { summarise } from "../../src/game/summary.js";
import { runCard } from "../../src/screens/pictures/pictures.js";
import { playCampaign } from "../balance/index.js";
import { controlsOn, faultsInEveryView, screenOf } from "../screens/inspection.js";
import { WORDS, withAdditions } from "../support/additions.js";
import { englishWith } from "../support/language.js";
import { drawn } from "../support/scenario.js";
import { arena, floor, gifted, PLAIN, SHIPPED, STILL, seeds } from "./plain.js";

const content = withAdditions(PLAIN);
const language = englishWith(WORDS);
const ATTACK = { verb: "attack", target: "e1" } as const;
const GUARD = { verb: "guard" } as const;

const fight = (drawing, setup = {}) => arena(drawing, { content, terrain: { "~": "magma" }, ...setup });
const shown = (game, view = "board", textMode = false) => screenOf(game.run, view, { content, language, textMode });
const foreseen = (game, order) => forecast(game.world, 0, order);

describe("a monster that splits", () => {
  const blob = () => fight("@ W", { enemies: [{ species: "blob", hp: 3, maxHp: 10 }] });

  it("says so, from its own numbers", () => {
    expect(shown(blob()).text).toContain("splits in two, each with 40% of its HP");
  });

  it("is forecast as a safe kill, and leaves two that don't split", () => {
    const game = blob();
    expect(foreseen(game, ATTACK)).toMatchObject({ kills: true, risk: 0 });
    expect([game.play(ATTACK).hero().hp, game.arena.enemies.map(({ hp }) => hp)]).toEqual([10, [4, 4]]);
    expect(shown(game).text).toContain("The blob is now dead. The second blob appears. The third blob appears.");
    for (const enemy of game.world.fight.enemies) enemy.hp = Math.min(enemy.hp, 1);
    while (game.world.fight) game.play({ verb: "attack" });
    expect(game.run).toMatchObject({ ending: null, tally: { kills: 1 } });
  });

  it("turns up in its act with no line in the enemy list", () => {
    const met = seeds(20).map((seed) => floor("s m f", { content, seed }).go("east").enemy().state.species);
    expect(met).toContain("blob");
  });
});

describe("a poison", () => {
  const bitten = (hp) => fight("@ W", { heroes: [{ hp }], enemies: [{ species: "adder" }] });

  it("is in the forecast of the bite that gives it", () => {
    expect([foreseen(bitten(4), ATTACK), foreseen(bitten(3), ATTACK)]).toMatchObject([
      { risk: 3, fatal: false },
      { risk: 3, fatal: true },
    ]);
  });

  it("shows on its victim, and wears off", () => {
    const game = bitten(10).play(ATTACK).play({ verb: "step", x: 1, y: 3 });
    expect(shown(game).text).toMatch(/7\/10 🤢[\s\S]*🤢\sPoison \(2 rounds\): takes 1 as each round ends/);
    expect(shown(game, "board", true).text).toContain("Poison (2 rounds): takes 1 as each round ends");
    expect([1, 2, 3].map(() => game.play(GUARD).hero().hp)).toEqual([6, 5, 5]);
  });

  it("kills with a warning, and is named as the cause", () => {
    const game = bitten(4).play(ATTACK).play({ verb: "step", x: 1, y: 3 });
    expect(shown(game).text).toContain("guard, YOU COULD DIE");
    game.play(GUARD);
    expect(shown(game).text).toContain("fell on floor 1, to poison.");
    expect(runCard(language, game.run, content).alt).toContain("Fell to poison");
    expect(summarise(game.run, 0).killer).toBe("Bane");
  });
});

describe("lava", () => {
  const STEP = { verb: "step", x: 2, y: 1 } as const;
  const beside = (hp) => fight("@ ~ . . W", { heroes: [{ hp }], enemies: [STILL] });

  it("is drawn and explained, and its cell is never called safe", () => {
    const screen = shown(beside(10));
    expect(controlsOn(screen)[1]).toMatchObject({ emoji: "♨️", label: expect.stringContaining("(take 2, Lava)") });
    expect(screen.text).toContain("Lava: burns whoever enters for 2");
    expect(beside(10).play(STEP).hero().hp).toBe(8);
  });

  it("kills with a warning, and is named as the cause", () => {
    const game = beside(2);
    expect(controlsOn(shown(game))[1]).toMatchObject({ emoji: "☠️", label: expect.stringContaining("YOU COULD DIE") });
    expect(controlsOn(shown(game, "board", true)).map(({ label }) => label)).toContain("East (YOU COULD DIE)");
    expect(shown(game.play(STEP)).text).toContain("fell on floor 1, to lava.");
  });

  it("is walked round, by heroes and enemies alike", () => {
    expect(
      fight("@ ~ \n . . W", { enemies: [STILL] })
        .play(ATTACK)
        .emitted("hurt"),
    ).toEqual([]);
    expect(fight("@ . . ~ W").play(GUARD).board()).toBe(drawn("@ . . ^ . \n . . . W"));
  });

  it("burns an enemy that is pushed in, and that is the pusher's kill", () => {
    const setup = { heroes: [{ relics: ["grave-bell"] }], enemies: [{ hp: 4 }, STILL] };
    const game = fight("@ W ~ W", setup).play({ ...ATTACK, ability: "shove" });
    expect(game.emitted("hurt").map(({ by }) => by)).toEqual(["terrain.magma", "relic.grave-bell"]);
  });

  it("lies on its act's arenas, and under nobody", () => {
    for (const seed of seeds(10)) {
      const { fight: saved, party, enemies } = floor("s m f", { content, seed }).go("east").arena;
      expect(saved.terrain.length).toBeGreaterThanOrEqual(2);
      expect([...party, ...enemies].flatMap(({ conditions }) => conditions)).toEqual([]);
    }
  });
});

describe("a relic that acts on a kill", () => {
  const setup = { heroes: [{ hp: 1, relics: ["grave-bell"] }], enemies: [{ hp: 3 }, { hp: 3 }, { hp: 3 }] };

  it("chains, and the forecast sees the whole chain", () => {
    expect(foreseen(fight("@ W Z \n . . . Z", { ...setup, heroes: [{ hp: 1 }] }), ATTACK).fatal).toBe(true);
    const game = fight("@ W Z \n . . . Z", setup);
    expect(foreseen(game, ATTACK)).toMatchObject({ kills: true, risk: 0, fatal: false });
    expect(shown(game.play(ATTACK)).text).toContain("The Wizard takes 3 from the bell. The Wizard is now dead.");
    expect([game.world.phase, game.run.tally.kills]).toEqual(["maze", 3]);
  });

  it("is offered at a descent, and listed once taken", () => {
    const camps = seeds(120).map((seed) => floor("s f", { content, seed, keys: 1 }).go("east"));
    const game = camps.find(({ run }) => run.heroes[0].offers.flat().includes("grave-bell"));
    expect(shown(game).text).toContain("**Grave Bell** (Force relic): a kill deals 4 to the enemies around it");
    expect(shown(game.play({ verb: "boon", boon: "grave-bell" }), "status").text).toContain(
      "**Grave Bell** (Force): a kill deals 4",
    );
  });
});

it("an elite goes on any enemy, and a twist on everyone of one side", () => {
  const game = fight("@ W", { enemies: [{ elites: ["hulking"] }] });
  game.run.twists = ["frailty"];
  expect([game.play(ATTACK).enemy().hp, game.hero().hp]).toEqual([48, 6]);
});

it("a whole campaign with them all is drawn within the limits, and saved", () => {
  const full = withAdditions(SHIPPED);
  const causes = new Set();
  playCampaign({ seed: "additions", content: full }, (run, events) => {
    for (const { by } of events) causes.add(by);
    if (run.depth > 2 || run.revision % 5) return;
    expect(faultsInEveryView(readSnapshot(JSON.stringify(run), full), { content: full, language })).toEqual([]);
  });
  expect(causes).toContain("rule.summon");
});

describe("hooks", () => {
  it("run for the tool, then what its user holds, then statuses", () => {
    const order = [];
    const noting = (name) => ({ onHit: () => void order.push(name) });
    const setup = gifted(noting("boon"), { relics: ["last"] });
    const jab = { ...PLAIN.abilities.get("jab"), ...noting("ability") };
    Object.assign(setup.content, {
      abilities: byId([...PLAIN.abilities.values(), jab]),
      relics: byId([relic("last", noting("relic"))]),
      statuses: byId([{ id: "mark", ref: "status.mark", ...noting("status") }]),
    });
    const game = arena("@ W", setup);
    game.arena.hero(0).body.statuses.push({ id: "mark", amount: 1, rounds: null, from: null });
    game.play(ATTACK);
    expect(order).toEqual(["ability", "boon", "relic", "status"]);
  });

  it("stop at a bound, however they feed one another", () => {
    const setup = gifted({ onHurt: (cause) => hurt(cause, cause.self, 0) }, { level: 30 });
    expect(arena("@ W", setup).play(ATTACK).emitted("hurt")).toHaveLength(LONGEST_CHAIN);
  });

  it("can't hurt the party between rounds, when nothing has been announced", () => {
    const setup = gifted({ onRoundStart: (cause) => hurt(cause, cause.self, 5) });
    expect(
      arena("@ . . . W", { ...setup, enemies: [STILL] })
        .play(GUARD)
        .hero().hp,
    ).toBe(10);
  });
});
