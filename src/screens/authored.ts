import { type RoomPlan, roomPlan } from "../engine/dungeon.js";
import type { Point } from "../engine/geometry.js";
import { buttons, type GameScreen } from "./actions.js";
import type { Scene } from "./run/scene.js";
import type { Sign } from "./symbols.js";
import { isolated, lines, literal } from "./text.js";

/** What a dungeon's author wrote, wherever a run shows it. */

/** What the talk view is about when it is the author's person: this alone, or with the count of lines heard. */
export const LOCAL = "local";
const USUAL_FACE = "🧑";

function told(text: string | undefined): string {
  return lines(...(text?.split("\n") ?? []).map((line) => `*${literal(line)}*`));
}

function planAt({ world, run }: Scene, at: Point = run.floor.at): RoomPlan | undefined {
  return roomPlan(world.mode.authored, run.depth, at);
}

export function localHere(scene: Scene): RoomPlan["person"] {
  return planAt(scene)?.person;
}

/** For a room that has been visited. */
export function localSign(scene: Scene, at: Point): Sign | undefined {
  const person = planAt(scene, at)?.person;
  return person && { emoji: person.emoji ?? USUAL_FACE, meaning: () => isolated(person.name) };
}

/** The introduction and the floor's text, until the party leaves the start, and whenever it looks around there. */
function arrivalText({ world, run }: Scene, looking: boolean): string {
  const { authored } = world.mode;
  const fresh = run.floor.rooms.filter(({ visited }) => visited).length === 1;
  if (!authored || world.room.kind !== "s" || !(fresh || looking)) return "";
  return lines(run.depth === 1 && told(authored.intro), told(authored.floorTexts?.[run.depth]));
}

/** An author who tells a story sets the scene, so the game's own scenery stays out of it. */
export function hasOwnStory({ world }: Scene): boolean {
  const { intro, floorTexts, rooms = [] } = world.mode.authored ?? {};
  return Boolean(intro || floorTexts) || rooms.some(({ text }) => text);
}

/** The text of a room that holds a fight was for the fight, so it is gone once that is won. */
export function roomStory(scene: Scene): string {
  return scene.world.room.cleared ? "" : told(planAt(scene)?.text);
}

/** Who is here. */
export function authoredRoom(scene: Scene): string {
  const person = planAt(scene)?.person;
  return person ? scene.icon(person.emoji ?? USUAL_FACE) + scene.t("local.here", { name: literal(person.name) }) : "";
}

function momentText(scene: Scene, looking: boolean): string {
  const { world, run } = scene;
  if (run.ending) return run.won ? told(world.mode.authored?.ending) : "";
  if (world.fight) return looking || world.fight.round === 1 ? told(planAt(scene)?.text) : "";
  return world.phase === "camp" ? "" : lines(arrivalText(scene, looking), roomStory(scene));
}

/** A board with what the author has to say of this moment, under its first line. */
export function withAuthoredText(scene: Scene, screen: GameScreen, looking: boolean): GameScreen {
  const text = scene.world.mode.authored && momentText(scene, looking);
  if (!text) return screen;
  const [title, ...rest] = screen.text.split("\n");
  return { ...screen, text: [title, text, ...rest].join("\n") };
}

/** Null unless the author's person is here, and is who `about` means. They say one more line with each press. */
export function localScreen(scene: Scene, about: string = LOCAL): GameScreen | null {
  const { t } = scene;
  const person = localHere(scene);
  const [who, count] = about.split("-");
  if (!person || who !== LOCAL) return null;
  const heard = person.lines.slice(0, Number(count) || 1);
  const text = lines(
    `### ${scene.icon(person.emoji ?? USUAL_FACE)}${literal(person.name)}`,
    ...heard.map((line) => t("run.quote", { words: literal(line) })),
    heard.length === 0 && t("local.silent", { name: literal(person.name) }),
  );
  const more = heard.length < person.lines.length && {
    action: scene.view("talk", `${LOCAL}-${heard.length + 1}`),
    label: t("local.more"),
    look: "primary" as const,
  };
  return { tone: scene.act.tone, text, rows: buttons(more, scene.back) };
}
