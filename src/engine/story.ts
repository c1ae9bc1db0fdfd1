import { lookUp, type Reply } from "./content.js";
import type { Fragment } from "./floor/floor-content.js";
import type { PersonState } from "./state.js";
import type { World } from "./world.js";

/** What outlasts a run. It comes in with the opening, and goes out as "remembered" events. */

export function knows({ run }: World, key: string): boolean {
  return run.memory?.includes(key) ?? false;
}

function learntThisRun({ run }: World, key: string): boolean {
  return run.learnt?.includes(key) ?? false;
}

export function remember(world: World, key: string): void {
  const { run } = world;
  if (!world.mode.story || knows(world, key)) return;
  run.memory = [...(run.memory ?? []), key];
  run.learnt = [...(run.learnt ?? []), key];
  world.emit({ type: "remembered", key });
}

export function knownFragments(world: World): Fragment[] {
  return world.content.story.fragments.filter(({ ref }) => knows(world, ref));
}

export function knowsWholeStory(world: World): boolean {
  return knownFragments(world).length === world.content.story.fragments.length;
}

/** The act's next fragment. An act gives up one a run, so that the story takes several. */
export function uncoverFragment(world: World): Fragment | undefined {
  const local = world.content.story.fragments.filter(({ act }) => act === world.act);
  if (!world.mode.story || local.some(({ ref }) => learntThisRun(world, ref))) return undefined;
  const next = local.find(({ ref }) => !knows(world, ref));
  if (next) remember(world, next.ref);
  return next;
}

/** On the floor below the conquest, for those who know the whole story. */
export function finaleIsDue(world: World): boolean {
  const { mode, run, content } = world;
  return mode.story && run.depth - 1 === mode.conquestFloor(content) && knowsWholeStory(world);
}

/** Chapter 0 is having travelled together. */
export function arcKey(person: string, chapter: number): string {
  return `arc.${person}.${chapter}`;
}

/** Whether a companion knows the party from an earlier run. */
export function recognises(world: World, person: string): boolean {
  return knows(world, arcKey(person, 0)) && !learntThisRun(world, arcKey(person, 0));
}

function chaptersOf(world: World, person: string): number[] {
  return lookUp(world.content.people, person).replies.flatMap(({ chapter }) => chapter ?? []);
}

export function heardOut(world: World, person: string): boolean {
  const chapters = chaptersOf(world, person);
  return chapters.length > 0 && chapters.every((chapter) => knows(world, arcKey(person, chapter)));
}

/** A companion tells one chapter a run, and the Nth after N flights of stairs together. */
export function dueChapter(world: World, { id, floors = 0 }: PersonState): Reply | undefined {
  const toldToday = chaptersOf(world, id).some((chapter) => learntThisRun(world, arcKey(id, chapter)));
  if (!world.mode.story || toldToday) return undefined;
  const next = lookUp(world.content.people, id).replies.find(
    ({ chapter }) => chapter && !knows(world, arcKey(id, chapter)),
  );
  return next?.chapter && next.chapter <= floors ? next : undefined;
}
