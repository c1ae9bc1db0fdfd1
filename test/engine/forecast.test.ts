import { sumBy } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { commandFor } from "../../src/engine/commands/registry.js";
import { sameWho } from "../../src/engine/events.js";
import { forecast } from "../../src/engine/forecast.js";
import { Foresight } from "../../src/engine/foresight.js";
import { everyRoll } from "../../src/engine/loaded-dice.js";
import { Random } from "../../src/engine/random.js";
import { takeTurn } from "../../src/engine/turn.js";
import { withAdditions } from "../support/additions.js";
import { arena, SHIPPED, seeds } from "./plain.js";
import { positionFrom, pressesIn } from "./positions.js";

/** Set FORECAST_POSITIONS for a longer search. */
const POSITIONS = Number(process.env.FORECAST_POSITIONS ?? 80);
const THROWS = 5;
/** Enough to find one way in 81 for the dice to fall, all but surely. */
const SEARCH = 3000;

/** The real turn, with the fight's real dice set by `luck`. */
function played({ run, world, content }, order, luck) {
  world.fight.random = Random.from("luck", luck).state;
  const { run: after, events } = takeTurn(run, commandFor(0, order), content, 0);
  const hits = events.flatMap((event) => event.hits ?? event.hit ?? []);
  return { after, events, hits, died: after.ending?.how === "died" };
}

describe("over random positions", () => {
  it("no press does worse than its forecast, and a death warning appears exactly where death is possible", () => {
    const content = withAdditions(SHIPPED);
    const seen = { presses: 0, fatal: 0, chancy: 0, kills: 0 };
    expect(POSITIONS).toBeGreaterThanOrEqual(Math.max(content.relics.size, content.species.size));
    for (const [turn, seed] of seeds(POSITIONS).entries()) {
      const { game, drawing } = positionFrom(seed, content, turn);
      for (const order of pressesIn(game)) {
        const saved = JSON.stringify(game.run);
        const promised = forecast(game.world, 0, order);
        const wrong = (what) => expect.fail(`${what}: ${seed} ${JSON.stringify([order, promised])}\n${drawing}`);
        if (JSON.stringify(game.run) !== saved) wrong("the forecast changed the run");
        if (new Foresight(game.arena).isFatal(0, order) !== promised.fatal) wrong("the short look disagrees");
        const target = order.target && game.enemy(order.target).who;
        const turns = Array.from({ length: THROWS }, (_, luck) => played(game, order, luck));

        for (const { events, hits, died } of turns) {
          if (died && !promised.fatal) wrong("died with no warning");
          if (sumBy(hits, ({ who, damage }) => ("seat" in who ? damage : 0)) > promised.risk)
            wrong("took more than the risk");
          if (promised.kills && !hits.some(({ who, dead }) => dead && sameWho(who, target))) wrong("didn't kill");
          const blow = events.find(({ type }) => type === "attacked")?.hits.find(({ who }) => sameWho(who, target));
          if (blow && (blow.damage < promised.damage[0] || blow.damage > promised.damage[1]))
            wrong("dealt something else");
        }
        let luck = 0;
        while (promised.fatal && !played(game, order, luck).died) if (++luck > SEARCH) wrong("warned in vain");
        seen.presses++;
        seen.fatal += promised.fatal;
        seen.kills += promised.kills;
        seen.chancy += promised.fatal && turns.some(({ died }) => !died);
      }
    }
    expect(Math.min(seen.fatal, seen.kills, seen.presses - seen.fatal)).toBeGreaterThan(POSITIONS);
    expect(seen.chancy).toBeGreaterThan(POSITIONS / 10);
  });
});

describe("a forecast", () => {
  it("sees a death that only a good roll brings", () => {
    // The weaker shove leaves a Ranger to be slammed into the one behind, which spoils both shots. The stronger kills it.
    const setup = (seed) => ({ seed, heroes: [{ hp: 2 }], enemies: [{ hp: 3 }, {}] });
    const shove = { verb: "attack", ability: "shove", target: "e1" } as const;
    expect(forecast(arena("@ R R", setup("any")).world, 0, shove)).toMatchObject({ kills: true, risk: 2, fatal: true });
    const endings = seeds(12).map((seed) => arena("@ R R", setup(seed)).play(shove).run.ending?.how);
    expect(new Set(endings)).toEqual(new Set(["died", undefined]));
  });

  it("tells nothing of the real dice, or of the rest of the floor", () => {
    const games = seeds(8).map((seed) => arena("@ W", { seed, enemies: [{ hp: 4 }] }));
    const foreseen = games.map(({ world }) =>
      JSON.stringify(
        [{ verb: "attack", ability: "cleave" }, { verb: "flee" }].map((order) => forecast(world, 0, order)),
      ),
    );
    expect(new Set(foreseen).size).toBe(1);
  });

  it("is null for what is refused, or does nothing on the arena", () => {
    const { world } = arena("@ W");
    expect([{ verb: "step", x: 5, y: 5 }, { verb: "quit" }].map((order) => forecast(world, 0, order))).toEqual([
      null,
      null,
    ]);
  });
});

describe("loaded dice", () => {
  it("fall every way once, even where one roll decides whether there is another", () => {
    const { results, complete } = everyRoll((dice) => (dice.chance(30) ? dice.between(1, 3) : dice.pick(["a", "b"])));
    expect([results, complete]).toEqual([["a", "b", 1, 2, 3], true]);
  });

  it("show only their ends when there are too many ways, and stop at a limit", () => {
    const throwing = (count) => everyRoll((dice) => Array.from({ length: count }, () => dice.between(1, 6)).join(""));
    expect(throwing(3)).toEqual({ results: ["111", "116", "161", "166", "611", "616", "661", "666"], complete: true });
    expect([throwing(20).results.length, throwing(20).complete]).toEqual([256, false]);
  });
});
