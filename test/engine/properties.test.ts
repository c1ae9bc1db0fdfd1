import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseCommand, parseOrder } from "../../src/engine/commands/registry.js";
import { eventSchema } from "../../src/engine/events.js";
import { takeTurn } from "../../src/engine/turn.js";
import { INVARIANTS } from "./invariants.js";
import { opening, plans, play } from "./random-play.js";

/** Set ENGINE_RUNS for a longer search. */
const RUNS = Number(process.env.ENGINE_RUNS ?? 30);
const DAILY = { kind: "daily", day: "2030-01-01" } as const;

/** What a route shows of its dungeon: each floor as stocked, whatever the hero senses, and each fight as first met. */
function sights(plan) {
  const seen = new Map();
  for (const { before, after, events } of play(plan, 250)) {
    const { depth, floor } = after.run;
    // The relics on offer follow what the hero holds, and the way down that was taken changes a floor.
    const shown = JSON.stringify(floor, (key, value) =>
      /^(hinted|prize|relics?|shelf)$/.test(key) ? undefined : value,
    );
    if (depth > before.run.depth) seen.set(`floor ${depth} ${floor.way?.twist}`, shown);
    if (!events.some(({ type }) => type === "ambush") || after.fight?.round !== 1) continue;
    const { kind, walls, loot, spoils, enemies: all } = after.fight;
    const enemies = all.filter(({ summoned }) => !summoned).map((enemy) => [enemy.species, enemy.kind, enemy.power]);
    seen.set(`${kind} ${depth} ${floor.way?.twist} ${floor.at.x} ${floor.at.y}`, { walls, loot, spoils, enemies });
  }
  return seen;
}

describe("random play, legal and not", () => {
  it("never throws and keeps every invariant, while meeting nearly every kind of event", () => {
    const met = new Set();
    const holds = fc.property(plans, (plan) => {
      for (const turn of play(plan, 150)) {
        for (const { type } of turn.events) met.add(type);
        for (const [rule, verify] of Object.entries(INVARIANTS)) {
          try {
            verify(turn);
          } catch (cause) {
            throw new Error(`${rule}: broken by ${JSON.stringify([turn.command, turn.events])}`, { cause });
          }
        }
      }
    });
    fc.assert(holds, { seed: 1, numRuns: RUNS, endOnFailure: true });
    expect(met.size).toBeGreaterThan(0.8 * eventSchema.options.length);
  });

  it("replays from its seed and log", () => {
    const replays = fc.property(plans, (plan) => {
      const turns = [...play(plan, 120)];
      let { run, content } = opening(plan);
      for (const { command, after } of turns) {
        const saved = JSON.parse(JSON.stringify(run));
        run = takeTurn(saved, parseCommand(JSON.stringify(command)), content, after.now).run;
      }
      expect(run).toEqual(turns.at(-1).after.run);
    });
    fc.assert(replays, { seed: 2, numRuns: 10, endOnFailure: true });
  });

  it("meets the same daily dungeon by any route", () => {
    let compared = 0;
    const agrees = fc.property(plans, (plan) => {
      const daily = { ...plan, mode: DAILY, gentle: true, party: plan.party.slice(0, 1) };
      const [first, second] = ["left", "right"].map((route) => sights({ ...daily, route }));
      for (const [place, sight] of [...first].filter(([place]) => second.has(place))) {
        expect(second.get(place), place).toEqual(sight);
        compared++;
      }
    });
    fc.assert(agrees, { seed: 3, numRuns: 8, endOnFailure: true });
    expect(compared).toBeGreaterThan(20);
  });
});

describe("a logged Command", () => {
  it.each([
    { verb: "fly" },
    { verb: "constructor" },
    { verb: "walk", x: 6, y: 1 },
    { verb: "move", direction: "up" },
    { verb: "buy", item: "potion" },
  ])("is not read from %j", (order) => {
    expect([parseOrder(order), parseCommand(JSON.stringify({ ...order, seat: 0 }))]).toEqual([null, null]);
  });

  it("needs a seat", () => {
    expect(parseCommand('{"verb":"guard"}')).toBeNull();
  });
});
