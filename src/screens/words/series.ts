import { uniq } from "es-toolkit";
import { uncapitalised } from "../../locales/catalogue.js";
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

/** Whole sentences on one line. A full-width stop has its space built in. */
export function sentences(...parts: Part[]): string {
  return parts
    .filter(Boolean)
    .join(" ")
    .replace(/(?<=[。！？]) /g, "");
}

/** Several names as one, each in the form that the sentence asks for. Its `person` is "plural", and its `gender` any that they share. */
export function together(language: Language, names: readonly (Name | string)[]): Name | string {
  const [only, another] = names;
  if (another === undefined) return only ?? "";
  const each = (pick: (name: Name, first: boolean) => string): string =>
    language.list(names.map((name, place) => (typeof name === "string" ? name : pick(name, place === 0))));
  return {
    text: each((name) => name.text),
    form(form) {
      if (form === "person") return "plural";
      if (form !== "gender") return each((name, first) => name.form(first ? form : uncapitalised(form)));
      const [gender = "other", differs] = uniq(
        names.map((name) => (typeof name === "string" ? "other" : name.form(form))),
      );
      return differs ? "other" : gender;
    },
  };
}

/** Where a phrase stands, for the messages that spell it differently at the start of a line. */
export type At = "start" | "within";
