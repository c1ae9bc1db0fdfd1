import type { Content } from "../../src/engine/content.js";
import { careerLength } from "./career.js";
import { type PairRecord, pairsOf, tryPair } from "./daily.js";
import type { Appraiser } from "./players/appraisal.js";
import { type RunRecord, recordRun } from "./record.js";
import { type Row, setupFor } from "./rows.js";

/** A career is tens of runs, so there is one for this many seeds. */
const SEEDS_A_CAREER = 40;

/** One piece of work for a worker. */
export interface Job {
  readonly row: Row;
  readonly seed: string;
  /** A daily's pair of rules. */
  readonly rules?: readonly string[];
}

export type Outcome = { run: RunRecord } | { career: number } | { pair: PairRecord };

export function jobsFor(row: Row, seeds: readonly string[], content: Content): Job[] {
  if (row.plays === "pairs") return pairsOf(content).map((rules) => ({ row, seed: seeds[0], rules }));
  const own = row.plays === "careers" ? seeds.slice(0, Math.ceil(seeds.length / SEEDS_A_CAREER)) : seeds;
  return own.map((seed) => ({ row, seed }));
}

export function work({ row, seed, rules }: Job, appraiser: Appraiser): Outcome {
  if (rules) return { pair: tryPair(rules, seed, appraiser) };
  if (row.plays === "careers") return { career: careerLength(seed, appraiser) };
  return { run: recordRun(setupFor(row, seed, appraiser), appraiser.content) };
}
