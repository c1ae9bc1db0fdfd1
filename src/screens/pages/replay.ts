import type { Content } from "../../engine/content.js";
import type { Replay } from "../../game/replays.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameButton, type GameScreen, page } from "../actions.js";
import { openScene } from "../run/presentations/choose.js";
import type { Viewing } from "../run/scene.js";
import { drawRun } from "../run/views.js";
import { lines, small } from "../text.js";

const JUMP = 10;

/** The run's own screen at that step, with nothing on it to press but the player's controls. */
export function replayScreen(
  language: Language,
  runId: string,
  replay: Replay,
  content: Content,
  player: Viewing["player"],
): GameScreen {
  const { run } = replay;
  const viewing = {
    id: runId,
    run,
    language,
    seat: run.heroes[0]?.seat ?? 0,
    player: { ...player, tips: false },
    inServer: false,
  };
  const { tone, text, grid } = drawRun(openScene(viewing, content, 0), { view: "board" }).screen;
  const list: GameButton = { action: page("replay"), label: language.t("page.replay.all") };
  if ("lost" in replay)
    return { tone, text: lines(language.t(`page.replay.${replay.lost}`), text), rows: buttons(list) };

  const { step, steps } = replay;
  const to = (target: number, label: string): GameButton => {
    const clamped = Math.max(0, Math.min(steps, target));
    return { action: page("replay", runId, clamped), label, disabled: clamped === step };
  };
  const jumps = [
    { action: page("replay", runId, step, "floor"), label: language.t("page.replay.next-floor") },
    { action: page("replay", runId, 0), label: language.t("page.replay.start") },
    { action: page("replay", runId, steps), label: language.t("page.replay.end") },
    list,
  ];
  return {
    tone,
    text: lines(small(language.t("page.replay.progress", { step, steps })), text),
    ...(grid && { grid: grid.map((cell) => ({ ...cell, disabled: true })) }),
    rows: [
      ...buttons(
        to(step - JUMP, language.t("page.replay.back-by", { steps: JUMP })),
        to(step - 1, language.t("page.replay.back")),
        { ...to(step + 1, language.t("page.replay.next")), look: "primary" },
        to(step + JUMP, language.t("page.replay.on-by", { steps: JUMP })),
      ),
      { menu: { placeholder: language.t("page.replay.jump"), options: jumps } },
    ],
  };
}
