import { maxBy, sum } from "es-toolkit";
import type { Order } from "../../../src/engine/commands/registry.js";
import { Arena } from "../../../src/engine/fight/arena.js";
import { type Forecast, forecast } from "../../../src/engine/forecast.js";
import { pointOf } from "../../../src/engine/geometry.js";
import type { World } from "../../../src/engine/world.js";
import { DRINK, firstAllowed, healthOf, valued } from "./player.js";

const LOW_HEALTH = 0.35;

/** Damage dealt less damage risked, with a kill counted twice over. */
function appeal({ damage, kills, risk }: Forecast, targetHp: number): number {
  const dealt = damage ? Math.min(targetHp, sum(damage) / 2) : 0;
  return valued(dealt * (kills ? 2 : 1) - risk, "a forecast");
}

/** Takes the best forecast of any ability on any enemy. It heeds a death warning, and plans nothing. */
export function followForecast(view: World, seat: number): Order[] {
  const arena = new Arena(view);
  const hero = arena.hero(seat);
  if (!arena.waiting.includes(hero)) return [];
  const drink = firstAllowed(view, seat, [DRINK]);
  if (drink && healthOf(hero.state) <= LOW_HEALTH) return [drink];

  const attacks = hero.abilities.flatMap(({ id: ability }) =>
    arena.enemies.flatMap(({ id: target, hp }) => {
      const order: Order = { verb: "attack", target, ability };
      const seen = forecast(view, seat, order);
      return seen ? [{ order, seen, appeal: appeal(seen, hp) }] : [];
    }),
  );
  const survivable = attacks.filter(({ seen }) => !seen.fatal);
  const blows = survivable.filter(({ seen }) => seen.damage);
  const best = maxBy(blows.length > 0 ? blows : survivable, ({ appeal }) => appeal);
  if (best) return [best.order];

  const steps = hero.moves.slice(1).map(({ to }): Order => ({ verb: "step", ...pointOf(to) }));
  const escapes: Order[] = [...(attacks.length > 0 && drink ? [drink] : []), ...steps, { verb: "guard" }];
  const wayOut = escapes.find((order) => {
    const seen = forecast(view, seat, order);
    return seen && (order.verb === "step" ? seen.risk < hero.hp : !seen.fatal);
  });
  return [wayOut ?? attacks[0]?.order ?? { verb: "guard" }];
}
