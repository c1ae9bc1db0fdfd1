import type { Content } from "../../engine/content.js";
import { DAILY_FLOORS } from "../../engine/modes.js";
import { DAILY_HERO, type DailyStatus } from "../../game/daily.js";
import { dailyBoard } from "../../game/modes.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameScreen, menus, page, viewOf } from "../actions.js";
import { heading, lines, relativeTime, small } from "../text.js";
import { roleText } from "../words/abilities.js";
import { nameOf } from "../words/names.js";

export function dailyScreen(
  language: Language,
  { day, nextAt, streak, bestStreak, tried, finishedRunId }: DailyStatus,
  content: Content,
): GameScreen {
  const text = lines(
    heading(language.t("page.daily.title", { day })),
    tried
      ? language.t("page.daily.tried")
      : language.t("page.daily.rules", { floors: DAILY_FLOORS, level: DAILY_HERO.level, stat: DAILY_HERO.stat }),
    language.t("page.daily.streak", { streak, best: bestStreak, when: relativeTime(nextAt) }),
    !tried && small(language.t("page.daily.note")),
  );
  const roles = [...content.roles].map(([id, role]) => ({
    action: page("daily", "start", id),
    label: nameOf(language, "role", id).text,
    emoji: role.emoji,
    description: roleText(language, role, content),
  }));
  const rows = [
    ...menus(language, language.t("page.daily.roles"), tried ? [] : roles),
    ...buttons(
      finishedRunId !== null && {
        action: viewOf(finishedRunId, "share"),
        label: language.t("page.daily.share"),
        emoji: "📣",
        look: "good",
      },
      finishedRunId !== null && { action: viewOf(finishedRunId, "board"), label: language.t("page.daily.result") },
      { action: page("leaderboard", dailyBoard(day)), label: language.t("page.link.leaderboard"), emoji: "🥇" },
    ),
  ];
  return { tone: "gold", text, rows };
}
