import { GENDERS, RACES, type Sheet, type Stat } from "../../engine/sheet/character-sheet.js";
import type { Language, Name } from "../../locales/language.js";
import { literal } from "../text.js";
import { callingOf, givenName, nameAt, nameOf } from "./names.js";

/** What a character can be, in the words that the creator shows and takes. */

export interface Named {
  name: string;
  value: string;
}

type Callings = Record<"race" | "role" | "job", Name>;

export function races(language: Language): Named[] {
  return RACES.map((value) => ({ name: nameOf(language, "race", value).text, value }));
}

/** Races or roles by each of the names that they have: "Mago" and "Maga". */
export function inEveryGender(language: Language, topic: "race" | "role", ids: readonly string[]): Named[] {
  return ids.flatMap((value) =>
    (["m", "f", "other"] as const).map((gender) => ({
      name: nameAt(language, `${topic}.${value}`, gender).text,
      value,
    })),
  );
}

export function raceList(language: Language): string {
  return language.list(
    races(language).map(({ name }) => name),
    "or",
  );
}

export function genders(language: Language): Named[] {
  return Object.keys(GENDERS).map((value) => ({ name: language.lookUp(`gender.${value}.name`), value }));
}

/** How a sheet shows a gender, and the short way to type one. */
export function genderLetter(language: Language, gender: string): string {
  return language.lookUp(`gender.${gender}.letter`);
}

export function statName(language: Language, stat: Stat): string {
  return language.t(`stat.${stat}.name`);
}

/** A hero's race, role and job, in their gender. */
export function callings(language: Language, sheet: Omit<Sheet, "name" | "level" | "stats">): Callings {
  return {
    race: callingOf(language, "race", sheet.race, sheet),
    role: callingOf(language, "role", sheet.role, sheet),
    job: callingOf(language, "job", sheet.job, sheet),
  };
}

/** The arguments of any message that says who a character is. */
export function characterWords(
  language: Language,
  sheet: Omit<Sheet, "stats">,
): Callings & { name: Name; level: number } {
  return { name: givenName(literal(sheet.name), sheet), level: sheet.level, ...callings(language, sheet) };
}
