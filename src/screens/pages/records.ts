import { ACHIEVEMENTS } from "../../content/achievements.js";
import type { Entry, Leaderboard, Result } from "../../game/records.js";
import type { Profile } from "../../game/store.js";
import type { Summary } from "../../game/summary.js";
import type { Language, Name } from "../../locales/language.js";
import { buttons, type GameScreen, menus, page } from "../actions.js";
import { presentationFor } from "../run/presentations/choose.js";
import { ICONS } from "../symbols.js";
import { heading, lines, literal, small } from "../text.js";
import { nameOf } from "../words/names.js";
import { quickStart } from "./notices.js";

export interface Board {
  key: string;
  name: string;
}

function summaryText(language: Language, { depth, score, ending, won, tier, mode, partySize }: Summary): string {
  const facts = [
    language.t(`page.result.${ending === "finished" ? "cleared" : won ? "won" : "floor"}`, { depth }),
    language.t("page.result.score", { score }),
    mode === "campaign" && tier > 1 && language.t("page.result.tier", { tier }),
    partySize > 1 && language.t("page.result.party", { size: partySize }),
  ];
  return facts.filter(Boolean).join(" · ");
}

function heroText(language: Language, name: string, role: string): string {
  return language.t("page.result.hero", { name, role: nameOf(language, "role", role) });
}

function entryLine(language: Language, entry: Entry): string {
  const hero = heroText(language, literal(entry.name), entry.role);
  const who = entry.mine ? language.t("page.leaderboard.mine", { hero }) : hero;
  return `**${entry.rank}.** ${who} · ${summaryText(language, entry)}`;
}

function ownLine(language: Language, own: Leaderboard["own"]): string {
  if (own === "hidden") return language.t("page.leaderboard.own.hidden");
  if (!own) return language.t("page.leaderboard.own.none");
  return language.t("page.leaderboard.own.rank", { rank: own.rank, result: summaryText(language, own) });
}

export interface LeaderboardView extends Leaderboard {
  board: Board;
  boards: Board[];
  pageNumber: number;
  hidden: boolean;
  manager: boolean;
}

export function leaderboardScreen(
  language: Language,
  { entries, hasMore, own, board, boards, pageNumber, hidden, manager }: LeaderboardView,
): GameScreen {
  const at = (number: number, showHidden = hidden): ReturnType<typeof page> =>
    page("leaderboard", board.key, number, showHidden ? "hidden" : "");
  const text = lines(
    heading(hidden ? language.t("page.leaderboard.hidden-title", { board: literal(board.name) }) : literal(board.name)),
    ...entries.map((entry) => entryLine(language, entry)),
    entries.length === 0 &&
      (hidden ? language.t("page.leaderboard.none-hidden") : language.t("page.leaderboard.empty")),
    !hidden && (own !== null || entries.length > 0) && ownLine(language, own),
    (pageNumber > 0 || hasMore) && small(language.t("page.leaderboard.page", { page: pageNumber + 1 })),
  );
  const change = hidden ? "show" : "hide";
  const rows = [
    ...buttons(
      pageNumber > 0 && { action: at(pageNumber - 1), label: language.t("page.leaderboard.previous") },
      hasMore && { action: at(pageNumber + 1), label: language.t("page.leaderboard.next") },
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
      entries.map(({ rank, name, runId }) => ({
        action: page("replay", runId, 0),
        label: language.t("page.leaderboard.watch.entry", { rank, name }),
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

export function achievementsScreen(language: Language, profile: Profile): GameScreen {
  const { wording } = presentationFor(profile);
  const earned = ACHIEVEMENTS.filter(({ id }) => profile.achievements.includes(id));
  const left = ACHIEVEMENTS.filter((entry) => !earned.includes(entry));
  const words = (id: string): { name: Name; how: string } => ({
    name: nameOf(language, "achievement", id),
    how: language.lookUp(`achievement.${id}.how`),
  });
  const text = lines(
    heading(language.t("page.achievements.title", { count: earned.length, most: ACHIEVEMENTS.length })),
    ...earned.map(({ id }) =>
      language.t("page.achievements.earned", {
        ...words(id),
        icon: ICONS.trophy,
        wording,
      }),
    ),
    left.length > 0 && language.t("page.achievements.still-to-earn"),
    ...left.map(({ id }) => small(language.t("page.achievements.unearned", words(id)))),
  );
  return { tone: "gold", text, rows: [] };
}

export function resultsScreen(language: Language, results: readonly Result[]): GameScreen {
  const options = results.map((result, index) => ({
    action: page("replay", result.runId, 0),
    label: `${index + 1}. ${heroText(language, result.name, result.role)}`,
    description: [
      language.t(`page.result.mode.${result.mode}`),
      summaryText(language, result),
      new Date(result.endedAt).toISOString().slice(0, 10),
    ].join(" · "),
  }));
  const text = lines(
    heading(language.t("page.replays.title")),
    results.length ? language.t("page.replays.choose") : language.t("page.replays.none"),
  );
  return {
    tone: "calm",
    text,
    rows: results.length ? menus(language, language.t("page.replays.menu"), options) : buttons(quickStart(language)),
  };
}
