import type { Enemy } from "../../engine/fight/enemy.js";
import type { Forecast } from "../../engine/forecast.js";
import type { GameScreen } from "../actions.js";
import { lines } from "../text.js";
import { fightActions, fightMenu } from "./fight-controls.js";
import { earnedLines, proposalLine, tipLine } from "./parts.js";
import type { FightView } from "./presentations/presentation.js";
import type { Scene } from "./scene.js";

function viewOfFight(scene: Scene, looking: boolean): FightView {
  const arena = scene.arena;
  const personal = looking || scene.presentation.isPersonal(scene);
  const forecasts = new Map<Enemy, Forecast>();
  for (const enemy of personal ? arena.enemies : []) {
    const foreseen = scene.forecast({ verb: "attack", target: enemy.id });
    if (foreseen) forecasts.set(enemy, foreseen);
  }
  return { arena, looking, personal, forecasts, justMet: scene.run.recent.some(({ type }) => type === "ambush") };
}

/** `looking` gives the whole account. */
export function fightScreen(scene: Scene, looking: boolean): GameScreen {
  const fight = viewOfFight(scene, looking);
  const { text, legend, rows, ...board } = scene.presentation.arena(scene, fight);
  return {
    tone: "danger",
    text: lines(text, proposalLine(scene), earnedLines(scene), tipLine(scene), legend),
    ...board,
    // The menu comes between, or five more emoji would pass for a sixth row of the grid.
    rows: [...rows, ...fightMenu(scene, fight.arena), ...fightActions(scene, looking)],
  };
}
