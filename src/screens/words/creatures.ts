import type { Ally, Species } from "../../engine/content.js";
import { MEND_PERCENT } from "../../engine/fight/companion.js";
import type { Language } from "../../locales/language.js";

export function strideText(language: Language, species: Species | undefined): string {
  return species?.stride === undefined ? "" : language.t("nature.stride", { amount: species.stride });
}

export function tacticText(language: Language, tactic: Ally["tactic"]): string {
  return language.t(`tactic.${tactic}`, { amount: MEND_PERCENT });
}
