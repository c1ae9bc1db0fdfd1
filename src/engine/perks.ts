import { type Content, lookUp, type Perks } from "./content.js";
import type { Style } from "./dungeon.js";
import { distinct } from "./lists.js";
import { maxHpAt, type Stat } from "./sheet/character-sheet.js";
import type { HeroState } from "./state.js";

const NO_PERKS: Readonly<Perks> = {
  physical: 0,
  magical: 0,
  ranged: 0,
  armour: 0,
  charges: 0,
  signatures: 0,
  stride: 0,
  spellRange: 0,
  carry: 0,
  haggle: 0,
  recovery: 0,
  sight: 0,
  potions: 0,
  thorns: 0,
  leech: 0,
  greed: 0,
  ward: 0,
  opener: 0,
  finisher: 0,
  fury: 0,
  steady: 0,
  momentum: 0,
  slam: 0,
  lastStand: 0,
};

export const STYLE_STATS: Record<Style, Stat> = { physical: "strength", magical: "intelligence", ranged: "dexterity" };

function add(total: Perks, perks: Partial<Perks> = {}, times = 1): void {
  for (const perk in perks) total[perk as keyof Perks] += (perks[perk as keyof Perks] ?? 0) * times;
}

/** Armour counts while worn, a weapon while wielded, and each kind of trinket once while carried. */
export function perksOf(hero: HeroState, content: Content): Perks {
  const gear = distinct(hero.pack)
    .map((id) => lookUp(content.items, id))
    .filter((item) => item.kind === "trinket" || item.id === hero.worn || item.id === hero.wielded);
  const total = { ...NO_PERKS };
  for (const id in hero.boons) add(total, lookUp(content.boons, id).perks, hero.boons[id]);
  for (const { perks } of [lookUp(content.races, hero.sheet.race), lookUp(content.jobs, hero.sheet.job), ...gear])
    add(total, perks);
  return total;
}

/** What a stat adds or takes, in percent. */
export function statEffect(hero: HeroState, stat: Stat, perPoint: number): number {
  return (hero.sheet.stats[stat] - 10) * perPoint;
}

export function maxHpOf(hero: HeroState): number {
  return maxHpAt(hero.sheet.level);
}

/** The factor by which both sides' numbers follow a hero's level. */
export function scaleOf(hero: HeroState): number {
  return maxHpOf(hero) / 10;
}

export function atLeastOne(amount: number): number {
  return Math.max(1, Math.round(amount));
}

/** Heals a percentage of max HP, more with Wisdom, and returns the HP gained. */
export function healShare(hero: HeroState, percent: number, content: Content): number {
  const share = (percent / 100) * (1 + statEffect(hero, "wisdom", content.tuning.perPoint.healing) / 100);
  const gained = Math.min(maxHpOf(hero) - hero.hp, atLeastOne(maxHpOf(hero) * share));
  hero.hp += gained;
  return gained;
}
