import type { Content } from "../../engine/content.js";
import { buttons, type GameButton, type GameScreen, page } from "../actions.js";
import { describeProblem } from "../map-problems.js";
import { type Complaint, PROBLEMS_LISTED, refusalText } from "../words/refusals.js";

export const QUICK_START: GameButton = { action: page("start", 1), label: "Quick start", emoji: "⚔️", look: "primary" };

export function notice(text: string): GameScreen {
  return { tone: "calm", text, rows: [] };
}

export const NOTICES = {
  left: notice("You have left the party. `/play` starts a run of your own."),
  declined: notice("The invitation is called off."),
  alreadyAsked: notice("That invitation is already waiting for an answer."),
  erased: notice("Everything stored about you has been deleted. `/play` starts afresh whenever you like."),
};

/** Where a refusal leaves someone with nothing to play, it offers them something. */
export function refusalScreen(reason: Complaint, content: Content, inServer: boolean): GameScreen {
  const offersRun = ["stranger", "foreign", "no-run", "run-gone", "no-character"].includes(reason.why);
  const rows = buttons(
    offersRun && QUICK_START,
    reason.why === "unreadable" && {
      ...QUICK_START,
      label: "Start a new run",
      action: reason.daily ? page("daily", "anew") : page("start", 1),
    },
    reason.why === "stranger" &&
      reason.joinable &&
      inServer && { action: page("ask", reason.runId), label: "Ask to join", emoji: "👋" },
  );
  const problems = reason.why === "bad-dungeon" && reason.problems.length > PROBLEMS_LISTED && reason.problems;
  const file = problems && {
    name: "problems.txt",
    content: problems.map((problem) => `${describeProblem(problem)}\n`).join(""),
  };
  return { tone: "warning", text: refusalText(reason, content), rows, ...(file && { file }) };
}
