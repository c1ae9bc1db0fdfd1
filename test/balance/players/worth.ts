import { sum } from "es-toolkit";
import type { Behaviour } from "../../../src/engine/behaviour.js";
import { type Content, type Item, lookUp } from "../../../src/engine/content.js";
import { STYLES, type Style } from "../../../src/engine/dungeon.js";
import { countOf } from "../../../src/engine/lists.js";
import { STYLE_STATS } from "../../../src/engine/perks.js";
import type { HeroState } from "../../../src/engine/state.js";

/** The planner's opinion of one point of each perk and trait, roughly in percent of a hero's strength. */
const PERK_WORTH: Record<string, number> = {
  physical: 7,
  magical: 8,
  ranged: 5,
  armour: 0.7,
  charges: 14,
  signatures: 15,
  stride: 9,
  spellRange: 2,
  carry: 0.2,
  haggle: 0.1,
  recovery: 1,
  senses: 0.1,
  potions: 2,
  thorns: 4,
  leech: 1,
  greed: 0.05,
  warded: 5,
  opener: 4,
  finisher: 15,
  fury: 3.5,
  steady: 9,
  momentum: 14,
  slam: 1,
  "last-stand": 8,
};
const BARE_REACH: Record<Style, number> = { physical: 1, magical: 3, ranged: 3 };
const REACH_WORTH: Record<Style, number> = { physical: 10, magical: 2, ranged: 1.5 };

/** How much more than others this hero gets from a style. */
function leaning(hero: HeroState, style: Style, content: Content): number {
  const signature = lookUp(content.abilities, lookUp(content.roles, hero.sheet.role).signature);
  return 1 + (hero.sheet.stats[STYLE_STATS[style]] - 12) * 0.04 + (signature.style === style ? 0.25 : 0);
}

export function perksWorth({ perks = {}, traits = [] }: Behaviour, hero: HeroState, content: Content): number {
  const points = [...Object.entries(perks), ...traits.map(({ behaviour, amount }) => [behaviour.id, amount] as const)];
  return sum(
    points.map(([perk, amount]) => {
      const style = STYLES.find((name) => name === perk);
      return amount * (PERK_WORTH[perk] ?? 0) * (style ? leaning(hero, style, content) : 1);
    }),
  );
}

export function isGear({ kind }: Item): boolean {
  return kind === "weapon" || kind === "armour" || kind === "trinket";
}

export function gearWorth(item: Item, hero: HeroState, content: Content): number {
  const { weapon } = item;
  if (!weapon) return perksWorth(item, hero, content);
  const { style, damage, reach } = weapon;
  const edge = damage * PERK_WORTH[style] + (reach - BARE_REACH[style]) * REACH_WORTH[style];
  return edge * leaning(hero, style, content) + perksWorth(item, hero, content);
}

/** What a piece of gear adds over what the hero now uses in its place. */
export function upgradeWorth(item: Item, hero: HeroState, content: Content): number {
  if (!isGear(item)) return 0;
  if (item.kind === "trinket") return hero.pack.includes(item.id) ? 0 : gearWorth(item, hero, content);
  const current = item.kind === "weapon" ? hero.wielded : hero.worn;
  return gearWorth(item, hero, content) - (current ? gearWorth(lookUp(content.items, current), hero, content) : 0);
}

/** The gear in the pack that does nothing there. */
export function spares(hero: HeroState, content: Content): Item[] {
  const inUse = ({ id, kind }: Item): boolean => kind === "trinket" || id === hero.wielded || id === hero.worn;
  const gear = hero.pack.map((id) => lookUp(content.items, id)).filter(isGear);
  return gear.filter((item) => !inUse(item) || countOf(hero.pack, item.id) > 1);
}
