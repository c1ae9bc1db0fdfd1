import { sum } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { STYLES } from "../../src/engine/dungeon.js";
import { orThrow } from "../../src/engine/or-throw.js";
import { median, percentOf, winRate } from "./measures.js";
import { type RunRecord, recordRun } from "./record.js";
import { rowsFor, setupFor } from "./rows.js";

const content = loadContent();

function sample(name: string, seeds: number): RunRecord[] {
  const row = orThrow(
    rowsFor(content).find((candidate) => candidate.name === name),
    "row",
  );
  return Array.from({ length: seeds }, (_, seed) => recordRun(setupFor(row, `sample-${seed}`, content), content));
}

/** The bounds are wide, to catch a broken game. The targets themselves are for `npm run balance`. */
describe("a small simulated sample", () => {
  it("has the planner often win, in short fights and with every style", () => {
    const runs = sample("planner", 12);
    const rounds = median(runs.flatMap((run) => run.rounds));
    const attacks = STYLES.map((style) => sum(runs.map((run) => run.attacks[style])));
    expect(winRate(runs)).toBeGreaterThanOrEqual(25);
    expect(rounds).toBeGreaterThanOrEqual(2);
    expect(rounds).toBeLessThanOrEqual(6);
    expect(median(runs.flatMap((run) => run.presses))).toBeLessThanOrEqual(55);
    expect(Math.min(...attacks) / sum(attacks)).toBeGreaterThan(0.1);
  });

  it("has the masher get past floor 1, but seldom win", () => {
    const runs = sample("masher", 30);
    expect(percentOf(runs, ({ depth }) => depth > 1)).toBeGreaterThanOrEqual(70);
    expect(winRate(runs)).toBeLessThanOrEqual(20);
  });
});
