import { ACHIEVEMENTS } from "../../content/achievements.js";
import type { Ref } from "../../engine/behaviour.js";
import type { Content } from "../../engine/content.js";
import type { Card } from "../../game/profiles.js";
import { sheetOf } from "../../game/roster.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameRow, type GameScreen, menus, page } from "../actions.js";
import { characterCard } from "../pictures/pictures.js";
import { lines, small } from "../text.js";
import { dayText } from "../words/dates.js";
import { mention, summaryText } from "../words/entries.js";
import { characterWords } from "../words/identity.js";
import { nameAt, nameOf } from "../words/names.js";
import { dotted } from "../words/series.js";
import { codexShare } from "./codex.js";

/** The same for whoever looks. A picture is an upload, so only one that is posted or asked for has it. */
export function cardOf(language: Language, card: Card, content: Content, withPicture: boolean): GameScreen {
  const { playerId, character, title, best, ranks, weeksWon, streak, achievements } = card;
  const text = lines(
    dotted(`### ${mention(playerId)}`, title && nameAt(language, title as Ref).text),
    character && language.t("profile.hero", characterWords(language, character)),
    ...best.map((result) =>
      language.t(result.day === null ? "profile.best.adventure" : "profile.best.daily", {
        role: nameOf(language, "role", result.role),
        result: summaryText(language, result),
      }),
    ),
    best.length === 0 && language.t("profile.no-runs"),
    dotted(...ranks.map(({ board, rank }) => language.t(`profile.rank.${board}`, { rank }))),
    weeksWon.length > 0 &&
      language.t("profile.league-won", {
        count: weeksWon.length,
        weeks: language.list(weeksWon.map((week) => dayText(language, week))),
      }),
    small(
      language.t("profile.career", {
        share: codexShare(content, card),
        earned: achievements.length,
        all: ACHIEVEMENTS.length,
        streak,
      }),
    ),
  );
  const picture = withPicture && character && characterCard(language, sheetOf(character), content);
  return { tone: "gold", text, rows: [], ...(picture && { picture }) };
}

export function ownControls(language: Language, card: Card, titles: readonly Ref[], inCompany: boolean): GameRow[] {
  const options = titles.map((ref) => ({ action: page("title", ref), label: nameAt(language, ref).text }));
  return [
    ...buttons(
      inCompany && { action: page("show-off"), label: language.t("page.link.post"), emoji: "📣" },
      card.character && { action: page("own-card"), label: language.t("ending.button.card"), emoji: "🖼️" },
      { action: page("codex"), label: language.t("page.link.codex"), emoji: "📖" },
      {
        action: page("hide-profile", card.hidden ? "" : "hide"),
        label: language.t(card.hidden ? "profile.show" : "profile.hide"),
      },
    ),
    ...menus(language, language.t("profile.titles"), [
      card.title !== null && { action: page("title"), label: language.t("profile.no-title") },
      ...options,
    ]),
  ];
}
