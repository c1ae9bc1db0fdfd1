import { maxBy, mean, minBy } from "es-toolkit";
import { commandFor, type Order } from "./commands/registry.js";
import { Arena } from "./fight/arena.js";
import type { Hero } from "./fight/hero.js";
import { approach } from "./fight/targeting.js";
import { type Forecast, forecast } from "./forecast.js";
import { distance, pointOf } from "./geometry.js";
import { POTION } from "./pack.js";
import type { HeroState } from "./state.js";
import { isStalled, yetToAct } from "./waiting.js";
import type { World } from "./world.js";

/** Bounds one press's work when every person's hero has fallen. A round takes each hero a Command or two. */
const MOST_COMMANDS = 9;
/** The share of their HP below which a hero drinks. */
const THIRSTY = 0.35;

/** What a press is worth, where felling an enemy from full HP is 2. */
const WORTH = { death: -100, ownHp: -2, kill: 1, closingIn: 0.05, actionKept: 0.1, drink: 1.5 };

interface Plan {
  order: Order;
  /** Apart from what it costs the hero. */
  gain(foreseen: Forecast): number;
}

function attacks(arena: Arena, hero: Hero): Plan[] {
  const usable = hero.abilities.filter((ability) => hero.usesLeft(ability) > 0);
  const foes = arena.enemies.filter(({ id, species }) => !species?.inert || id === arena.fight.charge);
  const blows = foes.flatMap((enemy) =>
    usable
      .filter((ability) => approach(hero, ability, enemy))
      .map(
        ({ id }): Plan => ({
          order: { verb: "attack", target: enemy.id, ability: id },
          gain: ({ damage, kills }) => Math.min(mean(damage ?? [0]), enemy.hp) / enemy.maxHp + (kills ? WORTH.kill : 0),
        }),
      ),
  );
  const target = minBy(foes, (enemy) => distance(hero, enemy))?.id;
  return blows.length > 0 ? blows : [{ order: { verb: "attack", target }, gain: () => WORTH.closingIn }];
}

function dodges(hero: Hero): Plan[] {
  return hero.moves.map(({ to }) => ({
    order: { verb: "step", ...pointOf(to) },
    gain: ({ endsTurn }) => (endsTurn ? 0 : WORTH.actionKept),
  }));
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
  const plans = judged([...attacks(arena, hero), { order: { verb: "guard" }, gain: () => 0 }, drink]);
  const threatened = maxBy(plans, ({ worth }) => worth)?.risk !== 0;
  return maxBy([...plans, ...judged(threatened ? dodges(hero) : [])], ({ worth }) => worth)?.order ?? { verb: "guard" };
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
