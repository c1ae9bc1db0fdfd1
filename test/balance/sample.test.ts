import { describe, expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { median, percentOf, shareOf, winRate } from "./figures.js";
import { appraiserFor, rollCharacter } from "./index.js";
import { type PlayerName, playerNamed } from "./players/roster.js";
import { type RunRecord, recordRun } from "./record.js";

const content = loadContent();

function sample(name: PlayerName, seeds: number): RunRecord[] {
  return Array.from({ length: seeds }, (_, number) => {
    const seed = `sample-${number}`;
    const sheets = [rollCharacter(content, seed, { role: "monk" })];
    return recordRun({ seed, sheets, player: playerNamed(name, appraiserFor(content)) }, content);
  });
}

/** The bounds are wide, to catch a broken game. The targets themselves are for `npm run balance`. */
describe("a small simulated sample", () => {
  it("has the planner go deep, in short fights that aren't won by blows alone", () => {
    const runs = sample("planner", 3);
    const rounds = median(runs.flatMap((run) => run.fights.map((fight) => fight.rounds)));
    const dealt = runs.map((run) => run.dealt);
    expect(median(runs.map(({ depth }) => depth))).toBeGreaterThanOrEqual(4);
    expect(rounds).toBeGreaterThanOrEqual(2);
    expect(rounds).toBeLessThanOrEqual(6);
    expect(median(runs.flatMap((run) => run.presses))).toBeLessThanOrEqual(65);
    expect(shareOf(dealt, (cause) => cause.startsWith("ability."))).toBeLessThan(95);
  });

  it("has the masher get past floor 1, but seldom win", () => {
    const runs = sample("masher", 20);
    expect(percentOf(runs, ({ depth }) => depth > 1)).toBeGreaterThanOrEqual(65);
    expect(winRate(runs)).toBeLessThanOrEqual(20);
  });

  it("has the follower get past floor 1", () => {
    expect(median(sample("follower", 1).map(({ depth }) => depth))).toBeGreaterThan(1);
  });
});
