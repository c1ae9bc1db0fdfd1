import { lookUp } from "../../engine/content.js";
import { bossAlive, type Glimpse, glimpse, shutOut } from "../../engine/floor/layout.js";
import { ALL_POINTS, DIRECTIONS, distance, inside, type Point, same, toward } from "../../engine/geometry.js";
import { SCENERY_LINES } from "../acts.js";
import { authoredRoom, localSign } from "../authored.js";
import { HINT_SIGNS, MAZE_SIGNS, type Sign, sign } from "../symbols.js";
import { lines } from "../text.js";
import { itemNames } from "../words/gear.js";
import { personName } from "../words/names.js";
import { semicolons, sentences } from "../words/series.js";
import { offsetText } from "./places.js";
import type { Scene } from "./scene.js";

/** Rooms are seen through `glimpse` alone, so nothing hidden can reach a screen. */
export function signOf(scene: Scene, seen: Glimpse): Sign {
  switch (seen.known) {
    case "nothing":
      return MAZE_SIGNS.fog;
    case "frontier":
      return MAZE_SIGNS.frontier;
    case "rock":
      return sign(scene.act.rock, "sign.rock");
    case "door":
      return MAZE_SIGNS.door;
    case "hint":
      return HINT_SIGNS[seen.kind] ?? MAZE_SIGNS.frontier;
    case "visited": {
      const person = seen.people[0] && lookUp(scene.content.people, seen.people[0]);
      if (seen.hostile) return MAZE_SIGNS.hostile;
      if (seen.kind === "s" || seen.kind === "f") return seen.kind === "s" ? MAZE_SIGNS.store : MAZE_SIGNS.stairs;
      if (person) return { emoji: person.emoji, meaning: (language) => personName(language, person.id).text };
      return seen.items.length ? MAZE_SIGNS.items : MAZE_SIGNS.empty;
    }
  }
}

export function signAt(scene: Scene, point: Point): Sign {
  const seen = glimpse(scene.world, point);
  return (seen.known === "visited" && localSign(scene, point)) || signOf(scene, seen);
}

function stairsText({ t, world }: Scene): string {
  if (bossAlive(world)) return t("maze.room.stairs-sealed");
  return t(world.run.keys > 0 ? "maze.room.stairs-open" : "maze.room.stairs-locked");
}

function setting(scene: Scene): string {
  const { t, language, act } = scene;
  const { room, run } = scene.world;
  if (room.kind === "f") return stairsText(scene);
  if (room.kind === "s") return t("maze.room.store");
  if (room.kind === "d") return t("maze.room.vault");
  if (room.kind === "b") return t(room.cleared ? "maze.room.hall-cleared" : "maze.room.hall");
  if (room.kind === "m") return t(room.cleared ? "maze.room.lair-cleared" : "maze.room.lair");
  if (room.kind === "i") return t("maze.room.cache");
  const earlier = run.floor.rooms.filter(
    ({ kind, visited }) => kind === "n" && visited && visited < (room.visited ?? 0),
  );
  return language.lookUp(`act.${act.id}.scenery.${((earlier.length + run.depth * 5) % SCENERY_LINES) + 1}`);
}

/** The room, who is in it and what lies there. `brief` leaves out the setting where the people say enough. */
export function roomText(scene: Scene, brief: boolean): string {
  const { t, language, world, content } = scene;
  const { people = [], items = [], kind } = world.room;
  const met = people.map(({ id, friendly }) => {
    const line = t(friendly && kind !== "p" ? "maze.room.waiting" : "maze.room.person", {
      name: personName(language, id),
      title: language.lookUp(`person.${id}.title`),
      look: language.lookUp(`person.${id}.look`),
    });
    return scene.icon(lookUp(content.people, id).emoji) + line;
  });
  const quiet = brief && kind !== "s" && kind !== "f" && (kind !== "n" || met.length > 0);
  const authored = authoredRoom(scene);
  return lines(
    !quiet && (!authored || kind === "s" || kind === "f") && setting(scene),
    authored,
    ...met,
    items.length > 0 && t("run.on-floor", { items: itemNames(language, items) }),
    world.run.keys === 0 && shutOut(world) && t("maze.room.shut-out"),
  );
}

export function exitsText(scene: Scene): string {
  const { t, language } = scene;
  const exits = DIRECTIONS.map((direction) => {
    const point = toward(scene.run.floor.at, direction);
    const meaning = inside(point) ? signAt(scene, point).meaning(language) : t("maze.edge");
    return t("maze.exit", { direction: t(`run.direction.${direction}`), meaning });
  });
  return sentences(...exits);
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
  const { t, language } = scene;
  const { at } = scene.run.floor;
  const places = new Map<string, string[]>();
  for (const point of ALL_POINTS.toSorted((a, b) => distance(at, a) - distance(at, b)).slice(1)) {
    const shown = signAt(scene, point);
    if (shown === MAZE_SIGNS.fog || shown === MAZE_SIGNS.empty) continue;
    const meaning = shown.meaning(language, "start");
    places.set(meaning, [...(places.get(meaning) ?? []), offsetText(language, at, point)]);
  }
  const named = [...places].map(([meaning, offsets]) =>
    t("maze.map.places", { meaning, offsets: semicolons(language, offsets) }),
  );
  return lines(t("maze.map.position", at), ...named, t("maze.map.rest"));
}
