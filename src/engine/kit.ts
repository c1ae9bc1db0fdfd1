import { leaveInRoom, POTION, refuseToCarry, stow, takeOut } from "./pack.js";
import type { HeroState } from "./state.js";
import type { World } from "./world.js";

/** A change to what a hero sets out with. */
export interface Kit {
  readonly items?: readonly string[];
  readonly relics?: readonly string[];
  /** What is left behind for it. */
  readonly gold?: number;
  readonly potions?: number;
}

export function packKit(world: World, hero: HeroState, { items = [], relics = [], gold = 0, potions = 0 }: Kit): void {
  world.run.gold = Math.max(0, world.run.gold - gold);
  for (let left = 0; left < potions && hero.pack.includes(POTION); left++) takeOut(hero, POTION);
  hero.relics.push(...relics);
  for (const item of items) {
    if (refuseToCarry(hero, item, 1, world.content)) leaveInRoom(world, item);
    else stow(world, hero, item);
  }
}
