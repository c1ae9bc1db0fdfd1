import { boardKey } from "../../game/boards.js";
import type { Recap } from "../../game/heralds.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameScreen, page } from "../actions.js";
import { heading, lines, small } from "../text.js";
import { entryLines, members } from "../words/entries.js";
import { poolLine } from "../words/siege.js";

export function recapScreen(language: Language, { day, daily, streak, winners, siege, lastSiege }: Recap): GameScreen {
  const [winner] = winners;
  const text = lines(
    heading(language.t("recap.title", { day })),
    ...entryLines(language, "daily", daily.entries),
    small(language.t("recap.entrants", { count: daily.entrants })),
    streak > 0 && language.t("recap.streak", { streak }),
    winner && language.t("recap.winner", { members: members(language, winners), points: winner.points }),
    lastSiege && language.t("recap.siege.last-week", { outcome: poolLine(language, lastSiege, true) }),
    poolLine(language, siege),
  );
  const rows = buttons(
    { action: page("daily"), label: language.t("page.link.play"), emoji: "⚔️", look: "primary" },
    { action: page("siege"), label: language.t("page.link.siege"), emoji: "📯" },
    { action: page("leaderboard", boardKey("daily", day)), label: language.t("page.link.leaderboard"), emoji: "🥇" },
  );
  return { tone: "gold", text, rows };
}
