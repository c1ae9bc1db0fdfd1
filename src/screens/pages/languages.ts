import { capitalised } from "../../locales/catalogue.js";
import { LANGUAGE_TAGS, type Language } from "../../locales/language.js";
import { type GameRow, menus, page } from "../actions.js";

/** As its own speakers write it, so that it can be found from any other. */
export function languageName(tag: string): string {
  return capitalised(new Intl.DisplayNames(tag, { type: "language", languageDisplay: "standard" }).of(tag) ?? tag);
}

export function languageMenu(language: Language, whose: "own" | "server", chosen: string | null): GameRow[] {
  const choose = (...tag: string[]) => page(whose === "own" ? "prefer" : "rule", "language", ...tag);
  return menus(language, `🌐 ${language.t(`page.language.${whose}.menu`)}`, [
    chosen !== null && { action: choose(), label: language.t(`page.language.${whose}.automatic`), emoji: "🌐" },
    ...LANGUAGE_TAGS.map((tag) => tag !== chosen && { action: choose(tag), label: languageName(tag) }),
  ]);
}
