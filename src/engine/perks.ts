import { uniq } from "es-toolkit";
import { type Held, once, type Perks, perkIn, unfold } from "./behaviour.js";
import { type Content, lookUp } from "./content.js";
import type { Style } from "./dungeon.js";
import type { Mark } from "./floor/floor-content.js";
import { maxHpAt, type Stat } from "./sheet/character-sheet.js";
import type { HeroState } from "./state.js";

export const STYLE_STATS: Record<Style, Stat> = { physical: "strength", magical: "intelligence", ranged: "dexterity" };

export function marksOf(hero: HeroState, content: Content): Mark[] {
  return Object.keys(hero.marks ?? {}).map((id) => lookUp(content.marks, id));
}

/** Armour counts while worn, a weapon while wielded, and each kind of trinket once while carried. */
export function belongingsOf(hero: HeroState, content: Content): Held[] {
  const { race, role, job } = hero.sheet;
  const gear = uniq(hero.pack)
    .map((id) => lookUp(content.items, id))
    .filter((item) => item.kind === "trinket" || item.id === hero.worn || item.id === hero.wielded);
  return [
    ...[lookUp(content.races, race), lookUp(content.roles, role), lookUp(content.jobs, job), ...gear].map(once),
    ...Object.entries(hero.boons).map(([id, amount]) => ({ behaviour: lookUp(content.boons, id), amount })),
    ...hero.upgrades.map((id) => once(lookUp(content.upgrades, id))),
    ...hero.relics.map((id) => once(lookUp(content.relics, id))),
    ...marksOf(hero, content).map(once),
  ];
}

export function perkOf(hero: HeroState, perk: keyof Perks, content: Content): number {
  return perkIn(unfold(belongingsOf(hero, content)), perk);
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
