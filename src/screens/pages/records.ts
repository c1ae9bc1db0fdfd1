import { ACHIEVEMENTS } from "../../content/achievements.js";
import { dayOf } from "../../game/calendar.js";
import type { Result } from "../../game/records.js";
import type { Profile } from "../../game/store.js";
import type { Language, Name } from "../../locales/language.js";
import { buttons, type GameScreen, menus, page } from "../actions.js";
import { presentationFor } from "../run/presentations/choose.js";
import { ICONS } from "../symbols.js";
import { heading, lines, small } from "../text.js";
import { dayText } from "../words/dates.js";
import { heroText, summaryText } from "../words/entries.js";
import { nameOf } from "../words/names.js";
import { quickStart } from "./notices.js";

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
      dayText(language, dayOf(result.endedAt), "lasting"),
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
