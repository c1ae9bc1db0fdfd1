import type { Who } from "../../engine/events.js";
import { anyHero } from "../../engine/party.js";
import type { Name } from "../../locales/language.js";
import { literal } from "../text.js";
import { allyName, properName, speciesKey, speciesName } from "../words/names.js";
import type { Scene } from "./scene.js";

/**
 * What heroes, companions and enemies are called. A sentence selects on two forms that describe a name and don't
 * spell it: `person`, which is "you" for a lone viewer, and `gender`.
 */

const GENDERS: Readonly<Record<string, string>> = { M: "m", F: "f" };

/** A hero's name is never inflected or recased. */
export function heroName(scene: Scene, seat: number, text: string = scene.nameOf(seat)): Name {
  const gender = GENDERS[anyHero(scene.run, seat)?.sheet.gender ?? ""] ?? "other";
  return { text, form: (form) => (form === "gender" ? gender : form === "person" ? "third" : text) };
}

function you(scene: Scene): Name {
  const { text, form: spelt } = properName(scene.language, "hero.you");
  const hero = heroName(scene, scene.hero.seat, text);
  return { text, form: (form) => (form === "person" ? "you" : form === "gender" ? hero.form(form) : spelt(form)) };
}

function enemyNoun({ language, content, t }: Scene, stored: string, number: number): Name {
  const key = speciesKey(language, content, stored, "noun");
  const enemy = key ? language.name(key) : language.noun(literal(stored));
  if (!number) return enemy;
  const nth = (form: string): string => t("noun.nth", { enemy, number, form });
  return { text: nth(""), form: (form) => (form === "person" || form === "gender" ? enemy.form(form) : nth(form)) };
}

export function isViewer(scene: Scene, who: Who): boolean {
  return scene.solo && "seat" in who && who.seat === scene.hero.seat;
}

/** For a sentence: "you" when alone, a hero's name in a party, "the second goblin". */
export function mention(scene: Scene, who: Who): Name {
  if ("seat" in who) return isViewer(scene, who) ? you(scene) : heroName(scene, who.seat);
  return "ally" in who ? allyName(scene.language, scene.content, who.ally) : enemyNoun(scene, who.foe, who.number);
}

/** For a list or a button, as plain text: "Goblin 2". */
export function labelOf(scene: Scene, { who }: { who: Who }): string {
  const { language, content } = scene;
  if ("seat" in who) return scene.fullName(who.seat);
  if ("ally" in who) return allyName(language, content, who.ally).text;
  const name = speciesName(language, content, who.foe);
  return who.number ? scene.t("noun.numbered", { name, number: who.number }) : name.text;
}
