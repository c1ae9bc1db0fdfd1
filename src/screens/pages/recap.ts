import { boardKey } from "../../game/boards.js";
import { startOf } from "../../game/calendar.js";
import type { Recap } from "../../game/heralds.js";
import type { Siege } from "../../game/sieges.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameScreen, page } from "../actions.js";
import { heading, lines, small } from "../text.js";
import { dayText } from "../words/dates.js";
import { entryLines, members } from "../words/entries.js";
import { nameAt } from "../words/names.js";
import { finalBlowLine, poolLine } from "../words/siege.js";

/** The final blow is news once. After that, there is the title to be had. */
function aftermath(language: Language, siege: Siege, day: string): string {
  if (siege.fellAt === null || siege.fellAt >= startOf(day)) return finalBlowLine(language, siege);
  return language.t("siege.rout", { title: nameAt(language, `title.${siege.boss}`) });
}

export function recapScreen(language: Language, recap: Recap): GameScreen {
  const { day, daily, streak, winners, pausedRoleId, siege, lastSiege } = recap;
  const [winner] = winners;
  const text = lines(
    heading(language.t("recap.title", { day: dayText(language, day) })),
    ...entryLines(language, "daily", daily.entries),
    small(language.t("recap.entrants", { count: daily.entrants })),
    streak > 0 && language.t("recap.streak", { streak }),
    winner && language.t("recap.winner", { members: members(language, winners), points: winner.points }),
    winner && pausedRoleId && small(language.t("manage.champion", { state: "refused", role: `<@&${pausedRoleId}>` })),
    lastSiege && language.t("recap.siege.last-week", { outcome: poolLine(language, lastSiege, true) }),
    lastSiege && finalBlowLine(language, lastSiege),
    poolLine(language, siege),
    aftermath(language, siege, day),
  );
  const rows = buttons(
    { action: page("daily"), label: language.t("page.link.play"), emoji: "⚔️", look: "primary" },
    { action: page("siege"), label: language.t("page.link.siege"), emoji: "📯" },
    { action: page("leaderboard", boardKey("daily", day)), label: language.t("page.link.leaderboard"), emoji: "🥇" },
  );
  return { tone: "gold", text, rows };
}
