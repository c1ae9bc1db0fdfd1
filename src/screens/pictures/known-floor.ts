import type { RoomLetter } from "../../engine/dungeon.js";
import { type Glimpse, glimpse } from "../../engine/floor/layout.js";
import { ALL_POINTS, type Point, same } from "../../engine/geometry.js";
import type { World } from "../../engine/world.js";

/** In the order of a legend. */
export const FEATURES = [
  "stairs",
  "store",
  "boss",
  "elite",
  "enemy",
  "person",
  "event",
  "prize",
  "loot",
  "items",
  "door",
  "won",
  "looted",
  "opened",
  "empty",
  "frontier",
  "rock",
] as const;
export type Feature = (typeof FEATURES)[number];

export interface KnownRoom {
  point: Point;
  known: Glimpse["known"];
  /** The most important first. */
  features: Feature[];
  party: boolean;
}

export const ROOM_FEATURES: Record<RoomLetter, Feature> = {
  s: "store",
  f: "stairs",
  i: "loot",
  m: "enemy",
  n: "empty",
  "#": "rock",
  d: "door",
  p: "person",
  b: "boss",
  "?": "event",
  "!": "elite",
};

const REMAINS: Partial<Record<RoomLetter, Feature>> = { i: "looted", d: "opened" };

function featuresOf(seen: Glimpse): Feature[] {
  if (seen.known === "hint") {
    if (seen.prize && seen.kind !== "!") return ["prize"];
    return [seen.kind === "d" ? "loot" : ROOM_FEATURES[seen.kind]];
  }
  if (seen.known !== "visited") return seen.known === "nothing" ? [] : [seen.known];
  const { kind, hostile, cleared, people, items } = seen;
  const features: Feature[] = [];
  if (kind === "s" || kind === "f") features.push(ROOM_FEATURES[kind]);
  if (hostile) features.push(kind === "b" || kind === "!" ? ROOM_FEATURES[kind] : "enemy");
  if (people.length > 0) features.push("person");
  if (seen.event) features.push("event");
  if (items.length > 0) features.push("items");
  return features.length > 0 ? features : [cleared ? "won" : (REMAINS[kind] ?? "empty")];
}

/** The floor as the player knows it, row by row. */
export function knownFloor(world: World): KnownRoom[] {
  return ALL_POINTS.map((point) => {
    const seen = glimpse(world, point);
    return { point, known: seen.known, features: featuresOf(seen), party: same(point, world.run.floor.at) };
  });
}
