import type { Content } from "../../engine/content.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameButton, type GameScreen, page } from "../actions.js";
import { problemText } from "../map-problems.js";
import { type Complaint, PROBLEMS_LISTED, refusalText } from "../words/refusals.js";

export function quickStart(language: Language): GameButton {
  return { action: page("start", 1), label: language.t("page.link.quick-start"), emoji: "⚔️", look: "primary" };
}

export function notice(language: Language, name: "left" | "declined" | "already-asked" | "erased"): GameScreen {
  return { tone: "calm", text: language.t(`page.notice.${name}`), rows: [] };
}

/** Where a refusal leaves someone with nothing to play, it offers them something. */
export function refusalScreen(language: Language, reason: Complaint, content: Content, inServer: boolean): GameScreen {
  const offersRun = ["stranger", "foreign", "no-run", "run-gone", "no-character"].includes(reason.why);
  const rows = buttons(
    offersRun && quickStart(language),
    reason.why === "unreadable" && {
      ...quickStart(language),
      label: language.t("page.notice.new-run"),
      action: reason.daily ? page("daily", "anew") : page("start", 1),
    },
    reason.why === "stranger" &&
      reason.joinable &&
      inServer && { action: page("ask", reason.runId), label: language.t("page.notice.ask"), emoji: "👋" },
  );
  const problems = reason.why === "bad-dungeon" && reason.problems.length > PROBLEMS_LISTED && reason.problems;
  const file = problems && {
    name: "problems.txt",
    content: problems.map((problem) => `${problemText(language, problem)}\n`).join(""),
  };
  return { tone: "warning", text: refusalText(language, reason, content), rows, ...(file && { file }) };
}
