import { mapValues } from "es-toolkit";
import { type Behaviour, type Held, once, type Perks, type Refit, unfold } from "../../engine/behaviour.js";
import type { Language } from "../../locales/language.js";
import { signed } from "../text.js";
import { type At, commas } from "./series.js";

/** What things do. The numbers come from their definitions, so they can't drift from the rules. */

export interface Telling {
  at?: At;
  /** The level scale at which amounts of HP are given; without it, they are those of level 0. */
  scale?: number;
  /** The percent of a hazard's amount that falls on the party. */
  share?: number;
}

function figures(amount: number): { amount: number; change: string; opposite: string } {
  return { amount, change: signed(amount), opposite: signed(-amount) };
}

/** The perks and `numbers` that are amounts of HP, and so grow with level. */
const IN_HP = /^(physical|magical|ranged|slam|damage|hp)$|Damage$|Hp$/;

export function scaled(amount: number, scale = 1): number {
  return Math.sign(amount) * Math.max(1, Math.round(Math.abs(amount) * scale));
}

function scaledFigures<T>(given: Readonly<Record<string, T>> = {}, scale?: number): Record<string, T | number> {
  return mapValues(given, (value, name) =>
    scale && typeof value === "number" && IN_HP.test(name) ? scaled(value, scale) : value,
  );
}

/** A behaviour's own `rule`, which speaks for its perks too; or else a phrase for each perk. Not its traits. */
function phrasesOf(
  language: Language,
  { behaviour, amount }: Held,
  { at = "within", scale, share = 100 }: Telling,
): string[] {
  const { ref, unit, extraDamage } = behaviour;
  const perks = scaledFigures(behaviour.perks, scale);
  if (language.has(`${ref}.rule`)) {
    const inHp = unit === "hp" || extraDamage !== undefined;
    const shown = scale && (unit || inHp) ? scaled(amount, inHp ? scale : 1) : amount;
    const ours = scaled((amount * share) / 100, scale);
    return [
      language.lookUp(`${ref}.rule`, {
        ...perks,
        ...scaledFigures(behaviour.numbers, scale),
        ...figures(shown),
        ours,
        at,
      }),
    ];
  }
  const plain = (Object.entries(perks) as [keyof Perks, number][]).map(([perk, points], place) =>
    language.t(`perk.${perk}`, { ...figures(points), at: place ? "within" : at }),
  );
  return behaviour.refit ? [...plain, refitText(language, behaviour.refit, scale)] : plain;
}

function refitText(language: Language, { of, area, further, traits = [] }: Refit, scale?: number): string {
  const changes = commas(language, [
    ...(area ? [language.t("refit.area", { area })] : []),
    ...(further ? [language.t("refit.further", { amount: further })] : []),
    ...heldPhrases(language, traits, { scale }),
  ]);
  const named = `ability.${of}.name`;
  const what = language.has(named) ? language.name(named) : language.t("refit.group", { group: of });
  return language.t("refit.whole", { of: what, changes });
}

/** A phrase or more for each behaviour that has words. */
export function heldPhrases(language: Language, held: readonly Held[], telling: Telling = {}): string[] {
  const phrases: string[] = [];
  for (const one of held)
    phrases.push(...phrasesOf(language, one, phrases.length ? { ...telling, at: "within" } : telling));
  return phrases;
}

export function behaviourText(language: Language, behaviour: Behaviour, at: At = "within", scale?: number): string {
  return commas(language, heldPhrases(language, unfold([once(behaviour)]), { at, scale }));
}

/** A status or terrain, apart from any fight. How much it does depends on its source, so that is given as N. */
export function generalRule(language: Language, { ref, numbers, perks }: Behaviour): string {
  const amount = language.t("rule.any-amount");
  const ours = language.t("rule.party-amount");
  return language.lookUp(`${ref}.rule`, { ...perks, ...numbers, amount, change: `+${amount}`, ours, at: "within" });
}

/** A rule in a word or two. One that has no `tag` is given whole if it is `needed`, and otherwise not at all. */
export function tagsOf(language: Language, held: Held, needed: boolean, scale: number): string[] {
  const { ref, numbers } = held.behaviour;
  if (language.has(`${ref}.tag`)) return [language.lookUp(`${ref}.tag`, { ...numbers })];
  return needed ? phrasesOf(language, held, { scale }) : [];
}
