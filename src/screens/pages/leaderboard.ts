import { uniqBy } from "es-toolkit";
import { readBoardKey } from "../../game/boards.js";
import { LEAGUE_BEST } from "../../game/league.js";
import { type Leaderboard, rowOf, type WonWeek } from "../../game/records.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameButton, type GameScreen, menus, page } from "../actions.js";
import { heading, lines, literal, small } from "../text.js";
import { dayText } from "../words/dates.js";
import { entryLines, members, resultText } from "../words/entries.js";

export interface Board {
  key: string;
  name: string;
}

export interface LeaderboardView extends Leaderboard {
  board: Board;
  boards: Board[];
  pageNumber: number;
  hidden: boolean;
  manager: boolean;
  /** Others would see a post. */
  inCompany: boolean;
  /** A league's. */
  pastWinners: WonWeek[];
  /** What else there is to do about this board, such as to enter it. */
  leads: GameButton[];
}

function ownLine(language: Language, { own, board }: LeaderboardView): string {
  if (own === "hidden") return language.t("page.leaderboard.own.hidden");
  if (!own) return language.t("page.leaderboard.own.none");
  const result = resultText(language, readBoardKey(board.key).kind, own);
  return language.t("page.leaderboard.own.rank", { rank: own.rank, result });
}

function standings(language: Language, { board, entries, hidden }: LeaderboardView): string {
  const { kind } = readBoardKey(board.key);
  const name = literal(board.name);
  return lines(
    heading(hidden ? language.t("page.leaderboard.hidden-title", { board: name }) : name),
    kind === "league" && small(language.t("page.leaderboard.league", { best: LEAGUE_BEST })),
    ...entryLines(language, kind, entries),
    entries.length === 0 && language.t(hidden ? "page.leaderboard.none-hidden" : "page.leaderboard.empty"),
  );
}

function winnerLines(language: Language, weeks: readonly WonWeek[]): string {
  return lines(
    weeks.length > 0 && language.t("page.leaderboard.past-winners"),
    ...weeks.map(({ week, winners }) =>
      small(
        language.t("page.leaderboard.past-winner", {
          week: dayText(language, week),
          members: members(language, winners),
          points: winners[0]?.points ?? 0,
        }),
      ),
    ),
  );
}

export function leaderboardScreen(language: Language, view: LeaderboardView): GameScreen {
  const { entries, hasMore, own, board, boards, pageNumber, hidden, manager } = view;
  const at = (number: number, showHidden = hidden): ReturnType<typeof page> =>
    page("leaderboard", board.key, number, showHidden ? "hidden" : "");
  const text = lines(
    standings(language, view),
    !hidden && (own !== null || entries.length > 0) && ownLine(language, view),
    (pageNumber > 0 || hasMore) && small(language.t("page.leaderboard.page", { page: pageNumber + 1 })),
    winnerLines(language, view.pastWinners),
  );
  const change = hidden ? "show" : "hide";
  const rows = [
    ...buttons(
      ...view.leads,
      pageNumber > 0 && { action: at(pageNumber - 1), label: language.t("page.leaderboard.previous") },
      hasMore && { action: at(pageNumber + 1), label: language.t("page.leaderboard.next") },
      view.inCompany &&
        !hidden &&
        entries.length > 0 && { action: page("post", board.key), label: language.t("page.link.post"), emoji: "📣" },
      manager && {
        action: at(0, !hidden),
        label: hidden ? language.t("page.leaderboard.shown-entries") : language.t("page.leaderboard.hidden-entries"),
      },
    ),
    ...menus(
      language,
      language.t("page.leaderboard.others"),
      boards
        .filter(({ key }) => key !== board.key)
        .map(({ key, name }) => ({ action: page("leaderboard", key), label: name })),
    ),
    ...menus(
      language,
      language.t("page.leaderboard.watch.menu"),
      uniqBy(entries, rowOf).map(({ rank, name, runId }) => ({
        action: page("replay", runId, 0),
        label: language.t("page.leaderboard.watch.entry", { rank, name }),
      })),
    ),
    ...menus(
      language,
      language.t("profile.menu"),
      entries.map(({ rank, name, playerId }) => ({
        action: page("profile", playerId),
        label: language.t("profile.of", { rank, name }),
      })),
    ),
    ...menus(
      language,
      language.t(`page.leaderboard.${change}.menu`),
      manager
        ? entries.map(({ id, rank, name }) => ({
            action: page("hide", board.key, id, change),
            label: language.t(`page.leaderboard.${change}.entry`, { rank, name }),
          }))
        : [],
    ),
  ];
  return { tone: "gold", text, rows };
}

/** For the channel. It says nothing of whoever posted it. */
export function postedBoardScreen(language: Language, view: LeaderboardView): GameScreen {
  return {
    tone: "gold",
    text: lines(standings(language, view), winnerLines(language, view.pastWinners)),
    rows: buttons({
      action: page("leaderboard", view.board.key),
      label: language.t("page.leaderboard.find-me"),
      emoji: "🥇",
    }),
  };
}
