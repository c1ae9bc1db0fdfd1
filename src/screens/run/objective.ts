import { nameAt } from "../words/names.js";
import { dotted } from "../words/series.js";
import { phoneLines } from "./layout.js";
import { floorTitle } from "./parts.js";
import type { Scene } from "./scene.js";

/** What a fight is for, where that is more than beating everyone. */

function hasOwnObjective({ arena: { fight }, content }: Scene): boolean {
  return fight.objective !== content.usualObjectives[fight.kind];
}

/** A `brief` one gives up the floor's name, and then its number, to stay on one line. */
export function fightTitle(scene: Scene, length: "brief" | "full"): string {
  const { t, language, run } = scene;
  const { fight, objective } = scene.arena;
  const round = t("fight.round", { round: fight.round, last: objective.lastRound ?? 0 });
  const goal = hasOwnObjective(scene) && scene.icon(objective.emoji) + nameAt(language, objective.ref).text;
  const whole = dotted(floorTitle(scene), round, goal);
  if (length === "full" || phoneLines(whole) === 1) return `**${whole}**`;
  return `**${dotted(!goal && t("fight.floor", { depth: run.depth }), round, goal)}**`;
}

export function objectiveRule(scene: Scene): string {
  const { ref, emoji, numbers } = scene.arena.objective;
  if (!hasOwnObjective(scene)) return "";
  return scene.icon(emoji) + scene.t("fight.goal", { rule: scene.language.lookUp(`${ref}.rule`, { ...numbers }) });
}
