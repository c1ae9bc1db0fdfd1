import { minBy, sum } from "es-toolkit";
import type { Order } from "../../../src/engine/commands/registry.js";
import type { Ability } from "../../../src/engine/content.js";
import type { Arena } from "../../../src/engine/fight/arena.js";
import { damageOf } from "../../../src/engine/fight/damage.js";
import type { Enemy } from "../../../src/engine/fight/enemy.js";
import type { Hero } from "../../../src/engine/fight/hero.js";
import { AREAS } from "../../../src/engine/fight/shapes.js";
import { blowWith, daringAt } from "../../../src/engine/fight/strike.js";
import { reaches, reachOf } from "../../../src/engine/fight/targeting.js";
import { distance, includes, type Point, pointOf, same, type Way, waysFrom } from "../../../src/engine/geometry.js";
import type { Judge } from "./judgement.js";

export type Dodging = "when-it-pays" | "never" | "always";

/** A cell on which the hero could act. */
export interface Spot {
  readonly way: Way;
  readonly daring: number;
  /** By enemy, the share of the hero's HP that its announced attack takes there. */
  readonly threats: readonly number[];
  /** A first guess at all that standing there costs. */
  readonly exposure: number;
}

export interface Strike {
  readonly spot: Spot;
  readonly ability: Ability;
  readonly target: Enemy;
  /** Whether the roll decides a kill. */
  readonly chancy: boolean;
  /** A first guess, blind to all but plain damage. It only decides what is rehearsed. The higher the better. */
  readonly promise: number;
}

interface Blow {
  readonly gain: number;
  /** The chance that it cancels the enemy's announced attack. */
  readonly stopped: number;
  readonly chancy: boolean;
}

const NO_WAY = 25;
const HARMFUL_CELL = 0.12;
const LOOT = 0.02;

/** The announced damage that falls on a cell, which leaves out what is aimed at the hero. */
export function redAt(arena: Arena, hero: Hero, cell: Point): number {
  const covering = arena.enemies.filter((enemy) => !enemy.intent?.target && enemy.threatens(hero, cell));
  return sum(covering.map((enemy) => damageOf(enemy.blowOn(hero))));
}

/** One who always dodges acts only from the least red cells in reach. One who never does sees no gain in leaving red. */
export function spotsFor(arena: Arena, hero: Hero, dodging: Dodging): Spot[] {
  const { enemies, fight } = arena;
  let { moves } = hero;
  if (dodging === "always") {
    const red = moves.map(({ to }) => redAt(arena, hero, to));
    moves = moves.filter((_, index) => red[index] === Math.min(...red));
  }
  const blows = enemies.map((enemy) => (enemy.intent ? damageOf(enemy.blowOn(hero)) / hero.maxHp : 0));
  const harm = (way: Way | null): number => (way?.before ? Number(hero.avoids(way.to)) + harm(way.before) : 0);
  return moves.map((way) => {
    const threats = enemies.map((enemy, index) => {
      const heeded = enemy.threatens(hero, way.to) || (dodging === "never" && enemy.threatens(hero));
      return heeded ? (blows[index] ?? 0) : 0;
    });
    const ground = HARMFUL_CELL * (way.steps > 0 ? harm(way) : Number(hero.avoids(way.to)));
    const exposure = sum(threats) + ground + way.steps * 0.001 - (includes(fight.loot, way.to) ? LOOT : 0);
    return { way, daring: daringAt(hero, way.to), threats, exposure };
  });
}

/** Every strike that the hero could make this turn, the most promising first. */
export function strikesFor(arena: Arena, hero: Hero, spots: readonly Spot[], judge: Judge): Strike[] {
  const usable = hero.abilities.filter((ability) => hero.usesLeft(ability) > 0);
  const strikes: Strike[] = [];
  for (const ability of usable) strikes.push(...strikesWith(ability, arena.enemies, hero, spots, judge));
  return strikes.sort((a, b) => b.promise - a.promise);
}

function strikesWith(ability: Ability, enemies: Enemy[], hero: Hero, spots: readonly Spot[], judge: Judge): Strike[] {
  const ranges: number[][] = [];
  const blowOn = (index: number, daring: number): Blow => {
    const enemy = enemies[index];
    ranges[index] ??= ability.roll.map((roll) => damageOf(blowWith(hero, ability, roll, 0, enemy)));
    const [low, high] = [ranges[index][0] * (1 + daring / 100), ranges[index][1] * (1 + daring / 100)];
    const kills = Math.min(1, Math.max(0, (high - enemy.hp + 1) / (high - low + 1)));
    const saved = judge.rounds(enemy.hp) - (1 - kills) * judge.rounds(Math.max(1, enemy.hp - (low + high) / 2));
    const stopped = enemy.spoilable ? 1 : kills;
    return { gain: saved * judge.urgency(enemy), stopped, chancy: kills > 0 && kills < 1 };
  };
  // A blow is the same from every red cell, and from every other one.
  const [fromRed, fromSafety]: Blow[][] = [[], []];

  const [covers, reach] = [AREAS[ability.area], reachOf(hero, ability)];
  const strikes: Strike[] = [];
  for (const spot of spots) {
    const blows = spot.daring ? fromRed : fromSafety;
    for (const target of enemies) {
      if (!reaches(hero, ability, target, spot.way.to)) continue;
      let promise = -spot.exposure;
      let chancy = false;
      for (let index = 0; index < enemies.length; index++) {
        if (enemies[index] !== target && !covers(enemies[index], spot.way.to, target, reach)) continue;
        blows[index] ??= blowOn(index, spot.daring);
        promise += blows[index].gain + blows[index].stopped * spot.threats[index];
        chancy ||= blows[index].chancy;
      }
      strikes.push({ spot, ability, target, chancy, promise });
    }
  }
  return strikes;
}

/** The safest spot, and of those the nearest to the fight. */
export function refuge({ enemies }: Arena, spots: readonly Spot[]): Spot | undefined {
  const gap = (cell: Point): number => Math.min(NO_WAY, ...enemies.map((enemy) => distance(cell, enemy)));
  return minBy(spots, ({ way, exposure }) => exposure + gap(way.to) * 0.002);
}

/** The steps from a cell to the nearest of these enemies, going round whatever is in the way. */
export function walksLeft(arena: Arena, hero: Hero, enemies: readonly Enemy[]): (cell: Point) => number {
  const ways = enemies.flatMap((enemy) => waysFrom(enemy, (cell) => arena.isFree(cell) || same(cell, hero)));
  return (cell) => {
    const walks = ways.filter(({ to }) => same(to, cell)).map(({ steps }) => steps);
    return Math.min(NO_WAY, ...(walks.length > 0 ? walks : enemies.map((enemy) => 5 + distance(cell, enemy))));
  };
}

export function stepTo({ way }: Spot): Order[] {
  return way.steps > 0 ? [{ verb: "step", ...pointOf(way.to) }] : [];
}
