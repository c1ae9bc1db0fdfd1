import { scoreOf } from "../../engine/score.js";
import { termsOf } from "../../game/modes.js";
import { nameAt } from "../words/names.js";
import { dotted } from "../words/series.js";
import { phoneLines } from "./layout.js";
import { floorTitle, runTitle } from "./parts.js";
import type { Scene } from "./scene.js";

/** What a fight is for, where that is more than beating everyone. */

function hasOwnObjective({ arena: { fight }, content }: Scene): boolean {
  return fight.objective !== content.usualObjectives[fight.kind];
}

/** A sortie's is its damage so far, as the pool counts it. */
function goalText({ t, language, run, arena }: Scene): string {
  if (termsOf(run).siege !== null) return t("sortie.so-far", { damage: scoreOf(run) });
  return nameAt(language, arena.objective.ref).text;
}

/** A `brief` one gives up the floor's name, and then its number, to stay on one line. A contest's name goes last. */
export function fightTitle(scene: Scene, length: "brief" | "full"): string {
  const { t, run } = scene;
  const { fight, objective } = scene.arena;
  const round = t("fight.round", { round: fight.round, last: objective.lastRound ?? 0 });
  const goal = hasOwnObjective(scene) && scene.icon(objective.emoji) + goalText(scene);
  const whole = dotted(floorTitle(scene), round, goal);
  if (length === "full" || phoneLines(whole) === 1) return `**${whole}**`;
  const bare = dotted(!goal && t("fight.floor", { depth: run.depth }), round, goal);
  const named = termsOf(run).contest ? [dotted(runTitle(scene), bare), dotted(runTitle(scene), round, goal)] : [];
  return `**${named.find((title) => phoneLines(title) === 1) ?? bare}**`;
}

export function objectiveRule(scene: Scene): string {
  const { ref, emoji, numbers } = scene.arena.objective;
  if (!hasOwnObjective(scene)) return "";
  return scene.icon(emoji) + scene.t("fight.goal", { rule: scene.language.lookUp(`${ref}.rule`, { ...numbers }) });
}
