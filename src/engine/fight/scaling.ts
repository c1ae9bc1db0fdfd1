import { sum } from "es-toolkit";
import { scaleOf } from "../perks.js";
import type { World } from "../world.js";

/** The entry for a count from 1; the last one holds from there on. */
export function stepped(table: readonly number[], count: number): number {
  return table[Math.min(count, table.length) - 1] ?? 0;
}

/**
 * Enemy HP and the heroes' hits both follow the party's mean level, while enemy hits follow the level of whoever
 * takes them. So a level 0 hero beside a level 30 one hits as hard and lasts as long.
 */
export function partyScale({ run }: World): number {
  return sum(run.heroes.map(scaleOf)) / run.heroes.length;
}

export function depthGrowth({ run, content }: World, what: "hp" | "damage" | "gold"): number {
  return 1 + content.tuning.growth[what] * (run.depth - 1);
}

export function enemyGrowth(world: World, what: "hp" | "damage"): number {
  const { run, mode, content } = world;
  const { toughness, tier } = content.tuning;
  const challenge = (1 + tier[what] * (run.tier - 1)) * (mode.enemyFactor?.(content)[what] ?? 1);
  return depthGrowth(world, what) * stepped(toughness[what], run.depth) * challenge;
}

/** The multiplier on enemy HP for the party's size. */
export function crowdFactor({ run, content }: World): number {
  const { hp, companionHp } = content.tuning.party;
  return stepped(hp, run.heroes.length) * (1 + (companionHp * run.companions.length) / run.heroes.length);
}
