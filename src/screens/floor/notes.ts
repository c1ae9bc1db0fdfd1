import { lookUp } from "../../engine/content.js";
import type { Secret } from "../../engine/floor/floor-state.js";
import { glimpse } from "../../engine/floor/layout.js";
import { eventHere } from "../../engine/floor/room-events.js";
import { knocksLeft, openRiddle } from "../../engine/floor/secret.js";
import { ALL_POINTS, distance, same } from "../../engine/geometry.js";
import { dueChapter } from "../../engine/story.js";
import { coordinates } from "../run/places.js";
import type { Scene } from "../run/scene.js";
import { lines, small } from "../text.js";
import { nameAt, personName } from "../words/names.js";
import { doesText, twistText } from "./effects.js";
import { takeUpNote } from "./gear.js";
import { ELITE } from "./signs.js";
import { fragmentText } from "./story.js";
import { swapNote } from "./swap.js";

/** The lines that a floor's board has besides the room's own. */

function factsOf({ t, language }: Scene, { clue }: Secret): string {
  return language.list(
    clue.map((fact) => (typeof fact === "number" ? t("floor.clue.steps", { steps: fact }) : t(`floor.clue.${fact}`))),
  );
}

/** What stands in place of the room's setting: an open event, the clue, or the secret room with its fragment. */
export function roomFeature(scene: Scene): string {
  const { t, language, world } = scene;
  const { secret, at } = world.run.floor;
  const event = eventHere(world);
  if (event) return scene.icon(event.emoji) + t("floor.event.waits", { name: nameAt(language, event.ref) });
  if (secret && same(secret.note, at)) return t("floor.clue.note", { facts: factsOf(scene, secret) });
  if (!secret || !same(secret.at, at)) return "";
  return secret.fragment ? scene.icon("📜") + fragmentText(scene, secret.fragment) : t("floor.secret-room");
}

function clueLine(scene: Scene): string {
  const { t, world, presentation } = scene;
  const riddle = openRiddle(world);
  if (!riddle) return "";
  const words = { knocks: knocksLeft(world, riddle), wording: presentation.wording };
  const here = same(riddle.note, world.run.floor.at);
  return small(
    here ? t("floor.clue.how", words) : t("floor.clue.reminder", { facts: factsOf(scene, riddle), ...words }),
  );
}

/** An elite's relic is spelt out from next door, and from anywhere on a closer look. */
function eliteLines(scene: Scene, looking: boolean): string[] {
  const { t, language, world, content } = scene;
  return ALL_POINTS.flatMap((point) => {
    const seen = glimpse(world, point);
    const id = "kind" in seen && seen.kind === "!" && seen.prize?.relic;
    if (!id || (!looking && distance(point, world.run.floor.at) > 1)) return [];
    const relic = lookUp(content.relics, id);
    const words = { place: coordinates(point), relic: nameAt(language, relic.ref), does: doesText(scene, relic) };
    return scene.icon(ELITE.emoji) + t("floor.elite", words);
  });
}

function finaleLine({ t, world, content }: Scene): string {
  const at = ALL_POINTS.find((point) => world.roomAt(point).event?.id === content.story.finale);
  return at && !world.roomAt(at).visited ? t("story.finale-lies", { place: coordinates(at) }) : "";
}

/** An author may fill a floor with elites, and a screen has only so much room. */
const ELITES_DESCRIBED = 4;

export function floorNotes(scene: Scene, looking: boolean): string {
  const { t, language, world, run } = scene;
  const tellers = run.companions.filter((companion) => dueChapter(world, companion));
  return lines(
    swapNote(scene),
    takeUpNote(scene),
    ...eliteLines(scene, looking).slice(0, ELITES_DESCRIBED),
    finaleLine(scene),
    ...tellers.slice(0, 1).map(({ id }) => t("floor.confide", { name: personName(language, id) })),
    clueLine(scene),
    small(world.floorTwist && twistText(scene, world.floorTwist)),
  );
}
