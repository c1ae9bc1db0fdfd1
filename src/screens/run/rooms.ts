import { chunk, range } from "es-toolkit";
import { lookUp } from "../../engine/content.js";
import { FLOOR_SIZE } from "../../engine/dungeon.js";
import { bossAlive, type Glimpse, glimpse, shutOut } from "../../engine/floor/layout.js";
import { ALL_POINTS, DIRECTIONS, distance, inside, type Point, toward } from "../../engine/geometry.js";
import { Random } from "../../engine/random.js";
import { SCENERY_LINES } from "../acts.js";
import { authoredRoom, hasOwnStory, localSign } from "../authored.js";
import { roomFeature } from "../floor/notes.js";
import { eventSign, floorHint } from "../floor/signs.js";
import { FEATURES, type Feature, type KnownRoom, knownFloor } from "../pictures/known-floor.js";
import { HINT_SIGNS, MAZE_SIGNS, type Sign, sign } from "../symbols.js";
import { lines } from "../text.js";
import { itemNames } from "../words/gear.js";
import { personName } from "../words/names.js";
import { commas, semicolons, sentences } from "../words/series.js";
import { coordinates, offsetText } from "./places.js";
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
      return floorHint(seen) ?? HINT_SIGNS[seen.kind] ?? MAZE_SIGNS.frontier;
    case "visited": {
      const person = seen.people[0] && lookUp(scene.content.people, seen.people[0]);
      if (seen.hostile) return MAZE_SIGNS.hostile;
      if (seen.kind === "s" || seen.kind === "f") return seen.kind === "s" ? MAZE_SIGNS.store : MAZE_SIGNS.stairs;
      if (seen.event) return eventSign(scene, seen.event);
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
  const { t } = scene;
  const { room } = scene.world;
  if (room.kind === "f") return stairsText(scene);
  if (room.kind === "s") return t("maze.room.store");
  if (hasOwnStory(scene)) return "";
  if (room.kind === "d") return t("maze.room.vault");
  if (room.kind === "b") return t(room.cleared ? "maze.room.hall-cleared" : "maze.room.hall");
  if (room.kind === "m") return t(room.cleared ? "maze.room.lair-cleared" : "maze.room.lair");
  if (room.kind === "i") return t("maze.room.cache");
  if (room.kind === "!") return t(room.cleared ? "floor.den-cleared" : "floor.den");
  return room.event ? t("floor.event.over") : scenery(scene);
}

/** Each run takes an act's lines in an order of its own. One that outlasts them all goes without. */
function scenery({ t, language, act, run, world }: Scene): string {
  const order = Random.from(run.seed, "scenery").sample(range(1, SCENERY_LINES + 1), SCENERY_LINES);
  const line = order[world.room.scenery ?? SCENERY_LINES];
  return line ? language.lookUp(`act.${act.id}.scenery.${line}`) : t("floor.bare");
}

/** The room, who is in it and what lies there. `brief` leaves out the setting where the people say enough. */
export function roomText(scene: Scene, brief: boolean): string {
  const { t, language, world, content } = scene;
  const { people = [], items = [], kind, scenery: scenic } = world.room;
  const met = people.map(({ id, friendly }) => {
    const line = t(friendly && kind !== "p" ? "maze.room.waiting" : "maze.room.person", {
      name: personName(language, id),
      title: language.lookUp(`person.${id}.title`),
      look: language.lookUp(`person.${id}.look`),
    });
    return scene.icon(lookUp(content.people, id).emoji) + line;
  });
  const quiet = brief && kind !== "s" && kind !== "f" && (scenic === undefined || met.length > 0 || hasOwnStory(scene));
  const authored = authoredRoom(scene);
  return lines(
    roomFeature(scene) || (!quiet && (!authored || kind === "s" || kind === "f") && setting(scene)),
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

/** A room's letter says what the picture shows there now, and not what it once held. */
const LETTERS: Partial<Record<Feature, string>> = {
  stairs: "f",
  store: "s",
  boss: "b",
  elite: "!",
  enemy: "m",
  person: "p",
  event: "?",
  items: "i",
  door: "d",
  rock: "#",
};

function letterOf({ known, features: [feature = "empty"], party }: KnownRoom): string {
  if (party) return "@";
  return known === "nothing" || known === "frontier" || known === "hint" ? "x" : (LETTERS[feature] ?? "n");
}

/** A room stays `x` until it is entered, so what the picture shows as sensed is listed under the letters. */
export function letterMap({ t, language, world }: Scene): string {
  const rooms = knownFloor(world);
  const rows = chunk(rooms.map(letterOf), FLOOR_SIZE).map((row) => row.join(" "));
  const sensed = FEATURES.flatMap((feature) => {
    const places = rooms.filter(({ known, features }) => known === "hint" && features.includes(feature));
    const offsets = commas(
      language,
      places.map(({ point }) => coordinates(point)),
    );
    return places.length > 0 ? t("maze.map.places", { meaning: t(`picture.feature.${feature}`), offsets }) : [];
  });
  return lines(
    `\`\`\`\n${rows.join("\n")}\n\`\`\``,
    sensed.length > 0 && t("floor.map.sensed", { places: sentences(...sensed) }),
  );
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
    places.set(meaning, [...(places.get(meaning) ?? []), `${coordinates(point)} ${offsetText(language, at, point)}`]);
  }
  const named = [...places].map(([meaning, offsets]) =>
    t("maze.map.places", { meaning, offsets: semicolons(language, offsets) }),
  );
  return lines(t("maze.map.position", { place: coordinates(at) }), ...named, t("maze.map.rest"));
}
