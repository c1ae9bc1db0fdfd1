import { lookUp } from "../../engine/content.js";
import { bossAlive, type Glimpse, glimpse, shutOut } from "../../engine/floor/layout.js";
import { ALL_POINTS, DIRECTIONS, distance, inside, type Point, same, toward } from "../../engine/geometry.js";
import { present } from "../../engine/lists.js";
import { HINT_SIGNS, MAZE_SIGNS, type Sign } from "../symbols.js";
import { capital, lines } from "../text.js";
import { itemNames } from "../words/things.js";
import { offsetText, type Scene } from "./scene.js";

/** Rooms are seen through `glimpse` alone, so nothing hidden can reach a screen. */
export function signOf(scene: Scene, seen: Glimpse): Sign {
  switch (seen.known) {
    case "nothing":
      return MAZE_SIGNS.fog;
    case "frontier":
      return MAZE_SIGNS.frontier;
    case "rock":
      return { emoji: scene.act.rock, meaning: "solid rock" };
    case "door":
      return MAZE_SIGNS.door;
    case "hint":
      return HINT_SIGNS[seen.kind] ?? MAZE_SIGNS.frontier;
    case "visited": {
      const person = seen.people[0] && lookUp(scene.content.people, seen.people[0]);
      if (seen.hostile) return MAZE_SIGNS.hostile;
      if (seen.kind === "s" || seen.kind === "f") return seen.kind === "s" ? MAZE_SIGNS.store : MAZE_SIGNS.stairs;
      if (person) return { emoji: person.emoji, meaning: person.name };
      return seen.items.length ? MAZE_SIGNS.items : MAZE_SIGNS.empty;
    }
  }
}

function stairsText({ world }: Scene): string {
  if (bossAlive(world)) return "Stairs wind down behind a wall of black light. The boss holds it shut.";
  if (world.run.keys > 0) return "Stairs wind down behind an iron gate. Your key fits it.";
  return "Stairs wind down behind a locked gate. You have no key, but its warden does: a hard fight. The store sells keys too.";
}

function setting(scene: Scene): string {
  const { room, run } = scene.world;
  const { scenery } = scene.act;
  if (room.kind === "f") return stairsText(scene);
  if (room.kind === "s") return "A lamplit store is wedged under the stairs.";
  if (room.kind === "d") return "A vault, dry and quiet behind its open door.";
  if (room.kind === "b")
    return room.cleared ? "The great hall feels larger without its master." : "A great hall, and it isn't empty.";
  if (room.kind === "m")
    return room.cleared ? "The lair is quiet now." : "A lair, strewn with what is left of earlier visitors.";
  if (room.kind === "i") return "An old cache, prised open.";
  const earlier = run.floor.rooms.filter(
    ({ kind, visited }) => kind === "n" && visited && visited < (room.visited ?? 0),
  );
  return present(scenery[(earlier.length + run.depth * 5) % scenery.length], "scenery");
}

/** The room, who is in it and what lies there. `brief` leaves out the setting where the people say enough. */
export function roomText(scene: Scene, brief: boolean): string {
  const { world, content } = scene;
  const { people = [], items = [], kind } = world.room;
  const met = people.map(({ id, friendly }) => {
    const { name, title, look, emoji } = lookUp(content.people, id);
    return `${scene.icon(emoji)}**${name}** ${title}${friendly && kind !== "p" ? " waits here." : `. ${look}`}`;
  });
  const cutOff =
    world.run.keys === 0 &&
    shutOut(world) &&
    "Somewhere on this floor, a locked door bars the way on. With no key, you can call out its warden.";
  const quiet = brief && kind !== "s" && kind !== "f" && (kind !== "n" || met.length > 0);
  return lines(
    !quiet && setting(scene),
    ...met,
    items.length > 0 && `On the floor: ${itemNames(items, content)}.`,
    cutOff,
  );
}

export function exitsText(scene: Scene): string {
  const exits = DIRECTIONS.map((direction) => {
    const point = toward(scene.run.floor.at, direction);
    return `${capital(direction)}: ${inside(point) ? signOf(scene, glimpse(scene.world, point)).meaning : "the edge of the map"}.`;
  });
  return exits.join(" ");
}

function letterOf(seen: Glimpse): string {
  if (seen.known === "visited") return seen.kind;
  return seen.known === "rock" ? "#" : seen.known === "door" ? "d" : "x";
}

function rowsOf<T>(cell: (point: Point) => T): T[][] {
  return [1, 2, 3, 4, 5].map((y) => ALL_POINTS.filter((point) => point.y === y).map(cell));
}

export function letterMap({ world }: Scene): string {
  const rows = rowsOf((point) => (same(point, world.run.floor.at) ? "@" : letterOf(glimpse(world, point))));
  return `\`\`\`\n${rows.map((row) => row.join(" ")).join("\n")}\n\`\`\``;
}

/** Only the rooms worth naming, nearest first. */
export function describedMap(scene: Scene): string {
  const { at } = scene.run.floor;
  const places = new Map<string, string[]>();
  for (const point of ALL_POINTS.toSorted((a, b) => distance(at, a) - distance(at, b)).slice(1)) {
    const sign = signOf(scene, glimpse(scene.world, point));
    if (sign === MAZE_SIGNS.fog || sign === MAZE_SIGNS.empty) continue;
    places.set(sign.meaning, [...(places.get(sign.meaning) ?? []), offsetText(at, point)]);
  }
  const named = [...places].map(([meaning, offsets]) => `${capital(meaning)}: ${offsets.join("; ")}.`);
  return lines(
    `You are in column ${at.x}, row ${at.y}, of 5 each way.`,
    ...named,
    "The other rooms are empty or hidden.",
  );
}
