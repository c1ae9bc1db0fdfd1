import type { Content } from "../../engine/content.js";
import { DAILY_FLOORS } from "../../engine/floor/stock.js";
import { DAILY_HERO, type DailyStatus } from "../../game/daily.js";
import { dailyBoard } from "../../game/summary.js";
import { buttons, type GameScreen, menus, page, viewOf } from "../actions.js";
import { counted, lines, relativeTime, small } from "../text.js";
import { roleText } from "../words/things.js";

export function dailyScreen(
  { day, nextAt, streak, bestStreak, tried, finishedRunId }: DailyStatus,
  content: Content,
): GameScreen {
  const text = lines(
    `### The daily dungeon · ${day}`,
    tried
      ? "You have had your try today."
      : `${DAILY_FLOORS} floors, the same for everyone, at level ${DAILY_HERO.level} with every stat ${DAILY_HERO.stat}. You get **one try**, in private. Choose a role to begin.`,
    `Streak: **${counted(streak, "day")}** (best ${bestStreak}). The next opens ${relativeTime(nextAt)}.`,
    !tried &&
      small(
        "The menu's numbers are for level 0, and yours will be higher. The daily runs beside your adventure, which `/play` returns to.",
      ),
  );
  const roles = [...content.roles.values()].map((role) => ({
    action: page("daily", "start", role.name),
    label: role.name,
    emoji: role.emoji,
    description: roleText(role, content),
  }));
  const rows = [
    ...menus("Choose a role, and begin", tried ? [] : roles),
    ...buttons(
      finishedRunId !== null && { action: viewOf(finishedRunId, "share"), label: "Share", emoji: "📣", look: "good" },
      finishedRunId !== null && { action: viewOf(finishedRunId, "board"), label: "Your result" },
      { action: page("leaderboard", dailyBoard(day)), label: "Leaderboard", emoji: "🥇" },
    ),
  ];
  return { tone: "gold", text, rows };
}
