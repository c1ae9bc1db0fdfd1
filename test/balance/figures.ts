import { sum } from "es-toolkit";
import { type Counts, count, type FightRecord } from "./fight-log.js";
import type { RunRecord } from "./record.js";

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

export function isInstant({ won, rounds }: FightRecord): boolean {
  return won && rounds === 1;
}

/** Each name's percentage of all that the counts add up to, the largest first. */
export function shares(all: readonly Counts[]): [name: string, percent: number][] {
  const totals: Counts = {};
  for (const counts of all) for (const [name, amount] of Object.entries(counts)) count(totals, name, amount);
  const whole = sum(Object.values(totals));
  return Object.entries(totals)
    .map(([name, amount]): [string, number] => [name, (100 * amount) / whole])
    .sort((a, b) => b[1] - a[1]);
}

export function shareOf(all: readonly Counts[], counts: (name: string) => boolean): number {
  return sum(shares(all).map(([name, share]) => (counts(name) ? share : 0)));
}

export function percent(value: number): string {
  return `${value.toFixed(1)}%`;
}
