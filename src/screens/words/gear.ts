import type { Item, Job, Perks } from "../../engine/content.js";
import { countOf, distinct } from "../../engine/lists.js";
import type { Language } from "../../locales/language.js";
import { signed } from "../text.js";
import { nameOf } from "./names.js";
import { type At, commas, semicolons } from "./series.js";

/** What items, boons and jobs give. The numbers come from the content, so they can't drift from the rules. */

export function perkText(language: Language, perks: Partial<Perks> = {}, at: At = "within"): string {
  const phrases = (Object.entries(perks) as [keyof Perks, number][]).map(([perk, amount], place) =>
    language.t(`stat.${perk}`, {
      amount,
      change: signed(amount),
      opposite: signed(-amount),
      at: place ? "within" : at,
    }),
  );
  return commas(language, phrases);
}

export function itemText(language: Language, { kind, weapon, perks, use, price }: Item, at: At = "within"): string {
  if (kind === "key" || kind === "keepsake" || kind === "treasure")
    return language.t(`gear.${kind}`, { price: price ?? 0, at });
  const arms =
    weapon &&
    language.t(weapon.damage ? "gear.weapon" : "gear.plain-weapon", { ...weapon, change: signed(weapon.damage), at });
  const lasting = perkText(language, perks, arms ? "within" : at);
  const once =
    use &&
    language.t(`use.${use.kind}`, { amount: "amount" in use ? use.amount : 0, at: arms || lasting ? "within" : at });
  return commas(language, [arms, lasting, once]);
}

/** Item ids as names, with repeats counted. */
export function itemNames(language: Language, ids: readonly string[]): string {
  return language.list(
    distinct(ids).map((id) =>
      language.t("noun.counted", { name: nameOf(language, "item", id), count: countOf(ids, id) }),
    ),
  );
}

export function jobText(language: Language, { kit, perks }: Job): string {
  return semicolons(language, [
    kit && language.t("gear.kit", { items: itemNames(language, kit) }),
    perkText(language, perks, kit ? "within" : "start"),
  ]);
}
