import { maxBy, mean, minBy } from "es-toolkit";
import { commandFor, type Order } from "./commands/registry.js";
import { Arena } from "./fight/arena.js";
import type { Hero } from "./fight/hero.js";
import { approach } from "./fight/targeting.js";
import { type Forecast, forecast } from "./forecast.js";
import { distance, type Point, pointOf } from "./geometry.js";
import { POTION } from "./pack.js";
import type { HeroState } from "./state.js";
import { isStalled, yetToAct } from "./waiting.js";
import type { World } from "./world.js";

/** Bounds one press's work when every person's hero has fallen. A round takes each hero a Command or two. */
const MOST_COMMANDS = 9;
/** The share of their HP below which a hero drinks. */
const THIRSTY = 0.35;
const DODGES_WEIGHED = 2;
const GUARD: Order = { verb: "guard" };

/** What a press is worth, where felling an enemy from full HP is 2. */
const WORTH = { death: -100, ownHp: -2, kill: 1, closingIn: 0.05, actionKept: 0.1, drink: 1.5 };

interface Plan {
  order: Order;
  /** Apart from what it costs the hero. */
  gain(foreseen: Forecast): number;
}

/** Forecasts are what it costs, so it weighs each ability against one enemy: the weakest that it can reach. */
function attacks(arena: Arena, hero: Hero): Plan[] {
  const foes = arena.enemies
    .filter(({ id, species }) => !species?.inert || id === arena.fight.charge)
    .sort((a, b) => a.hp - b.hp);
  const blows = hero.abilities.flatMap((ability): Plan[] => {
    const enemy = hero.usesLeft(ability) > 0 && foes.find((foe) => approach(hero, ability, foe));
    if (!enemy) return [];
    const gain: Plan["gain"] = ({ damage, kills }) =>
      Math.min(mean(damage ?? [0]), enemy.hp) / enemy.maxHp + (kills ? WORTH.kill : 0);
    return [{ order: { verb: "attack", target: enemy.id, ability: ability.id }, gain }];
  });
  const target = minBy(foes, (enemy) => distance(hero, enemy))?.id;
  return blows.length > 0 ? blows : [{ order: { verb: "attack", target }, gain: () => WORTH.closingIn }];
}

/** The few steps that the fewest announced attacks reach. */
function dodges({ enemies }: Arena, hero: Hero): Plan[] {
  const danger = (cell: Point): number =>
    enemies.filter((enemy) => enemy.threatens(hero, cell)).length + (hero.avoids(cell) ? 1 : 0);
  return hero.moves
    .map(({ to }) => pointOf(to))
    .filter((cell) => danger(cell) < danger(hero))
    .sort((a, b) => danger(a) - danger(b))
    .slice(0, DODGES_WEIGHED)
    .map((cell) => ({ order: { verb: "step", ...cell }, gain: ({ endsTurn }) => (endsTurn ? 0 : WORTH.actionKept) }));
}

/** It knows what a player is shown, and no more: each press's forecast. It spends potions, and nothing else. */
function fightOrder(world: World, seat: number): Order {
  const arena = new Arena(world);
  const hero = arena.hero(seat);
  const judged = (plans: readonly Plan[]): { order: Order; risk: number; worth: number }[] =>
    plans.flatMap(({ order, gain }) => {
      const foreseen = forecast(world, seat, order);
      if (!foreseen) return [];
      const { risk, fatal } = foreseen;
      const cost = (fatal || risk >= hero.hp ? WORTH.death : 0) + (WORTH.ownHp * risk) / hero.hp;
      return { order, risk, worth: gain(foreseen) + cost };
    });
  const thirsty = hero.hp < hero.maxHp * THIRSTY;
  const drink: Plan = { order: { verb: "use", item: POTION }, gain: () => (thirsty ? WORTH.drink : -WORTH.drink) };
  const blows = judged(attacks(arena, hero));
  const threatened = maxBy(blows, ({ worth }) => worth)?.risk !== 0;
  const defences = threatened ? [{ order: GUARD, gain: () => 0 }, ...dodges(arena, hero)] : [];
  const others = judged(thirsty || threatened ? [...defences, drink] : []);
  return maxBy([...blows, ...others], ({ worth }) => worth)?.order ?? GUARD;
}

function orderFor(world: World, { seat, offers }: HeroState): Order {
  return world.fight ? fightOrder(world, seat) : { verb: "boon", boon: offers[0]?.[0] ?? "" };
}

export function takeHelm(world: World, seat: number): void {
  const hero = world.findHero(seat);
  if (!hero?.autopilot) return;
  delete hero.autopilot;
  world.emit({ type: "affected", who: { seat }, by: "rule.helm" });
}

/** Plays for the heroes on autopilot. They go last, so that someone who comes back finds their turn still theirs. */
export function flyAutopilots(world: World): void {
  if (!world.run.heroes.some(({ autopilot }) => autopilot)) return;
  for (let played = 0; played < MOST_COMMANDS && !world.run.ending; played++) {
    const [hero] = yetToAct(world);
    if (!hero || !isStalled(world)) return;
    const command = commandFor(hero.seat, orderFor(world, hero));
    if (command.check(world)) return;
    command.execute(world);
  }
}
