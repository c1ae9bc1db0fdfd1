import { sum } from "es-toolkit";
import { type Content, lookUp } from "../../src/engine/content.js";
import { STYLES } from "../../src/engine/dungeon.js";
import { FLOORS_PER_ACT } from "../../src/engine/modes.js";
import { MOST_OF_CODEX } from "./career.js";
import type { PairRecord } from "./daily.js";
import { isInstant, median, percent, percentOf, shareOf, shares, winRate } from "./figures.js";
import { buildsIn } from "./players/roster.js";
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

/** What the gap between a row's win rate and another must be. */
interface Gap {
  readonly target: string;
  fits(points: number): boolean;
}

const LONG_FIGHT = 10;
/** The causes of damage that are nobody's own blow. */
const INDIRECT = /^(terrain\.|status\.|rule\.|species\.|elite\.|attack\.|each other)/;

const within = (most: number, of: string): Gap => ({
  target: `within ${most} of ${of}`,
  fits: (gap) => Math.abs(gap) <= most,
});
const below = (least: number): Gap => ({ target: `${least} or more below the planner`, fits: (gap) => gap <= -least });

export function between(name: string, value: number, low: number, high: number): Measure {
  const target = low === 0 ? `at most ${high}%` : high === 100 ? `at least ${low}%` : `${low}-${high}%`;
  return { name, result: percent(value), target, met: value >= low && value <= high };
}

function under(name: string, value: number, limit: number): Measure {
  return { name, result: percent(value), target: `under ${limit}%`, met: value < limit };
}

/** Every measure that the rows played allow. One that needs a row that was left out is shown without its target. */
export function measure(results: Results, content: Content): Measure[] {
  const of = (row: string, measures: (runs: readonly RunRecord[]) => Measure[]): Measure[] => {
    const runs = results.get(row);
    return runs ? measures(runs) : [];
  };
  const wins = (row: string): number => winRate(results.get(row) ?? []);
  const plain = (name: string, row: string): Measure[] => of(row, () => [{ name, result: percent(wins(row)) }]);
  const compared = (name: string, row: string, base: number, { target, fits }: Gap): Measure[] => {
    const gap = wins(row) - base;
    if (Number.isNaN(gap)) return plain(name, row);
    return [{ name, result: `${percent(wins(row))} (${gap < 0 ? "" : "+"}${gap.toFixed(1)})`, target, met: fits(gap) }];
  };

  const roles = [...content.roles.keys()];
  const solo = wins("planner");
  const mean = sum(roles.map((role) => wins(`role ${role}`))) / roles.length;
  const survives = (runs: readonly RunRecord[], floors: number): number =>
    percentOf(runs, ({ depth }) => depth > floors);

  return [
    ...of("planner", () => [between("Planner wins the campaign", solo, 50, 80)]),
    ...of("masher", (runs) => [
      between("Masher wins the campaign", winRate(runs), 0, 10),
      between("Masher survives floor 1", survives(runs, 1), 80, 100),
    ]),
    ...of("follower", (runs) => [
      between("Follower wins the campaign", winRate(runs), 0, 30),
      ...compared("Follower, against the planner", "follower", solo, below(30)),
      between("Follower survives act one", survives(runs, FLOORS_PER_ACT), 70, 100),
    ]),
    ...compared("Planner that never dodges", "never-dodges", solo, below(20)),
    ...compared("Planner that always dodges", "always-dodges", solo, below(20)),
    ...compared("Planner that picks at random", "random-picks", solo, below(15)),
    ...buildsIn(content).flatMap((build) =>
      compared(`Planner, ${build} build`, `build ${build}`, solo, within(20, "the planner")),
    ),
    ...of("planner", (runs) => fightMeasures(runs, content)),
    ...roles.flatMap((role) => compared(`Planner, ${role}`, `role ${role}`, mean, within(15, "the roles' mean"))),
    ...roles.flatMap((role) => of(`role ${role}`, (runs) => [abilityMeasure(role, runs, content)])),
    ...LEVELS.flatMap((level) => plain(`Planner, starting level ${level}`, `level ${level}`)),
    ...levelMeasures(LEVELS.map((level) => wins(`level ${level}`))),
    ...PARTY_SIZES.flatMap((size) => compared(`Party of ${size}`, `party of ${size}`, solo, within(20, "solo"))),
    ...plain("Party of a level 0 and a level 30", "party of levels 0 and 30"),
    ...HARDER_TIERS.flatMap((tier) => plain(`Planner, tier ${tier}`, `tier ${tier}`)),
    ...tierMeasures([results.get("planner"), ...HARDER_TIERS.map((tier) => results.get(`tier ${tier}`))]),
    ...of("daily", (runs) => [between("Planner clears the daily", winRate(runs), 40, 80)]),
    ...of("planner", codexMeasures),
  ];
}

function codexMeasures(runs: readonly RunRecord[]): Measure[] {
  const seen = runs.filter(({ won }) => won).map(({ codex }) => codex);
  return seen.length > 0 ? [between("Codex seen in one winning run", median(seen), 0, 40)] : [];
}

export function pairMeasures(pairs: readonly PairRecord[]): Measure[] {
  const rate = ({ clears, tries }: PairRecord): number => (100 * clears) / tries;
  const [worst] = pairs.toSorted((a, b) => rate(a) - rate(b));
  if (!worst) return [];
  const result = `${worst.clears} of ${worst.tries} (${worst.rules.join(", ")})`;
  return [
    { name: `Hardest of ${pairs.length} pairs of rules`, result, target: "at least 10%", met: rate(worst) >= 10 },
  ];
}

export function careerMeasures(lengths: readonly number[]): Measure[] {
  if (lengths.length === 0) return [];
  const runs = median(lengths);
  const result = `${runs} (${lengths.toSorted((a, b) => a - b).join(", ")})`;
  return [
    { name: `Runs to see ${MOST_OF_CODEX}% of the codex`, result, target: "15-60", met: runs >= 15 && runs <= 60 },
  ];
}

function levelMeasures(rates: number[]): Measure[] {
  const spread = Math.max(...rates) - Math.min(...rates);
  if (Number.isNaN(spread)) return [];
  return [
    { name: "Spread of those levels", result: `${spread.toFixed(1)} points`, target: "at most 15", met: spread <= 15 },
  ];
}

/** Neighbouring tiers are closer than chance can tell apart, so each is compared with the one two before it. */
function tierMeasures(tiers: (readonly RunRecord[] | undefined)[]): Measure[] {
  const rates = tiers.map((runs) => winRate(runs ?? []));
  const last = rates.at(-1) ?? Number.NaN;
  const falls = rates.slice(2).filter((rate, index) => rate < rates[index]).length;
  const falling = { name: "Tiers won less than two tiers before", result: `${falls} of ${rates.length - 2}` };
  return [
    ...(rates.some(Number.isNaN) ? [] : [{ ...falling, target: "all", met: falls === rates.length - 2 }]),
    ...(Number.isNaN(last) ? [] : [between("Planner wins the last tier", last, 2, 15)]),
  ];
}

function abilityMeasure(role: string, runs: readonly RunRecord[], content: Content): Measure {
  const attacks = runs.map((run) => run.attacks);
  const { abilities, alternative, signature } = lookUp(content.roles, role);
  const own = shareOf(attacks, (id) => [...abilities, alternative, signature].includes(id));
  const [[favourite, most] = ["none", 0]] = shares(attacks);
  return {
    name: `Own abilities, ${role}`,
    result: `${percent(own)}; ${favourite} ${percent(most)}`,
    target: "at least 50%; none over 50%",
    met: own >= 50 && most <= 50,
  };
}

function fightMeasures(runs: readonly RunRecord[], content: Content): Measure[] {
  const attacks = runs.map((run) => run.attacks);
  const fights = runs.flatMap((run) => run.fights).filter(({ kind }) => kind === "ordinary");
  const length = median(fights.map(({ rounds }) => rounds));
  const long = percentOf(fights, ({ rounds }) => rounds > LONG_FIGHT);
  const instant = percentOf(fights, isInstant);
  const dealt = runs.map((run) => run.dealt);
  const indirect = shareOf(dealt, (cause) => INDIRECT.test(cause));
  const presses = median(runs.flatMap((run) => run.presses));
  return [
    ...STYLES.map((style) => {
      const share = shareOf(attacks, (id) => lookUp(content.abilities, id).style === style);
      return between(`Planner's attacks, ${style}`, share, 15, 55);
    }),
    { name: "Median ordinary fight", result: `${length} rounds`, target: "3-5", met: length >= 3 && length <= 5 },
    under("Ordinary fights over ten rounds", long, 2),
    under("Ordinary fights won in round 1", instant, 5),
    between("Damage by terrain, statuses, collisions and each other", indirect, 20, 50),
    { name: "Median floor", result: `${presses} presses`, target: "at most 50", met: presses <= 50 },
  ];
}
