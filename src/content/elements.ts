import type { Cause } from "../engine/behaviour.js";
import type { Arena } from "../engine/fight/arena.js";
import type { Character } from "../engine/fight/character.js";
import { afflict, cure, hurt, shareOf, tell } from "../engine/fight/effects.js";
import { Enemy } from "../engine/fight/enemy.js";
import { ALL_POINTS, type Point, touches, waysFrom } from "../engine/geometry.js";
import { BURNING, CHILLED, ROOTED } from "./statuses.js";

/** Fire, frost and blasts, as they act on people. Each terrain says in `reacts` what they do to it. */

/** A cause that is nobody's own hook. */
export type Happening = Omit<Cause, "self">;

export function expose(cause: Happening, element: "fire" | "frost", cell: Point): void {
  cause.arena.terrainAt(cell)?.reacts?.[element]?.(cause, cell);
}

/** The cells of one terrain that are joined to this one. */
export function poolAt(arena: Arena, cell: Point): Point[] {
  const id = arena.patchAt(cell)?.id;
  return waysFrom(cell, (other) => arena.patchAt(other)?.id === id).map(({ to }) => to);
}

export function isOn(who: Character, terrain: string): boolean {
  return who.patchActingAt(who)?.id === terrain;
}

export function ignite(cause: Happening, who: Character | undefined): void {
  if (!who || isOn(who, "water")) return;
  cure(who, CHILLED.id);
  afflict({ ...cause, self: who }, who, BURNING.id);
}

export function freeze(cause: Happening, who: Character): void {
  if (who.isDead) return;
  cure(who, CHILLED.id);
  afflict({ ...cause, self: who }, who, ROOTED.id);
  if (!(who instanceof Enemy) || !who.intent) return;
  who.interrupt();
  tell({ ...cause, self: who, by: "trait.stuns" }, who);
}

/** A second chill freezes. */
export function chill(cause: Cause, who: Character): void {
  cure(who, BURNING.id);
  if (who.status(CHILLED.id)) freeze(cause, who);
  else afflict(cause, who, CHILLED.id);
}

/** Hurts all in the 3×3, of either side, and sets off what will burn there. */
export function explode(cause: Happening, centre: Point, power: number): void {
  const { party, enemies } = cause.arena;
  const cells = ALL_POINTS.filter((cell) => touches(centre, cell));
  const caught = [...enemies, ...party].filter((who) => touches(centre, who));
  for (const who of caught) hurt({ ...cause, self: who }, who, shareOf(who, power));
  for (const cell of cells) expose(cause, "fire", cell);
}
