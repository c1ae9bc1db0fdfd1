import type { Language, Name } from "../../locales/language.js";

type Part = string | false | null | undefined;

/** Items of one rank, with no "and". */
export function commas(language: Language, parts: readonly Part[]): string {
  return parts.filter(Boolean).join(language.t("series.comma"));
}

export function semicolons(language: Language, parts: readonly Part[]): string {
  return parts.filter(Boolean).join(language.t("series.semicolon"));
}

export function dotted(...parts: Part[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Whole sentences on one line. */
export function sentences(...parts: Part[]): string {
  return parts.filter(Boolean).join(" ");
}

/** Several names as one, each in the form that the sentence asks for. Its `person` is "plural". */
export function together(language: Language, names: readonly (Name | string)[]): Name | string {
  const [only, another] = names;
  if (another === undefined) return only ?? "";
  const each = (pick: (name: Name) => string): string =>
    language.list(names.map((name) => (typeof name === "string" ? name : pick(name))));
  return {
    text: each(({ text }) => text),
    form: (form) => (form === "person" ? "plural" : each((name) => name.form(form))),
  };
}

/** Where a phrase stands, for the messages that spell it differently at the start of a line. */
export type At = "start" | "within";
