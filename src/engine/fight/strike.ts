import type { Blow } from "../behaviour.js";
import type { Ability } from "../content.js";
import type { Hit } from "../events.js";
import type { Point } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import { atLeastOne, STYLE_STATS, statEffect } from "../perks.js";
import type { Range } from "../random.js";
import type { Character } from "./character.js";
import { inflict } from "./damage.js";
import type { Hero } from "./hero.js";
import { causeOf, extras, triggerWith } from "./hooks.js";
import { victimsOf } from "./targeting.js";

/** A hero's attack, and how hard it lands. */

/** The percent added to a blow struck from there. Only red cells count, not being aimed at. */
export function daringAt(hero: Hero, cell: Point): number {
  const { enemies, world } = hero.arena;
  return enemies.some((enemy) => !enemy.intent?.target && enemy.threatens(hero, cell))
    ? world.content.tuning.daring
    : 0;
}

function talentFor(hero: Hero, { style }: Ability): number {
  return 1 + statEffect(hero.state, STYLE_STATS[style], hero.arena.world.content.tuning.perPoint.damage) / 100;
}

/** The power of a blow, for any roll. */
function powerOf(hero: Hero, ability: Ability, daring: number, target?: Character): (roll: number) => number {
  const rank = ability.cost === "signature" ? hero.arena.world.rank - 1 : 0;
  const base = ability === hero.chosen ? hero.damage : hero.damageIn(ability.style);
  const { points, percent } = extras(hero, ability, target);
  const talent = talentFor(hero, ability);
  return (roll) => (base + roll + rank + points) * talent * (1 + (daring + percent) / 100);
}

export function blowWith(hero: Hero, ability: Ability, roll: number, daring: number, target: Character): Blow {
  return {
    cause: causeOf(hero, ability.ref),
    target,
    tool: ability,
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
  const hits: Hit[] = [];
  arena.world.emit({ type: "attacked", seat: state.seat, ability: tool.id, weapon: state.wielded, hits });
  pay(hero, tool);

  triggerWith(hero, tool, "beforeAttack", { tool, target, victims: [] });
  const victims = hero.isDead ? [] : victimsOf(hero, tool, target);
  for (const victim of victims) inflict(blowWith(hero, tool, arena.random.between(...tool.roll), daring, victim), hits);
  if (!hero.isDead) triggerWith(hero, tool, "afterAttack", { tool, target, victims });
  putAwaySpent(hero);
}

function pay({ stance, arena: { fight } }: Hero, { cost, style }: Ability): void {
  stance.acted = true;
  if (cost === "charge") stance.chargesSpent++;
  if (cost === "signature") stance.signaturesSpent++;
  if (!fight.styles.includes(style)) fight.styles.push(style);
}

/** So that the next press on an enemy still does something. */
function putAwaySpent(hero: Hero): void {
  const { state, chosen } = hero;
  if (hero.usesLeft(chosen) > 0) return;
  if (chosen.cost === "signature")
    state.readied[chosen.style] = orThrow(hero.abilitiesIn(chosen.style)[0], "ability").id;
  if (hero.usesLeft(hero.chosen) === 0) state.style = "physical";
}
