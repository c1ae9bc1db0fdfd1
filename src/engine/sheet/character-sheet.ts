import { z } from "zod";
import { fitsIn, letters, nameKey } from "../names.js";
import type { Wording } from "../wording.js";

export const STATS = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const RACES = ["human", "elf", "orc", "dragonborn", "tiefling"] as const;
export const GENDERS = { M: "male", F: "female", O: "other", I: "intersex" } as const;
export const MAX_LEVEL = 30;
export const MAX_NAME_LENGTH = 32;
export const BLANK = { name: "N/A", race: "N/A", gender: "Z", role: "peasant", job: "unemployed" } as const;

export const sheetSchema = z.object({
  name: z.string(),
  race: z.string(),
  gender: z.string(),
  level: z.int().min(0).max(MAX_LEVEL),
  stats: z.record(z.enum(STATS), z.int().min(0)),
  role: z.string(),
  job: z.string(),
});
export type Sheet = z.infer<typeof sheetSchema>;

export const IDENTITY_FIELDS = ["name", "race", "gender", "level"] as const;
export type IdentityField = (typeof IDENTITY_FIELDS)[number];
export type Answers = Partial<Record<IdentityField, string | number | undefined>>;

export type SheetProblem =
  | { why: "bad-name"; field: "name"; length: number }
  | { why: "unprintable-name" | "ornate-name"; field: "name" }
  | { why: "bad-race" | "bad-gender" | "bad-level"; field: IdentityField; given: string }
  | { why: "tiefling-gender"; field: "gender" };

export function maxHpAt(level: number): number {
  return 10 + 3 * level;
}

export function statsFrom(values: readonly number[]): Stats {
  return Object.fromEntries(STATS.map((stat, index) => [stat, values[index] ?? 0])) as Stats;
}

/** Line breaks, control codes, half a surrogate pair and direction overrides would all spill into other text. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** The character as the creator knows it. The one on an arena is `Character`. */
export class CharacterSheet implements Sheet {
  name: string = BLANK.name;
  race: string = BLANK.race;
  gender: string = BLANK.gender;
  level = 0;
  stats: Stats = statsFrom([]);
  role: string = BLANK.role;
  job: string = BLANK.job;

  static from(sheet: Sheet): CharacterSheet {
    const { name, race, gender, level, stats, role, job } = sheet;
    return Object.assign(new CharacterSheet(), { name, race, gender, level, stats: { ...stats }, role, job });
  }

  get hp(): number {
    return maxHpAt(this.level);
  }

  levelUp(): void {
    this.level = Math.min(MAX_LEVEL, this.level + 1);
  }

  /** Takes each right answer and names each wrong one. A gender that a Tiefling can't have is blanked. */
  identify(answers: Answers, tieflingRule: boolean): SheetProblem[] {
    const problems = IDENTITY_FIELDS.flatMap((field) => {
      const given = answers[field];
      return (given === undefined ? null : this.#take(field, String(given).trim())) ?? [];
    });
    // A Tiefling made where the rule is lifted can still be renamed where it holds.
    const touched = answers.race !== undefined || answers.gender !== undefined;
    if (tieflingRule && touched && this.race === "tiefling" && this.gender !== "I" && this.gender !== BLANK.gender) {
      this.gender = BLANK.gender;
      problems.push({ why: "tiefling-gender", field: "gender" });
    }
    return problems;
  }

  /** Gives each roll in turn to the stat at the same place in `order`. Anything but six of each changes nothing. */
  assign(rolls: readonly number[], order: readonly Stat[]): boolean {
    if (rolls.length !== STATS.length || order.length !== STATS.length) return false;
    if (new Set(order).size !== STATS.length) return false;
    this.stats = statsFrom(STATS.map((stat) => rolls[order.indexOf(stat)] ?? 0));
    return true;
  }

  toString(wording?: Wording): string {
    return wording?.sheet({ ...this.toData(), hp: this.hp }) ?? this.name;
  }

  toData(): Sheet {
    return { ...this, stats: { ...this.stats } };
  }

  #take(field: IdentityField, given: string): SheetProblem | null {
    const key = nameKey(given);
    if (field === "name") {
      const length = VISIBLE.test(given) ? letters(given).length : 0;
      if (length < 1 || length > MAX_NAME_LENGTH) return { why: "bad-name", field, length };
      if (UNPRINTABLE.test(given)) return { why: "unprintable-name", field };
      if (!fitsIn(given, MAX_NAME_LENGTH)) return { why: "ornate-name", field };
      this.name = given;
    } else if (field === "race") {
      const race = RACES.find((known) => known === key);
      if (!race) return { why: "bad-race", field, given };
      this.race = race;
    } else if (field === "gender") {
      const gender = Object.entries(GENDERS).find(([letter, word]) => key === word || key === letter.toLowerCase());
      if (!gender) return { why: "bad-gender", field, given };
      this.gender = gender[0];
    } else {
      if (!/^\d{1,2}$/.test(key) || Number(key) > MAX_LEVEL) return { why: "bad-level", field, given };
      this.level = Number(key);
    }
    return null;
  }
}
