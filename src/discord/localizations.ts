import { Locale, type LocalizationMap } from "discord.js";
import type { Translations } from "../locales/command-texts.js";
import { nearestTag } from "../locales/language.js";
import { clip } from "./clip.js";

/** Under each of Discord's locales that a translation serves. Discord drops one that equals the English. */
export function localizations(
  translations: Translations = {},
  english: string,
  limit: number,
): LocalizationMap | undefined {
  const tags = Object.keys(translations);
  const entries = Object.values(Locale).flatMap((locale) => {
    const text = clip(translations[nearestTag(tags, locale) ?? ""] ?? english, limit);
    return text === clip(english, limit) ? [] : [[locale, text]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
