import { present } from "../lists.js";
import { Random, type Range } from "../random.js";
import { workingCopy } from "../turn.js";
import type { World } from "../world.js";
import { Arena } from "./arena.js";
import type { Enemy } from "./enemy.js";
import type { Hero } from "./hero.js";
import { enemiesBeaten, walk } from "./rounds.js";

export interface Forecast {
  damage: Range;
  /** Even with the worst roll. */
  kills: boolean;
  /** The most HP that the announced attacks can then take from the hero. */
  risk: number;
  /** Whether that is all that they have. */
  fatal: boolean;
}

/** Rolls the lowest every time, so a forecast is a promise, and tells nothing of the real dice. */
class WorstLuck extends Random {
  override between(min: number): number {
    return min;
  }
}

/** What pressing an enemy would do, closing in included, found by trying it. Null if it is out of reach. */
export function forecast(world: World, hero: Hero, enemy: Enemy): Forecast | null {
  const way = hero.approach(enemy, hero.chosen);
  if (!way) return null;
  const arena = new Arena(workingCopy(world.run, world.content, world.now), new WorstLuck([]));
  const double = arena.hero(hero.state.seat);
  const target = present(
    arena.enemies.find(({ id }) => id === enemy.id),
    "target",
  );
  walk(arena, double, way);
  const damage = double.damageRange(double.chosen, target);
  double.attack(target);
  const risk = enemiesBeaten(arena) ? 0 : Math.max(0, double.threatAt(double) - double.fighter.ward);
  return { damage, kills: target.isDead, risk, fatal: risk >= double.hp };
}
