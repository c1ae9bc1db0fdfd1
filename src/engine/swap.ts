import { sum } from "es-toolkit";
import { type Content, type Item, lookUp } from "./content.js";
import { POTION, refuseToCarry } from "./pack.js";
import type { HeroState } from "./state.js";

const weightOfAll = (items: readonly Item[]): number => sum(items.map(({ weight }) => weight));

/** What the hero would miss least comes first. The gear in use comes first of all if the find replaces it. */
function inOrderOfParting(hero: HeroState, find: Item, content: Content): Item[] {
  const rank = ({ id, kind }: Item, place: number): number => {
    const inUse = (id === hero.wielded || id === hero.worn) && hero.pack.indexOf(id) === place;
    if (kind === "weapon" || kind === "armour") return inUse ? (kind === find.kind ? 1 : 4) : 0;
    return id === POTION ? 3 : 2;
  };
  const worth = ({ price, weight }: Item): number => (price ?? 0) / weight;
  return hero.pack
    .map((id, place) => ({ item: lookUp(content.items, id), place }))
    .filter(({ item }) => item.weight > 0 && item.kind !== "keepsake" && item.id !== find.id)
    .sort((a, b) => rank(a.item, a.place) - rank(b.item, b.place) || worth(a.item) - worth(b.item))
    .map(({ item }) => item);
}

/** What the hero would put down to carry a find that is too heavy. Null if it isn't, or if nothing would do. */
export function swapFor(hero: HeroState, item: string, content: Content): string[] | null {
  const refusal = refuseToCarry(hero, item, 1, content);
  if (refusal?.why !== "too-heavy") return null;
  const excess = refusal.carried + refusal.weight - refusal.limit;
  const dropped: Item[] = [];
  for (const next of inOrderOfParting(hero, lookUp(content.items, item), content)) {
    if (weightOfAll(dropped) < excess) dropped.push(next);
  }
  if (weightOfAll(dropped) < excess) return null;
  // A heavy thing late in the order may make a light one before it needless.
  for (let place = dropped.length - 1; place >= 0; place--) {
    if (weightOfAll(dropped.toSpliced(place, 1)) >= excess) dropped.splice(place, 1);
  }
  return dropped.map(({ id }) => id);
}
