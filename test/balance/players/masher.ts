import type { Order } from "../../../src/engine/commands/registry.js";
import type { World } from "../../../src/engine/world.js";
import { Chart, second, walkTo } from "./chart.js";
import { DRINK, firstAllowed, healthOf } from "./player.js";

const LOW_HEALTH = 0.35;

/** Walks to the nearest unseen room, takes the finish when it can, strikes the nearest enemy and drinks when low. */
export function masher(view: World, seat: number): Order[] {
  const hero = view.hero(seat);
  const order =
    firstAllowed(view, seat, [
      ...(hero.offers[0] ?? []).map((boon): Order => ({ verb: "boon", boon })),
      ...(healthOf(hero) <= LOW_HEALTH ? [DRINK] : []),
      { verb: "attack" },
      { verb: "guard" },
    ]) ?? (view.phase === "maze" ? wander(view, seat) : undefined);
  return order ? [order] : [];
}

function wander(view: World, seat: number): Order | undefined {
  if (view.run.proposal || view.run.heroes[0]?.seat !== seat) return second(view, seat);
  const chart = new Chart(view);
  const [nearest] = chart.unexplored;
  const canLeave = view.run.keys > 0 && chart.find("f") && !chart.bossAhead;
  return nearest && !canLeave ? walkTo(nearest) : chart.leave();
}
