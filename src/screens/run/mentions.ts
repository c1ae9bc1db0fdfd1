import type { EnemyName, Who } from "../../engine/events.js";
import { anyHero } from "../../engine/party.js";
import { BLANK } from "../../engine/sheet/character-sheet.js";
import { capitalised, uncapitalised } from "../../locales/catalogue.js";
import type { Name } from "../../locales/language.js";
import { isolated, literal } from "../text.js";
import { allyName, characterLabel, enemyName, givenName } from "../words/names.js";
import type { Scene } from "./scene.js";

/**
 * What heroes, companions and enemies are called. A sentence selects on two forms that describe a name and don't
 * spell it: `person`, which is "you" for a lone viewer, and `gender`.
 */

export function heroName(scene: Scene, seat: number, text: string = scene.nameOf(seat)): Name {
  return givenName(text, anyHero(scene.run, seat)?.sheet ?? BLANK);
}

function you(scene: Scene): Name {
  const { text, form: spelt } = scene.language.properName("hero.you");
  const hero = heroName(scene, scene.hero.seat, text);
  return { text, form: (form) => (form === "person" ? "you" : form === "gender" ? hero.form(form) : spelt(form)) };
}

function enemyNoun({ language, t }: Scene, who: EnemyName): Name {
  const { species, name, number } = who;
  const key = `species.${species}.noun`;
  const enemy = name === null && language.has(key) ? language.name(key) : enemyName(language, who, literal);
  if (!number) return enemy;
  const nth = (form: string): string => {
    const words = t("noun.nth", { enemy, number, form: uncapitalised(form) });
    return form === uncapitalised(form) ? words : capitalised(words);
  };
  return { text: nth(""), form: (form) => (form === "person" || form === "gender" ? enemy.form(form) : nth(form)) };
}

export function isViewer(scene: Scene, who: Who): boolean {
  return scene.solo && "seat" in who && who.seat === scene.hero.seat;
}

/** For a sentence: "you" when alone, a hero's name in a party, "the second goblin". */
export function mention(scene: Scene, who: Who): Name {
  if ("seat" in who) return isViewer(scene, who) ? you(scene) : heroName(scene, who.seat);
  return "ally" in who ? allyName(scene.language, who.ally) : enemyNoun(scene, who);
}

/** For a list or a button, as plain text: "Goblin 2". */
export function labelOf(scene: Scene, { who }: { who: Who }): string {
  return "seat" in who ? isolated(scene.fullName(who.seat)) : characterLabel(scene.language, who);
}
