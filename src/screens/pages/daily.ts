import type { Content } from "../../engine/content.js";
import { DAILY_FLOORS } from "../../engine/modes.js";
import { boardKey } from "../../game/boards.js";
import { addDays, weekOf } from "../../game/calendar.js";
import type { DailyStatus } from "../../game/daily.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameScreen, page, viewOf } from "../actions.js";
import { heading, lines, relativeTime, small } from "../text.js";
import { dayText } from "../words/dates.js";
import { twistLine } from "../words/rules.js";
import { heroRules, roleMenu } from "./contest.js";

export function dailyScreen(language: Language, status: DailyStatus, content: Content): GameScreen {
  const { day, twists, nextAt, streak, bestStreak, tried, finishedRunId } = status;
  const board = boardKey("daily", day);
  const text = lines(
    heading(language.t("daily.title", { day: dayText(language, day) })),
    tried ? language.t("daily.tried") : language.t("daily.rules", { floors: DAILY_FLOORS }),
    ...twists.map((id) => twistLine(language, content, id)),
    language.t("daily.streak", { streak, best: bestStreak, when: relativeTime(nextAt) }),
    !tried && small(heroRules(language)),
  );
  const rows = [
    ...(tried ? [] : roleMenu(language, board, content)),
    ...buttons(
      finishedRunId !== null && {
        action: viewOf(finishedRunId, "share"),
        label: language.t("ending.button.share"),
        emoji: "📣",
        look: "good",
      },
      finishedRunId !== null && { action: viewOf(finishedRunId, "board"), label: language.t("daily.result") },
      { action: page("leaderboard", board), label: language.t("page.link.leaderboard"), emoji: "🥇" },
      { action: page("leaderboard", boardKey("daily", addDays(day, -1))), label: language.t("daily.yesterday") },
      { action: page("leaderboard", boardKey("league", weekOf(day))), label: language.t("daily.league") },
    ),
  ];
  return { tone: "gold", text, rows };
}
