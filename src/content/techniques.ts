import { minBy, sumBy } from "es-toolkit";
import type { Cause, Held, Tool } from "../engine/behaviour.js";
import { trait } from "../engine/define.js";
import { afflict, cure, hurt, mend, place, summon, tell, ward } from "../engine/fight/effects.js";
import { Enemy } from "../engine/fight/enemy.js";
import { Hero } from "../engine/fight/hero.js";
import { collide, move, pull, push, swap } from "../engine/fight/shoving.js";
import { threatAt } from "../engine/fight/targeting.js";
import {
  ALL_POINTS,
  distance,
  heading,
  neighbours,
  type Point,
  pointOf,
  same,
  touches,
  toward,
} from "../engine/geometry.js";
import { ailmentsOf, RIPOSTE } from "./statuses.js";
import { TRAP } from "./terrain.js";

/** What an attack does besides its damage. */

const VORTEX_PULL = 2;
const TRAPS = 3;
/** A boss stops calling for help at this many on the board, or after this many calls. */
const MOST_HELPERS = 4;

function standable({ arena }: Cause, cells: readonly Point[]): Point[] {
  return cells.filter((cell) => arena.isFree(cell) && !arena.isHarmful(cell));
}

export const leaps = trait("leaps", {
  beforeAttack(cause, { target }) {
    const { self, arena } = cause;
    const spots = [
      ...(distance(self, target) === 1 ? [pointOf(self)] : []),
      ...neighbours(target).filter((cell) => arena.isFree(cell)),
    ];
    const crowd = (cell: Point): number => self.opponents.filter((other) => touches(cell, other)).length;
    const spot = minBy(spots, (cell) => (arena.isHarmful(cell) ? 1 : -crowd(cell)));
    if (!spot || same(spot, self)) return;
    if (self instanceof Hero) self.stance.moved = true;
    move(cause, self, spot);
  },
});

export const pulls = trait("pulls", {
  beforeAttack(cause, { target }) {
    const { self, arena } = cause;
    const spot = minBy(
      neighbours(self).filter((cell) => arena.isFree(cell)),
      (cell) => distance(cell, target),
    );
    if (spot && distance(self, target) > 1) move(cause, target, spot);
  },
});

export const swaps = trait("swaps", { beforeAttack: (cause, { target }) => swap(cause, target) });

export const gathers = trait("gathers", {
  beforeAttack(cause, { target }) {
    for (const other of target.friends) {
      const way = minBy(other.ways(VORTEX_PULL), ({ to }) => distance(to, target));
      if (way) move(cause, other, way.to);
    }
  },
});

export const pushes = trait("pushes", {
  afterAttack(cause, { victims }) {
    // The farthest go first, so that they don't block the nearer ones.
    const farthestFirst = victims.toSorted((a, b) => distance(cause.self, b) - distance(cause.self, a));
    for (const victim of farthestFirst) push(cause, victim, cause.amount);
  },
});

export const drags = trait("drags", {
  afterAttack(cause, { victims }) {
    for (const victim of victims) pull(cause, victim, cause.amount);
  },
});

/** Over the shoulder, and into whatever is there. */
export const throws = trait("throws", {
  afterAttack(cause, { target }) {
    const { self, arena } = cause;
    const behind = toward(self, heading(target, self));
    if (arena.isFree(behind)) move(cause, target, behind);
    else if (target.movable) collide(cause, target, behind);
  },
});

export const stuns = trait("stuns", {
  afterAttack(cause, { victims }) {
    for (const victim of victims) {
      if (victim.isDead || !(victim instanceof Enemy) || !victim.intent) continue;
      victim.interrupt();
      tell(cause, victim);
    }
  },
});

export const bounces = trait("bounces", {
  unit: "percent",
  onHit(cause, { target, power }) {
    const next = minBy(target.friends, (other) => distance(other, target));
    if (next) hurt(cause, next, (power * cause.amount) / 100);
  },
});

export const sidesteps = trait("sidesteps", {
  afterAttack(cause) {
    const { self } = cause;
    const spot = minBy(self.ways(cause.amount), ({ to }) => threatAt(self, to));
    if (spot) move(cause, self, spot.to);
  },
});

export const avenges = trait("avenges", {
  extraPercent: ({ self, amount }, _, target) => (target instanceof Enemy && target.threatens(self) ? amount : 0),
});

export const sneaks = trait("sneaks", {
  extraPercent: ({ self, amount }, _, target) => (target instanceof Enemy && !target.threatens(self) ? amount : 0),
});

export const reaps = trait("reaps", {
  extraPercent: ({ amount }, _, target) => (target ? amount * ailmentsOf(target).length : 0),
});

export const cleanses = trait("cleanses", {
  afterAttack({ self }) {
    for (const { id } of ailmentsOf(self)) cure(self, id);
  },
});

export const costsBlood = trait("costs-blood", {
  afterAttack: (cause) => hurt(cause, cause.self, (cause.self.maxHp * cause.amount) / 100 / cause.self.scale),
});

export const shelters = trait("shelters", {
  unit: "hp",
  afterAttack({ self, amount }) {
    for (const one of [self, ...self.friends]) ward(one, amount);
  },
});

export const refunds = trait("refunds", { onKill: (cause, _, { tool }) => refund(cause, tool) });

/** Gives back the use that an ability cost. */
export function refund(cause: Cause, tool: Tool | undefined): void {
  const { self } = cause;
  if (!(self instanceof Hero) || !tool || !("cost" in tool) || tool.cost === "free") return;
  const pool = tool.cost === "charge" ? "chargesSpent" : "signaturesSpent";
  if (self.stance[pool] === 0) return;
  self.stance[pool]--;
  tell({ ...cause, by: "trait.refunds" }, self);
}

export const hexes = trait("hexes", {
  afterAttack(cause, { target }) {
    if (target.isDead || !(target instanceof Enemy)) return;
    target.interrupt(minBy(target.friends, (other) => distance(other, target)) ?? target);
    tell(cause, target);
  },
});

export const blinks = trait("blinks", {
  afterAttack(cause) {
    const { self, arena } = cause;
    const danger = (cell: Point): number =>
      sumBy(arena.enemies, (enemy) => (enemy.threatens(self, cell) ? 100 : 0) - distance(enemy, cell));
    const spot = minBy(standable(cause, ALL_POINTS), danger);
    if (spot) move(cause, self, spot);
    tell(cause, self);
  },
});

export const hallows = trait("hallows", {
  afterAttack(cause) {
    for (const { intent } of cause.arena.enemies) {
      if (intent) intent.cells = intent.cells.filter((cell) => !touches(cause.self, cell));
    }
    tell(cause, cause.self);
  },
});

export const laysTraps = trait("lays-traps", {
  unit: "hp",
  afterAttack(cause, { target }) {
    const spots = standable(cause, ALL_POINTS).filter((cell) => !cause.arena.patchAt(cell));
    const away = (cell: Point): number => distance(cell, cause.self) * 1.5 + distance(cell, target);
    for (const spot of spots.sort((a, b) => away(a) - away(b)).slice(0, TRAPS))
      place(cause, TRAP.id, spot, cause.amount);
    tell(cause, cause.self);
  },
});

export const shields = trait("shields", { unit: "hp", afterAttack: ({ self, amount }) => ward(self, amount) });

export const mends = trait("mends", { unit: "percent", afterAttack: (cause) => mend(cause, cause.self, cause.amount) });

export const ripostes = trait("ripostes", {
  unit: "hp",
  afterAttack(cause) {
    if (cause.self instanceof Hero) cause.self.stance.guarding = true;
    afflict(cause, cause.self, RIPOSTE.id, cause.amount);
  },
});

export const encore = trait("encore", {
  afterAttack(cause) {
    const { self } = cause;
    if (!(self instanceof Hero) || self.opponents.length === 0) return;
    Object.assign(self.stance, { moved: false, acted: false });
    tell(cause, self);
  },
});

export function calls(ally: string): Held {
  return trait("calls", {
    numbers: { helper: ally },
    afterAttack: (cause, { target }) => void summon(cause, ally, target),
  })();
}

/** The helper comes as the attack is announced. */
export function summons(species: string): Held {
  return trait("summons", {
    numbers: { helper: species },
    onAnnounce(cause) {
      const { enemies, fight } = cause.arena;
      const called = fight.enemies.filter(({ summoned }) => summoned).length;
      if (enemies.length < MOST_HELPERS && called < MOST_HELPERS) summon(cause, species, cause.self);
    },
  })();
}
