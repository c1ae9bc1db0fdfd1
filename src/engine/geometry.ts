import { FLOOR_SIZE } from "./dungeon.js";

/** A room of a floor or a cell of an arena. Both count from 1, from the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const DIRECTIONS = ["north", "south", "east", "west"] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS: Record<Direction, Point> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
};

export function pointAt(index: number): Point {
  return { x: (index % FLOOR_SIZE) + 1, y: Math.floor(index / FLOOR_SIZE) + 1 };
}

export function indexOf({ x, y }: Point): number {
  return (y - 1) * FLOOR_SIZE + x - 1;
}

/** Row by row. */
export const ALL_POINTS: readonly Point[] = Array.from({ length: FLOOR_SIZE ** 2 }, (_, index) => pointAt(index));

export function pointOf({ x, y }: Point): Point {
  return { x, y };
}

export function inside({ x, y }: Point): boolean {
  return x >= 1 && x <= FLOOR_SIZE && y >= 1 && y <= FLOOR_SIZE;
}

export function same(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function includes(points: readonly Point[], wanted: Point): boolean {
  return points.some((point) => same(point, wanted));
}

/** Steps across plus steps down, so a diagonal is 2. */
export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Whether `b` is in the 3×3 around `a`. */
export function touches(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
}

export function toward(from: Point, direction: Direction): Point {
  return { x: from.x + OFFSETS[direction].x, y: from.y + OFFSETS[direction].y };
}

const NEIGHBOURS = ALL_POINTS.map((point) => DIRECTIONS.map((direction) => toward(point, direction)).filter(inside));

export function neighbours(point: Point): readonly Point[] {
  return NEIGHBOURS[indexOf(point)] ?? [];
}

/** The direction in which `to` mostly lies. */
export function heading(from: Point, to: Point): Direction {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "east" : "west";
  return down > 0 ? "south" : "north";
}

export interface Way {
  readonly to: Point;
  readonly steps: number;
  /** The way to the point before this one; null at the origin. */
  readonly before: Way | null;
}

/** The shortest way to every point that `open` ones lead to, nearest first, starting with the origin. */
export function waysFrom(origin: Point, open: (point: Point) => boolean, limit = FLOOR_SIZE ** 2): Way[] {
  const ways: Way[] = [{ to: pointOf(origin), steps: 0, before: null }];
  let seen = 1 << indexOf(origin);
  for (const way of ways) {
    if (way.steps === limit) break;
    for (const next of neighbours(way.to)) {
      const bit = 1 << indexOf(next);
      if (seen & bit) continue;
      seen |= bit;
      if (open(next)) ways.push({ to: next, steps: way.steps + 1, before: way });
    }
  }
  return ways;
}

/** The points that a way passes, without its origin. */
export function pathOf(way: Way): Point[] {
  return way.before ? [...pathOf(way.before), way.to] : [];
}
