import type { RoomLetter } from "../dungeon.js";
import { ALL_POINTS, distance, neighbours, type Point, same, waysFrom } from "../geometry.js";
import type { Room } from "../state.js";
import type { World } from "../world.js";
import type { Hoard } from "./floor-state.js";

export function isLocked(room: Room): boolean {
  return room.kind === "d" && !room.unlocked;
}

export function isOpen(room: Room): boolean {
  return room.kind !== "#" && !isLocked(room);
}

export function bossAlive(world: World): boolean {
  return world.run.floor.rooms.some((room) => room.kind === "b" && !room.cleared);
}

/** Where the party could get to without a key, fighting if it must. */
export function reachableRooms(world: World, passable: (room: Room) => boolean = isOpen): Point[] {
  return waysFrom(world.run.floor.at, (point) => passable(world.roomAt(point))).map((way) => way.to);
}

/** Where an errand may lead: never onto or past an elite, or the finish, which might whisk the party away. */
export function errandRooms(world: World): Point[] {
  return reachableRooms(world, (room) => isOpen(room) && room.kind !== "f" && room.kind !== "!");
}

/** Whether a locked door stands between the party and something that it must reach. */
export function shutOut(world: World): boolean {
  const needed = (room: Room): boolean => room.kind === "f" || (room.kind === "b" && !room.cleared);
  const reached = reachableRooms(world).filter((point) => needed(world.roomAt(point)));
  return reached.length < world.run.floor.rooms.filter(needed).length;
}

/** Whether the party can come up to `goal` over rooms that it knows and that hold no enemy. */
export function hasSafeWay(world: World, goal: Point): boolean {
  const { at } = world.run.floor;
  if (distance(at, goal) === 1) return true;
  const safe = waysFrom(at, (point) => {
    const room = world.roomAt(point);
    return room.visited !== undefined && !room.fight;
  });
  return safe.some(({ to }) => distance(to, goal) === 1);
}

/** A room as the player knows it. Screens and simulated players see a floor through this alone. */
export type Glimpse =
  | { known: "nothing" | "frontier" | "rock" | "door" }
  | { known: "hint"; kind: RoomLetter; prize?: Hoard }
  | {
      known: "visited";
      kind: RoomLetter;
      hostile: boolean;
      cleared: boolean;
      people: string[];
      items: string[];
      prize?: Hoard;
      /** The id of an event that is still open. */
      event?: string;
    };

/** An elite shows its relic, and the way's prize was named at the stairs. What else a room holds is a surprise. */
function shownPrize({ run: { floor } }: World, point: Point, room: Room): { prize?: Hoard } {
  if (room.kind === "!" && room.prize && !room.cleared) return { prize: { relic: room.prize } };
  return room.hoard && floor.prizeAt && same(floor.prizeAt, point) ? { prize: room.hoard } : {};
}

export function glimpse(world: World, point: Point): Glimpse {
  const room = world.roomAt(point);
  const { kind, visited, hinted, fight, cleared = false, people = [], items = [], event } = room;
  if (visited) {
    return {
      known: "visited",
      kind,
      hostile: Boolean(fight),
      cleared,
      people: people.map(({ id }) => id),
      items,
      ...shownPrize(world, point, room),
      ...(event && !event.over && { event: event.id }),
    };
  }
  // Whoever set an errand has said where the thing lies. A hint of anything else there still comes first.
  const wanted = items.some((id) => world.content.items.get(id)?.kind === "keepsake");
  if (wanted && (!hinted || (kind === "n" && !room.hoard))) return { known: "hint", kind: "i" };
  const bordering = neighbours(point).some((beside) => world.roomAt(beside).visited);
  if (!bordering && !hinted) return { known: "nothing" };
  if (kind === "#") return { known: "rock" };
  if (isLocked(room)) return { known: "door" };
  if (!hinted) return { known: "frontier" };
  return { known: "hint", kind: kind === "n" ? sensedIn(world, point) : kind, ...shownPrize(world, point, room) };
}

/** Wisdom never calls a room silent that has a clue, an event or a hoard in it. */
function sensedIn(world: World, point: Point): RoomLetter {
  const { event, hoard } = world.roomAt(point);
  const { secret } = world.run.floor;
  if (event) return "?";
  return hoard || (secret && same(secret.note, point)) ? "i" : "n";
}

/** Marks the unvisited rooms that `wanted` picks, and returns them. */
export function hint(world: World, wanted: (room: Room) => boolean): Point[] {
  const points = ALL_POINTS.filter((point) => !world.roomAt(point).visited && wanted(world.roomAt(point)));
  for (const point of points) world.roomAt(point).hinted = true;
  return points;
}
