import { findGold, receive } from "../pack.js";
import { grant } from "../prizes.js";
import type { HeroState } from "../state.js";
import type { World } from "../world.js";

/** An amount of gold that is given for the first floor, as it stands on this one, or so many floors below it. */
export function goldHere(world: World, base: number, below = 0): number {
  return Math.round(base * (1 + world.content.tuning.growth.gold * (world.run.depth + below - 1)));
}

/** A relic goes to every hero who lacks it, so that a party needn't race for the room. */
export function claimHoard(world: World, finder: HeroState): void {
  const { gold, item, relic } = world.room.hoard ?? {};
  delete world.room.hoard;
  if (gold) findGold(world, gold, "gift");
  if (item) receive(world, finder, item);
  if (relic) for (const hero of world.run.heroes) if (!hero.relics.includes(relic)) grant(world, hero, relic, true);
}
