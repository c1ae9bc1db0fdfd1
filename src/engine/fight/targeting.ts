import { minBy, sumBy } from "es-toolkit";
import type { Ability } from "../content.js";
import type { Style } from "../dungeon.js";
import {
  ALL_POINTS,
  distance,
  includes,
  neighbours,
  type Point,
  pathOf,
  pointOf,
  same,
  touches,
  type Way,
} from "../geometry.js";
import type { Character } from "./character.js";
import { damageOf } from "./damage.js";
import type { Hero } from "./hero.js";
import { AREAS, clearLine } from "./shapes.js";

/** Whom a hero's abilities reach, and from where. */

export const BASE_REACH: Record<Style, number> = { physical: 1, ranged: 3, magical: 3 };
const HARMFUL_CELL = 10_000;

export function reachOf(hero: Hero, { reach, style, further = 0 }: Ability): number {
  const weapon = hero.weapon?.weapon;
  const extension = weapon?.style === style ? Math.max(0, weapon.reach - BASE_REACH[style]) : 0;
  const base = typeof reach === "number" ? reach : BASE_REACH[style];
  return base + extension + further + (style === "magical" && typeof reach === "number" ? hero.perk("spellRange") : 0);
}

export function reaches(hero: Hero, ability: Ability, target: Point, from: Point = hero): boolean {
  const { arena } = hero;
  const away = distance(from, target);
  if (ability.area === "ring" && !ability.jumps) return touches(from, target);
  if (away > reachOf(hero, ability)) return false;
  if (ability.jumps) return neighbours(target).some((cell) => arena.isFree(cell) || same(cell, hero));
  const isClear = (cell: Point): boolean => arena.isClear(cell) || same(cell, hero);
  return ability.reach !== "line" || (away >= 2 && clearLine(from, target, isClear));
}

function serves(hero: Hero, ability: Ability, from: Point): boolean {
  return hero.arena.enemies.some((enemy) => reaches(hero, ability, enemy, from)) && hero.usesLeft(ability) > 0;
}

/** The usable abilities that reach an enemy from there. */
export function inReach(hero: Hero, from: Point): Ability[] {
  return hero.abilities.filter((ability) => serves(hero, ability, from));
}

export function canStrike(hero: Hero, from: Point = hero): boolean {
  return hero.abilities.some((ability) => serves(hero, ability, from));
}

/** The cells that an ability covers, the target's first. */
export function cellsOf(hero: Hero, ability: Ability, target: Point, from: Point = hero): Point[] {
  if (ability.area === "target") return [pointOf(target)];
  const reach = reachOf(hero, ability);
  const covers = (cell: Point): boolean => AREAS[ability.area](cell, from, target, reach) && !same(cell, target);
  return [pointOf(target), ...ALL_POINTS.filter(covers)];
}

export function victimsOf(hero: Hero, ability: Ability, target: Character, from: Point = hero): Character[] {
  const cells = cellsOf(hero, ability, target, from);
  return hero.opponents.filter((enemy) => includes(cells, enemy));
}

/** The announced damage that falls on someone standing there. It is for choosing a way, and never shown. */
export function threatAt(victim: Character, cell: Point): number {
  return sumBy(victim.arena.enemies, (enemy) => (enemy.threatens(victim, cell) ? damageOf(enemy.blowOn(victim)) : 0));
}

/** The way to a cell from which the ability reaches: none if it already does, else the safest of the shortest. */
export function approach(hero: Hero, ability: Ability, target: Point): Way | undefined {
  const harm = (way: Way): number => sumBy(pathOf(way), (cell) => (hero.avoids(cell) ? HARMFUL_CELL : 0));
  const spots = hero.moves.filter(({ to }) => reaches(hero, ability, target, to));
  if (spots[0]?.steps === 0) return spots[0];
  return minBy(spots, (way) => harm(way) + threatAt(hero, way.to) * 10 + way.steps);
}
