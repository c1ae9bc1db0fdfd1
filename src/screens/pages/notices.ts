import type { Content } from "../../engine/content.js";
import type { Refusal } from "../../game/refused.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameButton, type GameScreen, page } from "../actions.js";
import { problemText } from "../map-problems.js";
import { PROBLEMS_LISTED, refusalText } from "../words/refusals.js";

export function quickStart(language: Language): GameButton {
  return { action: page("start", 1), label: language.t("page.link.quick-start"), emoji: "⚔️", look: "primary" };
}

export function notice(
  language: Language,
  name: "left" | "declined" | "already-asked" | "queued" | "erased",
): GameScreen {
  return { tone: "calm", text: language.t(`page.notice.${name}`), rows: [] };
}

/** Where a refusal leaves someone with nothing to play, it offers them something. */
export function refusalScreen(language: Language, refusal: Refusal, content: Content, inServer: boolean): GameScreen {
  const offersRun = ["stranger", "foreign", "no-run", "run-gone", "no-character"].includes(refusal.why);
  const rows = buttons(
    offersRun && quickStart(language),
    refusal.why === "unreadable" && {
      ...quickStart(language),
      label: language.t("page.notice.new-run"),
      action: refusal.daily ? page("daily", "anew") : page("start", 1),
    },
    refusal.why === "stranger" &&
      refusal.joinable &&
      inServer && { action: page("ask", refusal.runId), label: language.t("page.notice.ask"), emoji: "👋" },
  );
  const problems = refusal.why === "bad-dungeon" && refusal.problems.length > PROBLEMS_LISTED && refusal.problems;
  const file = problems && {
    name: "problems.txt",
    content: problems.map((problem) => `${problemText(language, problem)}\n`).join(""),
  };
  return { tone: "warning", text: refusalText(language, refusal, content), rows, ...(file && { file }) };
}
