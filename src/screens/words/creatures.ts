import type { Ally, Traits } from "../../engine/content.js";
import { MEND_PERCENT } from "../../engine/fight/companion.js";
import type { Language } from "../../locales/language.js";

const TRAITS = ["resists", "stride", "heavy", "regrows", "drains", "steals", "frenzy", "undying"] as const;

export function traitWords(language: Language, traits: Traits): string[] {
  return TRAITS.filter((trait) => traits[trait] !== undefined && traits[trait] !== false).map((trait) =>
    language.t(`trait.${trait}`, { amount: Number(traits[trait]), style: traits.resists ?? "" }),
  );
}

export function tacticText(language: Language, tactic: Ally["tactic"]): string {
  return language.t(`tactic.${tactic}`, { amount: MEND_PERCENT });
}
