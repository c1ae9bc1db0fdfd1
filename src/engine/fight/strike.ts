import type { Blow } from "../behaviour.js";
import type { Ability } from "../content.js";
import type { Hit } from "../events.js";
import { includes, type Point } from "../geometry.js";
import { atLeastOne, STYLE_STATS, statEffect } from "../perks.js";
import type { Range } from "../random.js";
import type { Character } from "./character.js";
import { inflict } from "./damage.js";
import type { Hero } from "./hero.js";
import { causeOf, extras, triggerWith } from "./hooks.js";
import { putAwaySpent } from "./readying.js";
import { cellsOf } from "./targeting.js";

/** A hero's attack, and how hard it lands. */

/** Only announced cells count, not being aimed at. */
export function isRed(hero: Character, cell: Point = hero): boolean {
  return hero.arena.enemies.some((enemy) => !enemy.intent?.target && enemy.threatens(hero, cell));
}

/** The percent added to a blow struck from there. */
export function daringAt(hero: Hero, cell: Point): number {
  return isRed(hero, cell) ? Math.max(0, hero.arena.world.content.tuning.daring + hero.perk("daring")) : 0;
}

function talentFor(hero: Hero, { style }: Ability): number {
  return 1 + statEffect(hero.state, STYLE_STATS[style], hero.arena.world.content.tuning.perPoint.damage) / 100;
}

/** The power of a blow, for any roll. */
function powerOf(hero: Hero, ability: Ability, daring: number, target?: Character): (roll: number) => number {
  const rank = ability.cost === "signature" ? hero.arena.world.rank - 1 : 0;
  const base = ability.id === hero.chosen.id ? hero.damage : hero.damageIn(ability.style);
  const { points, percent } = extras(hero, ability, target);
  const talent = talentFor(hero, ability);
  return (roll) => (base + roll + rank + points) * talent * (1 + (daring + percent) / 100);
}

export function blowWith(hero: Hero, ability: Ability, roll: number, daring: number, target: Character): Blow {
  return {
    cause: causeOf(hero, ability.ref),
    target,
    tool: ability,
    daring: daring > 0,
    power: powerOf(hero, ability, daring, target)(roll),
  };
}

/** What an ability deals as things stand, from outside the red and to no enemy in particular. */
export function usualDamage(hero: Hero, ability: Ability): Range {
  const power = powerOf(hero, ability, 0);
  const damage = (roll: number): number => atLeastOne(power(roll) * hero.arena.fight.scale);
  return [damage(ability.roll[0]), damage(ability.roll[1])];
}

/** Strikes with the chosen ability, from where the hero stands. */
export function strike(hero: Hero, target: Character): void {
  const { arena, state, chosen: tool } = hero;
  // Settled first, as the strike itself can move the hero or clear the cell.
  const daring = daringAt(hero, hero);
  pay(hero, tool);

  triggerWith(hero, tool, "beforeAttack", { tool, target, victims: [], cells: [] });
  const hits: Hit[] = [];
  arena.world.emit({ type: "attacked", seat: state.seat, ability: tool.id, weapon: state.wielded, hits });
  const cells = cellsOf(hero, tool, target);
  const victims = hero.isDead ? [] : hero.opponents.filter((enemy) => includes(cells, enemy));
  // One roll for all, so that a forecast's cost doesn't multiply with the victims.
  const roll = arena.random.between(...tool.roll);
  for (const victim of victims) inflict(blowWith(hero, tool, roll, daring, victim), hits);
  if (!hero.isDead) triggerWith(hero, tool, "afterAttack", { tool, target, victims, cells });
  putAwaySpent(hero);
}

function pay({ stance, arena: { fight } }: Hero, { cost, style }: Ability): void {
  stance.acted = true;
  if (cost === "charge") stance.chargesSpent++;
  if (cost === "signature") stance.signaturesSpent++;
  if (!fight.styles.includes(style)) fight.styles.push(style);
}
