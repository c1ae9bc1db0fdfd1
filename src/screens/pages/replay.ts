import type { Content } from "../../engine/content.js";
import type { Replay } from "../../game/replays.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameButton, type GameScreen, page } from "../actions.js";
import { Scene } from "../run/scene.js";
import { drawRun } from "../run/views.js";
import { lines, small } from "../text.js";

const LOST = {
  "older-rules": "This run was made under older rules, so it can't be replayed. Here is how it ended.",
  pruned: "This run's log has been pruned, so it can't be replayed. Here is how it ended.",
  "too-long": "This run is too long to be replayed. Here is how it ended.",
};

const JUMP = 10;

/** The run's own screen at that step, with nothing on it to press but the player's controls. */
export function replayScreen(
  language: Language,
  runId: string,
  replay: Replay,
  content: Content,
  textMode: boolean,
): GameScreen {
  const { run } = replay;
  const viewing = {
    id: runId,
    run,
    language,
    seat: run.heroes[0]?.seat ?? 0,
    player: { textMode, tips: false, tipsSeen: [] },
    inServer: false,
  };
  const { tone, text, grid } = drawRun(new Scene(viewing, content, 0), { view: "board" }).screen;
  const list: GameButton = { action: page("replay"), label: "All replays" };
  if ("lost" in replay) return { tone, text: lines(LOST[replay.lost], text), rows: buttons(list) };

  const { step, steps } = replay;
  const to = (target: number, label: string): GameButton => {
    const clamped = Math.max(0, Math.min(steps, target));
    return { action: page("replay", runId, clamped), label, disabled: clamped === step };
  };
  const jumps = [
    { action: page("replay", runId, step, "floor"), label: "Next floor" },
    { action: page("replay", runId, 0), label: "The start" },
    { action: page("replay", runId, steps), label: "The end" },
    list,
  ];
  return {
    tone,
    text: lines(small(`Replay · step ${step} of ${steps}`), text),
    ...(grid && { grid: grid.map((cell) => ({ ...cell, disabled: true })) }),
    rows: [
      ...buttons(
        to(step - JUMP, `Back ${JUMP}`),
        to(step - 1, "Back"),
        { ...to(step + 1, "Next"), look: "primary" },
        to(step + JUMP, `On ${JUMP}`),
      ),
      { menu: { placeholder: "Jump to…", options: jumps } },
    ],
  };
}
