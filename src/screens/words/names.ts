import { BOSSES } from "../../content/bosses.js";
import type { Ref } from "../../engine/behaviour.js";
import type { Name as CharacterName, EnemyName } from "../../engine/events.js";
import { BLANK } from "../../engine/sheet/character-sheet.js";
import type { Gender, Language, Name } from "../../locales/language.js";
import { isolated } from "../text.js";

/** What the game's content is called. Every screen gets such names here. */

type Topic = "item" | "ability" | "achievement" | "act" | "race" | "role" | "job" | "attack" | "species";

type Gendered = { gender: string };

/** What has no words yet is shown by its id. */
export function nameAt(language: Language, ref: Ref, gender?: Gender): Name {
  const key = `${ref}.name`;
  return language.has(key) ? language.name(key, gender) : language.noun(ref.slice(ref.indexOf(".") + 1));
}

export function nameOf(language: Language, topic: Topic, id: string): Name {
  return nameAt(language, `${topic}.${id}`);
}

const GENDERS: Readonly<Record<string, Gender>> = { M: "m", F: "f" };

function genderOf({ gender }: Gendered): Gender {
  return GENDERS[gender] ?? "other";
}

/** A race, role or job, as it is said of this hero. One with no gender yet has the plain name. */
export function callingOf(language: Language, topic: "race" | "role" | "job", id: string, hero: Gendered): Name {
  return nameAt(language, `${topic}.${id}`, hero.gender === BLANK.gender ? undefined : genderOf(hero));
}

/** A hero's name is never inflected or recased. */
export function givenName(text: string, hero: Gendered): Name {
  return { text, form: (form) => (form === "gender" ? genderOf(hero) : form === "person" ? "third" : text) };
}

export function personName(language: Language, id: string): Name {
  return language.properName(`person.${id}.name`);
}

/** A companion, who has a greeting and a name of their own, or a summoned creature, which takes an article. */
export function allyName(language: Language, id: string): Name {
  return language.has(`person.${id}.greeting`) ? personName(language, id) : nameAt(language, `person.${id}`);
}

/** `escaped` is applied to a name that a dungeon's author gave. */
export function enemyName(language: Language, { species, name }: EnemyName, escaped = isolated): Name {
  if (name === null) return nameOf(language, "species", species ?? "");
  const noun = language.noun(escaped(name));
  // An author's boss is somebody in particular, and a name may bring its own article.
  if (!BOSSES.some(({ id }) => id === species) && !/^the /i.test(name)) return noun;
  return { text: noun.text, form: (form) => (form === "person" || form === "gender" ? noun.form(form) : noun.text) };
}

/** For a list or a button, as plain text: "Goblin 2". */
export function characterLabel(language: Language, character: CharacterName): string {
  if (typeof character === "string") return isolated(character);
  if ("ally" in character) return allyName(language, character.ally).text;
  const name = enemyName(language, character);
  return character.number ? language.t("noun.numbered", { name, number: character.number }) : name.text;
}

/** What someone was hurt by, as it stands after "from": "a trap", "poison". */
export function harmName(language: Language, ref: Ref): Name {
  return language.has(`${ref}.harm`) ? language.properName(`${ref}.harm`) : nameAt(language, ref);
}
