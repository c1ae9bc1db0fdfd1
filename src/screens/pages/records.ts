import { ACHIEVEMENTS } from "../../content/achievements.js";
import type { Entry, Leaderboard, Result } from "../../game/records.js";
import type { Profile } from "../../game/store.js";
import type { Summary } from "../../game/summary.js";
import { buttons, type GameScreen, menus, page } from "../actions.js";
import { ICONS } from "../symbols.js";
import { capital, lines, literal, small } from "../text.js";
import { QUICK_START } from "./notices.js";

export interface Board {
  key: string;
  name: string;
}

export const BOARD_NAMES = { daily: "Today's daily", deepest: "Deepest runs", gone: "An earlier leaderboard" };

export function summaryText({ depth, score, ending, won, tier, mode, partySize }: Summary): string {
  const how = ending === "finished" ? "cleared" : `floor ${depth}${won ? ", won" : ""}`;
  return [
    how,
    `${score} points`,
    mode === "campaign" && tier > 1 && `tier ${tier}`,
    partySize > 1 && `party of ${partySize}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function entryLine(entry: Entry): string {
  return `**${entry.rank}.** ${literal(entry.name)} the ${entry.role}${entry.mine ? " (you)" : ""} · ${summaryText(entry)}`;
}

function ownLine(own: Leaderboard["own"]): string {
  if (own === "hidden") return "A manager has hidden your entry.";
  return own ? `Your rank: **${own.rank}** · ${summaryText(own)}` : "You have no entry here yet.";
}

export interface LeaderboardView extends Leaderboard {
  board: Board;
  boards: Board[];
  pageNumber: number;
  hidden: boolean;
  manager: boolean;
}

export function leaderboardScreen({
  entries,
  hasMore,
  own,
  board,
  boards,
  pageNumber,
  hidden,
  manager,
}: LeaderboardView): GameScreen {
  const at = (number: number, showHidden = hidden): ReturnType<typeof page> =>
    page("leaderboard", board.key, number, showHidden ? "hidden" : "");
  const text = lines(
    `### ${literal(board.name)}${hidden ? ": hidden entries" : ""}`,
    ...entries.map(entryLine),
    entries.length === 0 && (hidden ? "None." : "No one is here yet. A run counts once it ends."),
    !hidden && (own !== null || entries.length > 0) && ownLine(own),
    (pageNumber > 0 || hasMore) && small(`Page ${pageNumber + 1}`),
  );
  const rows = [
    ...buttons(
      pageNumber > 0 && { action: at(pageNumber - 1), label: "Previous" },
      hasMore && { action: at(pageNumber + 1), label: "Next" },
      manager && { action: at(0, !hidden), label: hidden ? "Shown entries" : "Hidden entries" },
    ),
    ...menus(
      "Another leaderboard",
      boards
        .filter(({ key }) => key !== board.key)
        .map(({ key, name }) => ({ action: page("leaderboard", key), label: name })),
    ),
    ...menus(
      "Watch a run",
      entries.map(({ rank, name, runId }) => ({ action: page("replay", runId, 0), label: `Watch ${rank}. ${name}` })),
    ),
    ...menus(
      hidden ? "Show an entry again" : "Hide an entry",
      manager
        ? entries.map(({ id, rank, name }) => ({
            action: page("hide", board.key, id, hidden ? "show" : "hide"),
            label: `${hidden ? "Show" : "Hide"} ${rank}. ${name}`,
          }))
        : [],
    ),
  ];
  return { tone: "gold", text, rows };
}

export function achievementsScreen({ achievements, textMode }: Profile): GameScreen {
  const earned = ACHIEVEMENTS.filter(({ id }) => achievements.includes(id));
  const left = ACHIEVEMENTS.filter((entry) => !earned.includes(entry));
  const text = lines(
    `### Achievements: ${earned.length} of ${ACHIEVEMENTS.length}`,
    ...earned.map(({ name, how }) => `${textMode ? "Earned:" : ICONS.trophy} **${name}**: ${how}`),
    left.length > 0 && "**Still to earn**",
    ...left.map(({ name, how }) => small(`${name}: ${how}`)),
  );
  return { tone: "gold", text, rows: [] };
}

export function resultsScreen(results: readonly Result[]): GameScreen {
  const options = results.map((result, index) => ({
    action: page("replay", result.runId, 0),
    label: `${index + 1}. ${result.name} the ${result.role}`,
    description: capital(
      `${result.mode} · ${summaryText(result)} · ${new Date(result.endedAt).toISOString().slice(0, 10)}`,
    ),
  }));
  const text = lines(
    "### Replays",
    results.length
      ? "Choose one of your finished runs, newest first. Other people's are on the `/leaderboard`."
      : "You have no finished run yet.",
  );
  return { tone: "calm", text, rows: results.length ? menus("Choose a run", options) : buttons(QUICK_START) };
}
