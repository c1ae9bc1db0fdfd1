import type { Item } from "../content.js";
import { KEY, POTION } from "../pack.js";
import type { Random } from "../random.js";
import type { HeroState } from "../state.js";
import type { World } from "../world.js";
import type { Hoard, WayDown } from "./floor-state.js";
import { goldHere } from "./hoards.js";
import { fittingRelic } from "./relic-draw.js";
import { itemsAt } from "./stock.js";

const WORN: readonly Item["kind"][] = ["armour", "trinket"];

function mildPrize(world: World, random: Random): Hoard {
  return random.pick([{ gold: goldHere(world, world.content.floorTuning.mildGold) }, { item: POTION }, { item: KEY }]);
}

function harshPrize(world: World, hero: HeroState, random: Random): Hoard {
  const { content, run } = world;
  const relic = random.chance(content.floorTuning.harshRelic) && fittingRelic(world, hero, random);
  if (relic) return { relic };
  const item = random.pick(itemsAt(content, run.depth + 3, WORN));
  return { item, gold: goldHere(world, content.floorTuning.mildGold) };
}

/** A mild way with a small prize, then a harsh one with a large. Neither repeats this floor's twist. */
export function waysDown(world: World, hero: HeroState, random: Random): WayDown[] {
  const { floor, locked = [] } = world.run;
  const twists = [...world.content.floorTwists.values()].filter(
    ({ id, ref }) => id !== floor.way?.twist && !locked.includes(ref),
  );
  return [
    { twist: random.pick(twists.filter(({ harsh }) => !harsh)).id, prize: mildPrize(world, random) },
    { twist: random.pick(twists.filter(({ harsh }) => harsh)).id, prize: harshPrize(world, hero, random) },
  ];
}
