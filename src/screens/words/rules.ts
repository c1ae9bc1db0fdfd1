import { type Content, lookUp } from "../../engine/content.js";
import type { Language } from "../../locales/language.js";
import { behaviourText } from "./behaviours.js";
import { nameAt } from "./names.js";
import { semicolons } from "./series.js";

/** A named rule of a tier or a contest. */
export function twistLine(language: Language, content: Content, id: string): string {
  const twist = lookUp(content.twists, id);
  return language.t("contest.twist", { name: nameAt(language, twist.ref), rule: behaviourText(language, twist) });
}

export function twistNames(language: Language, ids: readonly string[]): string {
  return language.list(ids.map((id) => nameAt(language, `twist.${id}`).text));
}

/** Plain text, for a menu. */
export function twistRules(language: Language, content: Content, ids: readonly string[]): string {
  const rules = ids
    .map((id) => lookUp(content.twists, id))
    .map((twist) =>
      language.t("contest.twist.plain", { name: nameAt(language, twist.ref), rule: behaviourText(language, twist) }),
    );
  return semicolons(language, rules);
}
