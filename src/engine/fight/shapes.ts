import { FLOOR_SIZE } from "../dungeon.js";
import { distance, heading, type Point, same, touches, toward } from "../geometry.js";

type Covers = (cell: Point, attacker: Point, target: Point) => boolean;

const onRim = ({ x, y }: Point): boolean => x === 1 || y === 1 || x === FLOOR_SIZE || y === FLOOR_SIZE;

/** How far a cell lies ahead of an attacker who faces the target, and how far to one side. */
function facing(cell: Point, attacker: Point, target: Point): { ahead: number; aside: number } {
  const step = toward({ x: 0, y: 0 }, heading(attacker, target));
  const [across, down] = [cell.x - attacker.x, cell.y - attacker.y];
  return { ahead: across * step.x + down * step.y, aside: Math.abs(across * step.y + down * step.x) };
}

function before(holds: (ahead: number, aside: number) => boolean): Covers {
  return (cell, attacker, target) => {
    const { ahead, aside } = facing(cell, attacker, target);
    return ahead > 0 && holds(ahead, aside);
  };
}

const COVERS = {
  aim: () => false,
  ring: (cell, attacker) => touches(attacker, cell) && !same(attacker, cell),
  wide: (cell, attacker) => distance(attacker, cell) <= 2 && !same(attacker, cell),
  burst: (cell, _, target) => touches(target, cell),
  plus: (cell, _, target) => distance(cell, target) <= 1,
  cross: (cell, _, target) => cell.x === target.x || cell.y === target.y,
  saltire: (cell, _, target) => Math.abs(cell.x - target.x) === Math.abs(cell.y - target.y),
  rows: (cell, _, target) => (cell.y - target.y) % 2 === 0,
  columns: (cell, _, target) => (cell.x - target.x) % 2 === 0,
  checker: (cell, _, target) => distance(cell, target) % 2 === 0,
  edge: (cell) => onRim(cell),
  middle: (cell) => !onRim(cell),
  halo: (cell, _, target) => touches(target, cell) && !same(target, cell),
  far: (cell, attacker) => distance(attacker, cell) > 2,
  line: before((_, aside) => aside === 0),
  lane: before((_, aside) => aside <= 1),
  cone: before((ahead, aside) => aside <= ahead && ahead <= 2),
} satisfies Record<string, Covers>;

export type Shape = keyof typeof COVERS;

/** Which cells each kind of announced attack will hit. An aimed one follows its target instead. */
export const SHAPES: Record<Shape, Covers> = COVERS;

/**
 * What a hero's ability hits besides its target. `reach` is everyone in melee reach, `ring` the eight cells around the
 * hero, `burst` the 3×3 around the target, `plus` the four cells beside it, and `pierce` all that lie behind it.
 */
export type Area = "target" | "reach" | "ring" | "burst" | "plus" | "pierce";

export const AREAS: Record<Area, (cell: Point, from: Point, target: Point, reach: number) => boolean> = {
  target: () => false,
  reach: (cell, from, _, reach) => distance(from, cell) <= reach && !same(from, cell),
  ring: COVERS.ring,
  burst: COVERS.burst,
  plus: COVERS.plus,
  pierce: (cell, from, target) => COVERS.line(cell, target, toward(target, heading(from, target))),
};

/** Whether `from` and `to` share a row or column with nothing between them. */
export function clearLine(from: Point, to: Point, isClear: (point: Point) => boolean): boolean {
  if (from.x !== to.x && from.y !== to.y) return false;
  if (same(from, to)) return true;
  const direction = heading(from, to);
  for (let cell = toward(from, direction); !same(cell, to); cell = toward(cell, direction)) {
    if (!isClear(cell)) return false;
  }
  return true;
}
