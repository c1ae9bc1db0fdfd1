import type { Effect } from "../content.js";
import {
  ALL_POINTS,
  distance,
  heading,
  includes,
  neighbours,
  type Point,
  pointOf,
  touches,
  toward,
} from "../geometry.js";
import { least, sum } from "../lists.js";
import { atLeastOne, healShare, scaleOf } from "../perks.js";
import type { FighterState, HeroState } from "../state.js";
import type { Character, Field } from "./character.js";
import { Enemy } from "./enemy.js";

export interface Strike {
  field: Field<Enemy>;
  attacker: Character;
  hero: HeroState;
  fighter: FighterState;
  target: Enemy;
  /** Everyone hit who still stands. Empty before the damage. */
  survivors: Enemy[];
  /** Extra damage for enemies pushed into something. */
  slam: number;
}

type Handlers = { [K in Effect["kind"]]: (strike: Strike, effect: Effect & { kind: K }) => void };

const VORTEX_PULL = 2;
const TRAPS = 3;

/** These happen before the damage, so that they decide who is hit. */
export const OPENING_EFFECTS: readonly Effect["kind"][] = ["leap", "pull", "swap", "vortex"];

/** An effect's amount grows with the signature's rank. */
export function ranked(amount: number, rank: number): number {
  return amount * (1 + (rank - 1) / 2);
}

function scaled({ field }: Strike, amount: number): number {
  return atLeastOne(ranked(amount, field.world.rank) * field.fight.scale);
}

function freeBeside({ field }: Strike, point: Point): Point[] {
  return neighbours(point).filter((cell) => field.isFree(cell));
}

function push({ field, attacker, slam }: Strike, enemy: Enemy, steps: number): void {
  const direction = heading(attacker, enemy);
  for (let left = steps; left > 0 && !enemy.isDead; left--) {
    const next = field.tileAt(toward(enemy, direction));
    if (next.passable) {
      enemy.displace(next);
      continue;
    }
    const damage = atLeastOne((field.world.content.tuning.slam + slam) * field.fight.scale);
    for (const hurt of next instanceof Enemy ? [enemy, next] : [enemy]) {
      field.world.emit({ type: "hurt", hit: hurt.takeDamage(damage), by: "slam" });
    }
    return;
  }
}

const HANDLERS: Handlers = {
  leap(strike) {
    const { field, attacker, target } = strike;
    const spots = [...(distance(attacker, target) === 1 ? [pointOf(attacker)] : []), ...freeBeside(strike, target)];
    const spot = least(spots, (cell) => -field.enemies.filter((enemy) => touches(cell, enemy)).length);
    if (spot) attacker.moveTo(spot);
  },
  pull(strike) {
    const { attacker, target } = strike;
    const spot = least(freeBeside(strike, attacker), (cell) => distance(cell, target));
    if (spot && distance(attacker, target) > 1 && !target.traits.heavy) target.displace(spot);
  },
  swap({ attacker, target }) {
    if (target.traits.heavy) return;
    const vacated = pointOf(attacker);
    attacker.moveTo(target);
    target.displace(vacated);
  },
  vortex({ field, target }) {
    for (const enemy of field.enemies.filter((other) => other !== target && !other.traits.heavy)) {
      const way = least(enemy.ways(VORTEX_PULL), ({ to }) => distance(to, target));
      if (way) enemy.displace(way.to);
    }
  },
  push(strike, { steps }) {
    // The farthest go first, so that they don't block the nearer ones.
    const movable = strike.survivors.filter((enemy) => !enemy.traits.heavy);
    movable.sort((a, b) => distance(strike.attacker, b) - distance(strike.attacker, a));
    for (const enemy of movable) push(strike, enemy, steps);
  },
  stun({ field, target }) {
    if (target.isDead) return;
    target.interrupt();
    field.world.emit({ type: "affected", who: target.who, by: "stun" });
  },
  root({ field, target }) {
    if (target.isDead) return;
    target.state.rooted = true;
    field.world.emit({ type: "affected", who: target.who, by: "root" });
  },
  hex({ field, target }) {
    if (target.isDead) return;
    const others = field.enemies.filter((enemy) => enemy !== target);
    target.interrupt(least(others, (enemy) => distance(enemy, target)) ?? target);
    field.world.emit({ type: "affected", who: target.who, by: target.state.kind === "boss" ? "stun" : "hex" });
  },
  blink({ field, attacker }) {
    const danger = (cell: Point): number =>
      sum(field.enemies.map((enemy) => (enemy.threatens(attacker, cell) ? 100 : 0) - distance(enemy, cell)));
    const spot = least(
      ALL_POINTS.filter((cell) => field.isFree(cell)),
      danger,
    );
    if (spot) attacker.moveTo(spot);
  },
  sanctuary({ field, attacker }) {
    for (const { intent } of field.enemies) {
      if (intent) intent.cells = intent.cells.filter((cell) => !touches(attacker, cell));
    }
  },
  summon(strike) {
    const { field, target } = strike;
    const spot = least(
      ALL_POINTS.filter((cell) => field.isFree(cell)),
      (cell) => distance(cell, target),
    );
    if (spot) field.summon(field.world.content.summoned, spot);
  },
  traps(strike, { amount }) {
    const { field, attacker, target } = strike;
    const spots = ALL_POINTS.filter((cell) => field.isFree(cell) && !includes(field.fight.traps, cell));
    const away = (cell: Point): number => distance(cell, attacker) * 1.5 + distance(cell, target);
    for (const spot of spots.sort((a, b) => away(a) - away(b)).slice(0, TRAPS)) {
      field.fight.traps.push({ ...spot, damage: scaled(strike, amount) });
    }
  },
  ward({ field, hero, fighter }, { amount }) {
    fighter.ward += atLeastOne(ranked(amount, field.world.rank) * scaleOf(hero));
  },
  heal({ field: { world }, hero }, { amount }) {
    const gained = healShare(hero, ranked(amount, world.rank), world.content);
    if (gained) world.emit({ type: "healed", who: { seat: hero.seat }, amount: gained, by: "spell" });
  },
  riposte(strike, { amount }) {
    Object.assign(strike.fighter, { guarding: true, riposte: scaled(strike, amount) });
  },
  encore({ field, attacker, fighter }) {
    if (field.enemies.length === 0) return;
    Object.assign(fighter, { moved: false, acted: false });
    field.world.emit({ type: "affected", who: attacker.who, by: "encore" });
  },
};

export function applyEffect(strike: Strike, effect: Effect): void {
  (HANDLERS[effect.kind] as (strike: Strike, effect: Effect) => void)(strike, effect);
}
