import { FLOOR_SIZE, type RoomLetter } from "../dungeon.js";
import { ALL_POINTS, indexOf, neighbours, type Point, pathOf, waysFrom } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import type { Random } from "../random.js";

const ROCKS = [6, 7] as const;
const SHORTEST_WAY = 6;
const MOST_EMPTY = 1 / 3;

/** A floor whose open rooms all connect, with the finish far away and two fights on the shortest way to it. */
export function generateFloor(random: Random, withBoss: boolean): string {
  for (;;) {
    const letters = attempt(random, withBoss);
    if (letters) return letters.join("");
  }
}

function attempt(random: Random, withBoss: boolean): RoomLetter[] | null {
  const letters = ALL_POINTS.map((): RoomLetter => "n");
  const put = (point: Point | undefined, letter: RoomLetter): void => {
    letters[indexOf(orThrow(point, "room"))] = letter;
  };
  const isOpen = (point: Point): boolean => letters[indexOf(point)] !== "#";
  const empty = (): Point[] => ALL_POINTS.filter((point) => letters[indexOf(point)] === "n");

  for (const rock of random.sample(ALL_POINTS, random.between(...ROCKS))) put(rock, "#");
  const start = random.pick(empty());
  const ways = waysFrom(start, isOpen);
  const path = pathOf(orThrow(ways.at(-1), "way"));
  if (ways.length < empty().length || path.length < SHORTEST_WAY) return null;

  put(start, "s");
  put(path.at(-1), "f");
  put(path.at(-2), withBoss ? "b" : "m");
  put(random.pick(path.slice(0, -3)), "m");
  // Dead ends, so that neither the door nor the elite is on the way to anything.
  const deadEnds = empty().filter((point) => neighbours(point).filter(isOpen).length === 1);
  const [vault, den] = random.sample(deadEnds, 2);
  if (!vault || !den) return null;
  put(vault, "d");
  put(den, "!");
  for (const letter of ["m", "i", "i", "p", "?", "?"] as const) put(random.pick(empty()), letter);
  if (empty().length > ways.length * MOST_EMPTY) put(random.pick(empty()), "?");
  return letters;
}

/** One of the eight ways to turn and mirror a floor. */
export function reorient(layout: string, orientation: number): string {
  const letters = ALL_POINTS.map((point) => {
    const x = orientation & 1 ? FLOOR_SIZE + 1 - point.x : point.x;
    const y = orientation & 2 ? FLOOR_SIZE + 1 - point.y : point.y;
    return layout[indexOf(orientation & 4 ? { x: y, y: x } : { x, y })];
  });
  return letters.join("");
}
