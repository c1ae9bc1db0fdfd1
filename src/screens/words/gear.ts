import { uniq } from "es-toolkit";
import type { Item, Job } from "../../engine/content.js";
import { countOf } from "../../engine/lists.js";
import type { Language } from "../../locales/language.js";
import { signed } from "../text.js";
import { behaviourText, scaled } from "./behaviours.js";
import { nameOf } from "./names.js";
import { type At, commas, semicolons } from "./series.js";

export function itemText(language: Language, item: Item, at: At = "within", scale?: number): string {
  const { kind, weapon, price, quick } = item;
  if (kind === "key" || kind === "keepsake" || kind === "treasure")
    return language.t(`gear.${kind}`, { price: price ?? 0, at });
  const arms =
    weapon &&
    language.t(weapon.damage ? "gear.weapon" : "gear.plain-weapon", {
      ...weapon,
      change: signed(scaled(weapon.damage, scale)),
      at,
    });
  const does = commas(language, [arms, behaviourText(language, item, arms ? "within" : at, scale)]);
  return semicolons(language, [does, quick && language.t("gear.quick")]);
}

/** Item ids as names, with repeats counted. */
export function itemNames(language: Language, ids: readonly string[]): string {
  return language.list(
    uniq(ids).map((id) => language.t("noun.counted", { name: nameOf(language, "item", id), count: countOf(ids, id) })),
  );
}

export function jobText(language: Language, job: Job, scale?: number): string {
  const { kit } = job;
  return semicolons(language, [
    kit && language.t("gear.kit", { items: itemNames(language, kit) }),
    behaviourText(language, job, kit ? "within" : "start", scale),
  ]);
}
