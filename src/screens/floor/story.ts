import { knownFragments, knowsWholeStory } from "../../engine/story.js";
import type { Scene } from "../run/scene.js";
import { lines, small } from "../text.js";

export function fragmentText({ t, language, world, content }: Scene, id: string): string {
  return t("story.found", {
    name: language.lookUp(`story.${id}.name`),
    text: language.lookUp(`story.${id}.text`),
    known: knownFragments(world).length,
    all: content.story.fragments.length,
  });
}

/** How far the story has got, for the end of a run. */
export function storyProgress({ t, world, content }: Scene): string {
  const all = content.story.fragments.length;
  return small(
    world.mode.story && !knowsWholeStory(world) && t("story.progress", { known: knownFragments(world).length, all }),
  );
}

/** What the first ending leaves open. */
export function victoryHook(scene: Scene): string {
  if (!scene.world.mode.story) return "";
  return knowsWholeStory(scene.world)
    ? scene.t("story.whole")
    : lines(scene.t("story.unfinished"), storyProgress(scene));
}

/** The words of the ending that an event brought the run to, if one did. */
export function epilogue({ language, run }: Scene): string {
  const key = run.epilogue;
  return key ? lines(`**${language.lookUp(`${key}.name`)}**`, language.lookUp(`${key}.text`)) : "";
}
