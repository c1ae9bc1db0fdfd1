import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import type { Row } from "./rows.js";

export const USAGE =
  "Usage: npm run balance -- [--seeds COUNT] [--from FIRST_SEED] [--rows NAME,NAME] [--workers COUNT] [--details]";

export interface Request {
  readonly seeds: string[];
  readonly rows: Row[];
  readonly workers: number;
  readonly details: boolean;
}

/** Reads the command line, and throws an Error that says what is wrong with it. */
export function readRequest(args: string[], all: readonly Row[]): Request {
  const { values } = parseArgs({
    args,
    options: {
      seeds: { type: "string", default: "200" },
      from: { type: "string", default: "1" },
      rows: { type: "string" },
      workers: { type: "string", default: "2" },
      details: { type: "boolean", default: false },
    },
  });
  const [count, first] = [wholeNumber("seeds", values.seeds), wholeNumber("from", values.from)];
  const wanted = values.rows?.split(",").flatMap((name) => rowsNamed(name, all)) ?? all;
  return {
    seeds: Array.from({ length: count }, (_, index) => `balance-${first + index}`),
    rows: all.filter((row) => wanted.includes(row)),
    workers: Math.min(wholeNumber("workers", values.workers), availableParallelism()),
    details: values.details,
  };
}

function wholeNumber(flag: string, given: string): number {
  if (!/^[1-9]\d{0,5}$/.test(given))
    throw new Error(`--${flag} takes a whole number from 1 to 999999, not "${given}".`);
  return Number(given);
}

function rowsNamed(name: string, all: readonly Row[]): Row[] {
  const rows = all.filter((row) => row.name.toLowerCase().includes(name.trim().toLowerCase()));
  if (rows.length === 0)
    throw new Error(`No row's name has "${name}". The rows: ${all.map((row) => row.name).join(", ")}.`);
  return rows;
}
