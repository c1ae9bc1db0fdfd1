import { sum } from "es-toolkit";
import type { Random } from "../random.js";
import { STATS } from "./character-sheet.js";

export const DICE_METHODS = ["4d6", "d20"] as const;
export type DiceMethod = (typeof DICE_METHODS)[number];

export function withoutLowest(dice: readonly number[]): number {
  return sum(dice) - Math.min(...dice);
}

export function rollStats(method: DiceMethod, random: Random): number[] {
  return STATS.map(() =>
    method === "d20" ? random.between(1, 20) : withoutLowest([1, 2, 3, 4].map(() => random.between(1, 6))),
  );
}
