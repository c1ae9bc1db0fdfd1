import { countBy } from "es-toolkit";
import type { Thing } from "../../engine/content.js";
import { prizeOf } from "../../engine/prizes.js";
import { twistText } from "../floor/effects.js";
import { lines, small } from "../text.js";
import { behaviourText } from "../words/behaviours.js";
import { nameAt } from "../words/names.js";
import type { Passage } from "./layout.js";
import type { Scene } from "./scene.js";

/** The rules that a hero has gathered, and those that the run lays on everyone. */

function described(scene: Scene, thing: Thing, name: string): string {
  const text = behaviourText(scene.language, thing, "within", scene.scale);
  return scene.icon(thing.emoji) + scene.t("run.entry", { name, text });
}

/** Upgrades, relics by build, then boons. */
export function prizePassages(scene: Scene): Passage[] {
  const { t, language, content, hero } = scene;
  const buildOf = (id: string): string => content.relics.get(id)?.build ?? "";
  const relics = hero.relics.toSorted((a, b) => buildOf(a).localeCompare(buildOf(b)));
  const counts = { ...countBy([...hero.upgrades, ...relics], (id) => id), ...hero.boons };
  return Object.entries(counts).map(([id, count]) => {
    const prize = prizeOf(content, id);
    const counted = `**${t("noun.counted", { name: nameAt(language, prize.ref), count })}**`;
    const build = buildOf(id) && nameAt(language, `build.${buildOf(id)}`);
    const name = build ? t("page.status.relic", { name: counted, build }) : counted;
    return { brief: scene.icon(prize.emoji) + counted, fuller: [() => described(scene, prize, name)] };
  });
}

export function twistLines(scene: Scene): string {
  const { world } = scene;
  const twists = [...world.twistsOn("heroes"), ...world.twistsOn("enemies")];
  return lines(...twists.map((twist) => small(twistText(scene, twist))));
}
