import type { Run } from "./state.js";

export const SCORING = { floor: 100, kill: 10, boss: 150, win: 500, round: -2, tierBonus: 0.25 } as const;

/** Depth counts most; among equals, the bolder and quicker run scores higher. */
export function scoreOf({ depth, tally, won, tier }: Run): number {
  const points =
    (depth - 1) * SCORING.floor +
    tally.kills * SCORING.kill +
    tally.bosses * SCORING.boss +
    tally.gold +
    tally.rounds * SCORING.round +
    (won ? SCORING.win : 0);
  return Math.max(0, Math.round(points * (1 + SCORING.tierBonus * (tier - 1))));
}
