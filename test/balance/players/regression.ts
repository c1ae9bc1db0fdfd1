/** How much of each named thing there was. */
export type Features = ReadonlyMap<string, number>;

export interface Observation {
  /** Observations are compared only within a group. */
  readonly group: number;
  readonly features: Features;
  readonly result: number;
}

const SWEEPS = 40;

/** What one of each feature adds to the result: ridge regression, by coordinate descent. `doubt` pulls toward 0. */
export function fit(observations: readonly Observation[], doubt: number): Map<string, number> {
  const columns = new Map<string | number, { row: number; amount: number }[]>();
  for (const [row, { group, features }] of observations.entries()) {
    for (const [name, amount] of [[group, 1] as const, ...features]) {
      if (!columns.has(name)) columns.set(name, []);
      columns.get(name)?.push({ row, amount });
    }
  }
  const unexplained = observations.map(({ result }) => result);
  const weights = new Map<string | number, number>();
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [name, cells] of columns) {
      const weight = weights.get(name) ?? 0;
      let [agreement, size] = [0, 0];
      for (const { row, amount } of cells) {
        agreement += amount * (unexplained[row] + amount * weight);
        size += amount * amount;
      }
      // Doubt is in the feature's own units, so a perk counted in percent is doubted as much as one counted in steps.
      const better = size === 0 ? 0 : agreement / (size * (1 + (typeof name === "number" ? 0 : doubt / cells.length)));
      for (const { row, amount } of cells) unexplained[row] -= amount * (better - weight);
      weights.set(name, better);
    }
  }
  return new Map([...weights].filter((entry): entry is [string, number] => typeof entry[0] === "string"));
}
