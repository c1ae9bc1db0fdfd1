import { sum } from "es-toolkit";
import { rulesOf } from "./modes.js";
import { SCORING, type Scoring } from "./scoring.js";
import { siegeDamage } from "./sortie.js";
import type { Run } from "./state.js";

export { SCORING };

export interface ScoreItem {
  what: keyof Scoring;
  count: number;
  points: number;
}

/** What the score is made of, before the tier's bonus. */
export function scoreItems(run: Run): ScoreItem[] {
  const { mode, depth, tally, won } = run;
  const counts: Scoring = {
    win: won ? 1 : 0,
    floor: depth - 1,
    boss: tally.bosses,
    kill: tally.kills,
    gold: tally.gold,
    round: tally.rounds,
    room: tally.rooms,
    damage: siegeDamage(run),
  };
  const rules = rulesOf(mode);
  const scoring = (won ? undefined : rules.scoringShort) ?? rules.scoring;
  return (Object.entries(counts) as [keyof Scoring, number][])
    .map(([what, count]) => ({ what, count, points: count * scoring[what] }))
    .filter(({ points }) => points !== 0);
}

export function scoreOf(run: Run): number {
  const points = sum(scoreItems(run).map((item) => item.points));
  return Math.max(0, Math.round(points * (1 + SCORING.tierBonus * (run.tier - 1))));
}
