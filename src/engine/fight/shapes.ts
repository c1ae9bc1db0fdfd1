import { FLOOR_SIZE } from "../dungeon.js";
import { distance, heading, type Point, same, touches, toward } from "../geometry.js";

export type Shape = "ring" | "burst" | "aim" | "cross" | "rows" | "columns" | "checker" | "edge" | "wide";

type Covers = (cell: Point, attacker: Point, target: Point) => boolean;

const onRim = ({ x, y }: Point): boolean => x === 1 || y === 1 || x === FLOOR_SIZE || y === FLOOR_SIZE;

/** Which cells each kind of announced attack will hit. An aimed one follows its target instead. */
export const SHAPES: Record<Shape, Covers> = {
  aim: () => false,
  ring: (cell, attacker) => touches(attacker, cell) && !same(attacker, cell),
  wide: (cell, attacker) => distance(attacker, cell) <= 2 && !same(attacker, cell),
  burst: (cell, _, target) => touches(target, cell),
  cross: (cell, _, target) => cell.x === target.x || cell.y === target.y,
  rows: (cell, _, target) => (cell.y - target.y) % 2 === 0,
  columns: (cell, _, target) => (cell.x - target.x) % 2 === 0,
  checker: (cell, _, target) => distance(cell, target) % 2 === 0,
  edge: (cell) => onRim(cell),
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
