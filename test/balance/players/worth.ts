import { type Content, type Item, lookUp } from "../../../src/engine/content.js";
import { countOf } from "../../../src/engine/lists.js";
import type { HeroState } from "../../../src/engine/state.js";
import type { Appraiser } from "./appraisal.js";

/** A gain smaller than this isn't worth the presses. */
const TRIFLE = 0.5;

export function isGear({ kind }: Item): boolean {
  return kind === "weapon" || kind === "armour" || kind === "trinket";
}

/** What a piece of gear adds over what the hero now uses in its place; 0 if nothing to speak of. */
export function gearGain(item: Item, hero: HeroState, appraiser: Appraiser): number {
  if (!isGear(item) || (item.kind === "trinket" && hero.pack.includes(item.id))) return 0;
  const current = item.kind === "trinket" ? null : item.kind === "weapon" ? hero.wielded : hero.worn;
  const gain = appraiser.worth(hero, item.id) - (current ? appraiser.worth(hero, current) : 0);
  return gain > TRIFLE ? gain : 0;
}

/** The gear in the pack that does nothing there. */
export function spares(hero: HeroState, content: Content): Item[] {
  const inUse = ({ id, kind }: Item): boolean => kind === "trinket" || id === hero.wielded || id === hero.worn;
  const gear = hero.pack.map((id) => lookUp(content.items, id)).filter(isGear);
  return gear.filter((item) => !inUse(item) || countOf(hero.pack, item.id) > 1);
}
