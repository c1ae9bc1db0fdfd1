import { minBy, sum } from "es-toolkit";
import type { Order } from "../../../src/engine/commands/registry.js";
import type { Ability } from "../../../src/engine/content.js";
import type { Arena } from "../../../src/engine/fight/arena.js";
import { damageOf } from "../../../src/engine/fight/damage.js";
import type { Enemy } from "../../../src/engine/fight/enemy.js";
import type { Hero } from "../../../src/engine/fight/hero.js";
import { blowWith, daringAt } from "../../../src/engine/fight/strike.js";
import { reaches, victimsOf } from "../../../src/engine/fight/targeting.js";
import { distance, includes, type Point, pointOf, same, waysFrom } from "../../../src/engine/geometry.js";
import type { Judge } from "./judgement.js";

export type Dodging = "when-it-pays" | "never" | "always";

/** A cell on which the hero could act. */
export interface Spot {
  readonly cell: Point;
  readonly steps: number;
  readonly daring: number;
  /** By enemy, the share of the hero's HP that its announced attack takes there. */
  readonly threats: readonly number[];
}

export interface Strike {
  readonly spot: Spot;
  readonly ability: Ability;
  readonly target: Enemy;
  /** Whether the roll decides a kill. */
  readonly chancy: boolean;
  /** A first guess, blind to most effects. The higher the better. */
  readonly promise: number;
}

interface Blow {
  readonly gain: number;
  /** The chance that it cancels the enemy's announced attack. */
  readonly stopped: number;
  readonly chancy: boolean;
}

const SHORTLIST = 4;
const NO_WAY = 25;

/** The announced damage that falls on a cell, which leaves out what is aimed at the hero. */
export function redAt(arena: Arena, hero: Hero, cell: Point): number {
  const covering = arena.enemies.filter((enemy) => !enemy.intent?.target && enemy.threatens(hero, cell));
  return sum(covering.map((enemy) => damageOf(enemy.blowOn(hero))));
}

/** One who always dodges acts only from the least red cells in reach. One who never does sees no gain in leaving red. */
export function spotsFor(arena: Arena, hero: Hero, dodging: Dodging): Spot[] {
  let { moves } = hero;
  if (dodging === "always") {
    const red = moves.map(({ to }) => redAt(arena, hero, to));
    moves = moves.filter((_, index) => red[index] === Math.min(...red));
  }
  const blows = arena.enemies.map((enemy) => damageOf(enemy.blowOn(hero)) / hero.maxHp);
  return moves.map(({ to, steps }) => {
    const threats = arena.enemies.map((enemy, index) => {
      const heeded = enemy.threatens(hero, to) || (dodging === "never" && enemy.threatens(hero));
      return heeded ? (blows[index] ?? 0) : 0;
    });
    return { cell: to, steps, daring: daringAt(hero, to), threats };
  });
}

/** The few strikes worth rehearsing: the most promising, and the best of each whose effects a first guess misses. */
export function shortlist(arena: Arena, hero: Hero, spots: readonly Spot[], judge: Judge): Strike[] {
  const usable = hero.abilities.filter((ability) => hero.usesLeft(ability) > 0);
  const strikes = usable.flatMap((ability) => strikesWith(ability, arena, hero, spots, judge));
  strikes.sort((a, b) => b.promise - a.promise);
  const kinds = new Set<string>();
  return strikes.filter(({ ability, target, spot }, rank) => {
    const kind = ability.cost === "signature" ? `${target.id} ${spot.steps > 0}` : ability.id;
    const first = !kinds.has(kind);
    kinds.add(kind);
    return rank < SHORTLIST || (first && (ability.traits !== undefined || rank < 3 * SHORTLIST));
  });
}

function strikesWith(ability: Ability, arena: Arena, hero: Hero, spots: readonly Spot[], judge: Judge): Strike[] {
  const { enemies, fight } = arena;
  const has = (kind: string): boolean => ability.traits?.some(({ behaviour }) => behaviour.id === kind) ?? false;
  const [stuns, pushes] = [has("stuns") || has("hexes"), has("pushes")];
  const blowOn = (enemy: Enemy, from: Point): Blow => {
    const [low, high] = ability.roll.map((roll) =>
      damageOf(blowWith(hero, ability, roll, daringAt(hero, from), enemy)),
    );
    const kills = Math.min(1, Math.max(0, (high - enemy.hp + 1) / (high - low + 1)));
    const saved = judge.rounds(enemy.hp) - (1 - kills) * judge.rounds(Math.max(1, enemy.hp - (low + high) / 2));
    const shoved = pushes && enemy.state.kind === "physical" && enemy.movable;
    const stopped = enemy.intent?.target || stuns || shoved ? 1 : kills;
    return { gain: (saved * (judge.pressure + judge.danger(enemy))) / 2, stopped, chancy: kills > 0 && kills < 1 };
  };
  // A blow is the same from every red cell, and from every other one.
  const known = new Map<number, Blow[]>();

  const strikes: Strike[] = [];
  for (const spot of spots) {
    const exposure = sum(spot.threats) + spot.steps * 0.001 - (includes(fight.loot, spot.cell) ? 0.02 : 0);
    for (const target of enemies) {
      if (!reaches(hero, ability, target, spot.cell)) continue;
      const blows = known.get(spot.daring) ?? enemies.map((enemy) => blowOn(enemy, spot.cell));
      known.set(spot.daring, blows);
      let [promise, chancy] = [-exposure, false];
      for (const victim of victimsOf(hero, ability, target, spot.cell)) {
        const index = enemies.indexOf(victim);
        const blow = blows[index];
        if (!blow) continue;
        promise += blow.gain + blow.stopped * (spot.threats[index] ?? 0);
        chancy ||= blow.chancy;
      }
      strikes.push({ spot, ability, target, chancy, promise });
      // A sweep hits the same enemies whichever of them is pressed.
      if (ability.area === "reach") break;
    }
  }
  return strikes;
}

/** The safest spot, and of those the nearest to the fight. */
export function refuge(arena: Arena, spots: readonly Spot[]): Spot | undefined {
  const gap = (cell: Point): number => Math.min(...arena.enemies.map((enemy) => distance(cell, enemy)));
  return minBy(spots, ({ cell, steps, threats }) => sum(threats) + gap(cell) * 0.002 + steps * 0.0001);
}

/** The steps from a cell to the nearest enemy, going round whatever is in the way. */
export function walksLeft(arena: Arena, hero: Hero): (cell: Point) => number {
  const ways = arena.enemies.flatMap((enemy) => waysFrom(enemy, (cell) => arena.isFree(cell) || same(cell, hero)));
  return (cell) => Math.min(NO_WAY, ...ways.filter(({ to }) => same(to, cell)).map(({ steps }) => steps));
}

export function stepTo({ cell, steps }: Spot): Order[] {
  return steps > 0 ? [{ verb: "step", ...pointOf(cell) }] : [];
}
