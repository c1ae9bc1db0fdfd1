import { type Content, lookUp } from "./content.js";
import { goldHere } from "./floor/hoards.js";
import { POTION } from "./pack.js";
import { atLeastOne, perkOf, statEffect } from "./perks.js";
import { upgradesLeft } from "./prizes.js";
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

/** A twist changes only the price of what can't be sold back, so that no floor pays for buying and selling. */
function markedUp(world: World, listPrice: number): number {
  return listPrice * (1 + (world.floorTwist?.markup ?? 0) / 100);
}

/** The store's relics and upgrades, with what each would cost this hero. A merchant has none. */
export function shelfFor(world: World, hero: HeroState): { id: string; price: number }[] {
  const { run, room, content } = world;
  const { shelf } = run.floor;
  if (!shelf || room.kind !== "s") return [];
  const { relicPrice, upgradePrice } = content.floorTuning.shelf;
  const priced = (id: string, base: number): { id: string; price: number } => ({
    id,
    price: askingPrice(hero, markedUp(world, goldHere(world, base)), content),
  });
  const upgrades = shelf.trained.includes(hero.seat) ? [] : upgradesLeft(world, hero).flat();
  // One a floor, in turn, so that the one that a hero wants comes round.
  const upgrade = upgrades[run.depth % upgrades.length];
  return [
    ...shelf.relics.filter((id) => !hero.relics.includes(id)).map((id) => priced(id, relicPrice)),
    ...(upgrade ? [priced(upgrade.id, upgradePrice)] : []),
  ];
}
