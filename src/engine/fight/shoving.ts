import type { Cause } from "../behaviour.js";
import { type Direction, distance, heading, type Point, pointOf, toward } from "../geometry.js";
import type { Character } from "./character.js";
import { deepened, hurt, shareOf } from "./effects.js";
import { trigger } from "./hooks.js";

/** The effects that move someone. */

/** Puts someone on a free cell, unless they are another and too heavy. */
export function move({ self, source }: Cause, target: Character, to: Point): void {
  if (target === self) target.moveTo(to);
  else if (target.movable) target.displace(to, source);
}

export function swap(cause: Cause, target: Character): void {
  const { self, source } = cause;
  const [mine, theirs] = [pointOf(self), pointOf(target)];
  if (!target.movable || self.isDead) return;
  // Both are in place before either sets anything off, or that could fill the other's cell.
  Object.assign(self.body, theirs);
  target.displace(mine, source);
  if (!self.isDead) trigger(self, "onEnter");
}

/** Away from the pusher. */
export function push(cause: Cause, target: Character, steps: number): void {
  slide(cause, target, heading(cause.self, target), steps + cause.self.perk("shove"));
}

/** Toward the puller, and no further than beside them. */
export function pull(cause: Cause, target: Character, steps: number): void {
  const { self } = cause;
  for (let left = steps; left > 0 && distance(self, target) > 1; left--)
    if (!slide(cause, target, heading(target, self), 1)) return;
}

/** Says whether it went all the way. Stopped short, it is hurt, and so is a friend of its own that stops it. */
export function slide(cause: Cause, target: Character, direction: Direction, steps: number): boolean {
  for (let left = steps; left > 0; left--) {
    if (!target.movable || target.halted) return false;
    const next = toward(target, direction);
    if (!cause.arena.isFree(next)) {
      collide(cause, target, next);
      return false;
    }
    target.displace(next, cause.source);
    if (left === 1 && target.perk("slippery") > 0) left++;
  }
  return true;
}

export function collide(cause: Cause, target: Character, cell: Point): void {
  const { arena, self, source } = cause;
  const [patch, terrain, other] = [arena.patchAt(cell), arena.terrainAt(cell), arena.characterAt(cell)];
  if (patch && terrain?.solid && terrain.onBump) {
    terrain.onBump({ arena, source, by: terrain.ref, amount: patch.amount }, cell, target);
  } else {
    const power = deepened(arena, arena.world.content.tuning.slam) + self.perk("slam");
    for (const one of other?.side === target.side ? [target, other] : [target])
      hurt({ ...cause, by: "rule.slam" }, one, shareOf(one, power));
  }
  if (source && !source.isDead && source.side !== target.side) trigger(source, "onSlam", target);
}
