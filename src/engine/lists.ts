export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function countOf<T>(list: readonly T[], wanted: T): number {
  return list.reduce((count, entry) => (entry === wanted ? count + 1 : count), 0);
}

export function distinct<T>(list: readonly T[]): T[] {
  return [...new Set(list)];
}

/** Takes out the first `wanted`, and says whether there was one. */
export function removeOne<T>(list: T[], wanted: T): boolean {
  const index = list.indexOf(wanted);
  if (index >= 0) list.splice(index, 1);
  return index >= 0;
}

/** The entry with the lowest score; the first of them on a tie. */
export function least<T>(list: readonly T[], score: (entry: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = Number.POSITIVE_INFINITY;
  for (const entry of list) {
    const value = score(entry);
    if (value < bestScore) [best, bestScore] = [entry, value];
  }
  return best;
}

/** For a value that the rules guarantee. Its absence is a fault of ours, and aborts the turn. */
export function present<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`missing ${what}`);
  return value;
}
