import { memoize } from "es-toolkit";
import { startOf } from "../../game/calendar.js";
import type { Language } from "../../locales/language.js";

/** The game's days are in UTC, so a Discord timestamp would name the day before for anyone to the west. */
function formats(tag: string) {
  const locale = tag === "en" ? "en-GB" : tag;
  return {
    recent: new Intl.DateTimeFormat(locale, { day: "numeric", month: "long", timeZone: "UTC" }),
    lasting: new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" }),
  };
}

const formatsOf = memoize(formats);

/** "15 June" for a sentence, or "15 Jun 2030" for a record that is kept. */
export function dayText({ tag }: Language, day: string, kind: "recent" | "lasting" = "recent"): string {
  return formatsOf(tag)[kind].format(startOf(day));
}
