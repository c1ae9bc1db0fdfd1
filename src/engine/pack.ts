import { maxBy, sum } from "es-toolkit";
import { type Content, type Item, lookUp } from "./content.js";
import { countOf, removeOne } from "./lists.js";
import { perkOf } from "./perks.js";
import type { Refusal } from "./refusals.js";
import type { HeroState } from "./state.js";
import type { World } from "./world.js";

export const POTION = "potion";
export const KEY = "key";
export const MAX_AMOUNT = 99;
const BASE_CARRY = 10;

export function weightOf(hero: HeroState, content: Content): number {
  return sum(hero.pack.map((id) => lookUp(content.items, id).weight));
}

/** Only races, jobs and boons raise the limits, so putting something down can never overload a pack. */
export function carryLimit(hero: HeroState, content: Content): number {
  return BASE_CARRY + hero.sheet.stats.strength + perkOf(hero, "carry", content);
}

export function potionCap(hero: HeroState, content: Content): number {
  return content.tuning.potionCap + perkOf(hero, "potions", content);
}

export function potionsOf(hero: HeroState): number {
  return countOf(hero.pack, POTION);
}

export function refuseAmount(amount: number): Refusal | null {
  const fits = Number.isInteger(amount) && amount >= 1 && amount <= MAX_AMOUNT;
  return fits ? null : { why: "bad-amount", amount, most: MAX_AMOUNT };
}

export function refuseToCarry(hero: HeroState, item: string, amount: number, content: Content): Refusal | null {
  if (item === POTION && potionsOf(hero) + amount > potionCap(hero, content)) {
    return { why: "potion-cap", have: potionsOf(hero), cap: potionCap(hero, content) };
  }
  const weight = lookUp(content.items, item).weight * amount;
  const [carried, limit] = [weightOf(hero, content), carryLimit(hero, content)];
  return weight > 0 && carried + weight > limit ? { why: "too-heavy", item, amount, weight, carried, limit } : null;
}

export function refuseUnlessCarried(hero: HeroState, item: string, amount: number): Refusal | null {
  if (item === KEY) return { why: "party-keys" };
  const have = countOf(hero.pack, item);
  if (have === 0) return { why: "not-carried", item };
  return have < amount ? { why: "too-few", item, have, amount } : null;
}

/** Keys go to the party. A weapon goes into empty hands, and armour onto a bare back. */
export function stow(world: World, hero: HeroState, item: string): void {
  if (item === KEY) {
    world.run.keys++;
    return;
  }
  hero.pack.push(item);
  const { kind } = lookUp(world.content.items, item);
  if (kind === "weapon") hero.wielded ??= item;
  if (kind === "armour") hero.worn ??= item;
}

/** The hero's weapon or armour, whichever this is. */
export function rivalOf(hero: HeroState, { kind }: Item, content: Content): Item | undefined {
  const id = (kind === "weapon" && hero.wielded) || (kind === "armour" && hero.worn);
  return id ? lookUp(content.items, id) : undefined;
}

/** Better in some way and worse in none, so that there is nothing to weigh up. */
export function outdoes(item: Item, other: Item): boolean {
  if (item.kind !== other.kind || item.weapon?.style !== other.weapon?.style || other.traits?.length) return false;
  const figures = ({ weapon, perks }: Item): Record<string, number> => ({
    ...perks,
    damage: weapon?.damage ?? 0,
    reach: weapon?.reach ?? 0,
  });
  const [ours, theirs] = [figures(item), figures(other)];
  const gains = Object.keys({ ...ours, ...theirs }).map((key) => (ours[key] ?? 0) - (theirs[key] ?? 0));
  return gains.every((gain) => gain >= 0) && gains.some((gain) => gain > 0);
}

export function takeUp(world: World, hero: HeroState, { id, weapon }: Item): void {
  hero[weapon ? "wielded" : "worn"] = id;
  world.emit({ type: "handled", seat: hero.seat, item: id, how: weapon ? "wielded" : "wore" });
}

/** Gear just come by takes the place of any that it outdoes. */
export function takeUpIfBetter(world: World, hero: HeroState, id: string): void {
  const item = lookUp(world.content.items, id);
  const rival = rivalOf(hero, item, world.content);
  if (rival && outdoes(item, rival)) takeUp(world, hero, item);
}

export function takeOut(hero: HeroState, item: string): void {
  removeOne(hero.pack, item);
  if (hero.pack.includes(item)) return;
  if (hero.wielded === item) hero.wielded = null;
  if (hero.worn === item) hero.worn = null;
  if (hero.heirloom === item) hero.heirloom = null;
}

/** The dearest spare takes the place of a weapon or armour that has gone. */
export function takeUpSpare(world: World, hero: HeroState, gone: string): void {
  const { content } = world;
  const item = lookUp(content.items, gone);
  if ((item.kind !== "weapon" && item.kind !== "armour") || rivalOf(hero, item, content)) return;
  const spares = hero.pack.map((id) => lookUp(content.items, id)).filter(({ kind }) => kind === item.kind);
  const spare = maxBy(spares, ({ price }) => price ?? 0);
  if (spare) takeUp(world, hero, spare);
}

export function leaveInRoom(world: World, item: string): void {
  world.room.items = [...(world.room.items ?? []), item];
}

/** Takes what can be carried, and leaves the rest in the room. */
export function receive(world: World, hero: HeroState, item: string): void {
  const refusal = refuseToCarry(hero, item, 1, world.content);
  if (refusal) leaveInRoom(world, item);
  else stow(world, hero, item);
  const left = refusal && (refusal.why === "potion-cap" ? "potion-cap" : "too-heavy");
  world.emit({ type: "found", seat: hero.seat, item, left });
  if (!refusal) takeUpIfBetter(world, hero, item);
}

/** Gold that the dungeon gives up, which counts toward the score. */
export function findGold(world: World, base: number, by: "pile" | "spoils" | "gift"): void {
  const greed = Math.max(...world.run.heroes.map((hero) => perkOf(hero, "greed", world.content)));
  const amount = by === "gift" ? base : Math.round(base * (1 + greed / 100));
  world.addGold(amount);
  world.run.tally.gold += amount;
  world.emit({ type: "gold", amount, by });
}

export function canBeHeirloom(item: string, content: Content): boolean {
  return ["weapon", "armour", "trinket"].includes(lookUp(content.items, item).kind);
}

/** The hero's own choice, or else the dearest gear that they carry. */
export function heirloomOf(hero: HeroState, content: Content): string | null {
  const price = (id: string): number => lookUp(content.items, id).price ?? 0;
  const gear = hero.pack.filter((id) => canBeHeirloom(id, content)).sort((a, b) => price(b) - price(a));
  return hero.heirloom ?? gear[0] ?? null;
}
