import { sum } from "es-toolkit";
import { STYLES } from "../../src/engine/dungeon.js";
import type { RunRecord } from "./record.js";
import { HARDER_TIERS, LEVELS, PARTY_SIZES } from "./rows.js";

/** The runs of each row that was played, by its name. */
export type Results = ReadonlyMap<string, readonly RunRecord[]>;

export interface Measure {
  readonly name: string;
  readonly result: string;
  readonly target?: string;
  readonly met?: boolean;
}

const LONG_FIGHT = 10;

export function percentOf<T>(list: readonly T[], counts: (entry: T) => boolean): number {
  return (100 * list.filter(counts).length) / list.length;
}

export function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

export function winRate(runs: readonly RunRecord[]): number {
  return percentOf(runs, ({ won }) => won);
}

const percent = (value: number): string => `${value.toFixed(1)}%`;
const points = (value: number): string => `${value < 0 ? "" : "+"}${value.toFixed(1)}`;

function between(name: string, value: number, low: number, high: number): Measure {
  const target = low === 0 ? `at most ${high}%` : high === 100 ? `at least ${low}%` : `${low}-${high}%`;
  return { name, result: percent(value), target, met: value >= low && value <= high };
}

/** Every measure that the rows played allow. One that needs a row that was left out is shown without its target. */
export function measure(results: Results, roles: readonly string[]): Measure[] {
  const planner = results.get("planner");
  const masher = results.get("masher");
  const wins = (row: string): number | undefined => {
    const runs = results.get(row);
    return runs && winRate(runs);
  };
  const plain = (name: string, row: string): Measure[] => {
    const rate = wins(row);
    return rate === undefined ? [] : [{ name, result: percent(rate) }];
  };
  const compared = (
    name: string,
    row: string,
    base: number,
    target: string,
    fits: (gap: number) => boolean,
  ): Measure[] => {
    const rate = wins(row) ?? Number.NaN;
    const gap = rate - base;
    if (Number.isNaN(gap)) return plain(name, row);
    return [{ name, result: `${percent(rate)} (${points(gap)})`, target, met: fits(gap) }];
  };

  const solo = wins("planner") ?? Number.NaN;
  const mean = sum(roles.map((role) => wins(`role ${role}`) ?? Number.NaN)) / roles.length;
  const levelRates = LEVELS.map((level) => wins(`level ${level}`) ?? Number.NaN);
  const spread = Math.max(...levelRates) - Math.min(...levelRates);
  const levelSpread = { name: "Spread of those levels", result: `${spread.toFixed(1)} points`, target: "at most 15" };

  return [
    ...(planner ? [between("Planner wins the campaign", solo, 50, 80)] : []),
    ...(masher ? masherMeasures(masher) : []),
    ...roles.flatMap((role) =>
      compared(`Planner, ${role}`, `role ${role}`, mean, "within 15 of the roles' mean", (gap) => Math.abs(gap) <= 15),
    ),
    ...LEVELS.flatMap((level) => plain(`Planner, starting level ${level}`, `level ${level}`)),
    ...(Number.isNaN(spread) ? [] : [{ ...levelSpread, met: spread <= 15 }]),
    ...["never", "always"].flatMap((how) =>
      compared(
        `Planner that ${how} dodges`,
        `${how}-dodges`,
        solo,
        "20 or more below the planner",
        (gap) => gap <= -20,
      ),
    ),
    ...(planner ? paceMeasures(planner) : []),
    ...PARTY_SIZES.flatMap((size) =>
      compared(`Party of ${size}`, `party of ${size}`, solo, "within 20 of solo", (gap) => Math.abs(gap) <= 20),
    ),
    ...plain("Party of a level 0 and a level 30", "party of levels 0 and 30"),
    ...HARDER_TIERS.flatMap((tier) => plain(`Planner, tier ${tier}`, `tier ${tier}`)),
    ...plain("Planner, daily dungeon", "daily"),
  ];
}

function masherMeasures(runs: readonly RunRecord[]): Measure[] {
  const survival = percentOf(runs, ({ depth }) => depth > 1);
  return [
    between("Masher wins the campaign", winRate(runs), 0, 10),
    between("Masher survives floor 1", survival, 80, 100),
  ];
}

function paceMeasures(runs: readonly RunRecord[]): Measure[] {
  const attacks = STYLES.map((style) => sum(runs.map((run) => run.attacks[style])));
  const rounds = runs.flatMap((run) => run.rounds);
  const length = median(rounds);
  const long = percentOf(rounds, (count) => count > LONG_FIGHT);
  const presses = median(runs.flatMap((run) => run.presses));
  return [
    ...STYLES.map((style, index) =>
      between(`Planner's attacks, ${style}`, (100 * (attacks[index] ?? 0)) / sum(attacks), 15, 55),
    ),
    { name: "Median ordinary fight", result: `${length} rounds`, target: "3-5", met: length >= 3 && length <= 5 },
    { name: "Ordinary fights over ten rounds", result: percent(long), target: "under 2%", met: long < 2 },
    { name: "Median floor", result: `${presses} presses`, target: "at most 45", met: presses <= 45 },
  ];
}
