import { kebabCase } from "es-toolkit";
import type { Content } from "../../engine/content.js";
import type { Language, Name } from "../../locales/language.js";

/** What the game's content is called. Every screen gets such names here. */

type Topic = "item" | "ability" | "boon" | "achievement" | "act" | "race" | "role" | "job" | "attack";

/** Races, roles, jobs, species and attacks are stored under their English names. */
export function idOf(stored: string): string {
  return kebabCase(stored);
}

const STORED_BY_NAME: readonly Topic[] = ["race", "role", "job", "attack"];

/** What has no words yet is shown as it is stored. */
export function nameOf(language: Language, topic: Topic, stored: string): Name {
  const key = `${topic}.${STORED_BY_NAME.includes(topic) ? idOf(stored) : stored}.name`;
  return language.has(key) ? language.name(key) : language.noun(stored);
}

/** A name that takes no article: it has only the forms that are written for it. */
export function properName(language: Language, key: string): Name {
  const text = language.lookUp(key);
  return { text, form: (form) => (language.has(`${key}.${form}`) ? language.lookUp(`${key}.${form}`) : text) };
}

export function personName(language: Language, id: string): Name {
  return properName(language, `person.${id}.name`);
}

/** A companion, or a summoned creature. */
export function allyName(language: Language, content: Content, id: string): Name {
  return content.people.has(id) ? personName(language, id) : language.name(`person.${id}.name`);
}

/** The key of one of an enemy's words. Null for an enemy that a dungeon's author named, which has no species. */
export function speciesKey(
  language: Language,
  { monsters, bosses, swampCreature, warden }: Content,
  stored: string,
  word: "name" | "noun" | "retort",
): string | null {
  const known = monsters.has(stored) || [swampCreature, warden, ...bosses].some(({ name }) => name === stored);
  const key = `species.${idOf(stored)}.${word}`;
  return known && language.has(key) ? key : null;
}

/** Plain text, which may be an author's own. */
export function speciesName(language: Language, content: Content, stored: string): Name {
  const key = speciesKey(language, content, stored, "name");
  return key ? language.name(key) : language.noun(stored);
}
