import { type Content, lookUp } from "./content.js";
import { POTION } from "./pack.js";
import { atLeastOne, perkOf, statEffect } from "./perks.js";
import type { HeroState } from "./state.js";
import type { World } from "./world.js";

/** With haggling capped, the best price paid to one hero stays below the best price asked of another. */
const RESALE = 0.45;
const MAX_HAGGLE = 35;

export interface Shop {
  /** The merchant's id; null for the store. */
  keeper: string | null;
  /** An item id for each thing in stock. */
  wares: string[];
  /** What never runs out. */
  endless: readonly string[];
}

export function shopHere(world: World): Shop | null {
  if (world.room.kind === "s") return { keeper: null, wares: world.run.floor.wares, endless: [POTION] };
  const merchant = world.room.people?.find(({ id }) => lookUp(world.content.people, id).wares);
  return merchant ? { keeper: merchant.id, wares: merchant.wares, endless: [] } : null;
}

export function haggleOf(hero: HeroState, content: Content): number {
  const percent = statEffect(hero, "charisma", content.tuning.perPoint.price) + perkOf(hero, "haggle", content);
  return Math.min(MAX_HAGGLE, percent);
}

export function askingPrice(hero: HeroState, listPrice: number, content: Content): number {
  return atLeastOne(listPrice * (1 - haggleOf(hero, content) / 100));
}

export function buyPrice(hero: HeroState, item: string, content: Content): number {
  return askingPrice(hero, lookUp(content.items, item).price ?? 0, content);
}

/** Null for what no one will buy. */
export function sellPrice(hero: HeroState, item: string, content: Content): number | null {
  const { price } = lookUp(content.items, item);
  return price === null ? null : Math.floor(price * RESALE * (1 + haggleOf(hero, content) / 100));
}
