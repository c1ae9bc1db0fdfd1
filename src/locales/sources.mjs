import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@messageformat/parser";

/** Every message in a language's folder, by key. */
export function readMessages(folder) {
  const messages = {};
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
    const path = join(folder, file);
    for (const [key, source] of Object.entries(about(path, () => JSON.parse(readFileSync(path, "utf8"))))) {
      if (typeof source !== "string") throw new Error(`${path}: ${key} is not a string`);
      if (Object.hasOwn(messages, key)) throw new Error(`${path}: ${key} is also in another file`);
      about(`${path}: ${key}`, () => parse(source));
      messages[key] = source;
    }
  }
  return messages;
}

function about(subject, work) {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${subject}: ${cause.message}`, { cause });
  }
}

/** A message's tokens, with those inside its plurals and selects. */
export function tokensOf(source) {
  const flatten = (tokens) =>
    tokens.flatMap((token) => [token, ...(token.cases ?? []).flatMap((branch) => flatten(branch.tokens))]);
  return flatten(parse(source));
}

/** The placeholders that a message fills, such as `count` and `enemy_definite`. */
export function placeholdersOf(source) {
  return [...new Set(tokensOf(source).flatMap(({ arg }) => arg ?? []))];
}

/** The placeholders of each message that has any. */
export function placeholderTable(messages) {
  const entries = Object.entries(messages).map(([key, source]) => [key, placeholdersOf(source)]);
  return Object.fromEntries(entries.filter(([, placeholders]) => placeholders.length > 0));
}

/** `enemy_definite` is filled from the argument `enemy`. */
export function argumentOf(placeholder) {
  return placeholder.split("_")[0];
}

/** What would go wrong only once a player saw it: a stray key or argument, a lost placeholder, a missing plural. */
export function faultsIn(tag, messages, english) {
  return Object.entries(messages).flatMap(([key, source]) =>
    [...strays(key, source, messages, english), ...grammarFaults(tag, source, messages)].map(
      (fault) => `${tag}: ${key} ${fault}`,
    ),
  );
}

function strays(key, source, messages, english) {
  const [, name, form] = key.match(/^(.*)\.([^.]*)$/) ?? [];
  const isForm = name === "form" || (name in messages && `form.${form}` in messages);
  if (!isForm && !(key in english)) return ["is no English key"];
  const given = isForm ? ["name", "initial"] : placeholdersOf(english[key]).map(argumentOf);
  return placeholdersOf(source)
    .filter((placeholder) => !given.includes(argumentOf(placeholder)))
    .map((placeholder) => `is given no {${placeholder}}`);
}

function grammarFaults(tag, source, messages) {
  return tokensOf(source).flatMap((token) => {
    if (token.type === "content")
      return /\{\w/.test(token.value) ? ["has an apostrophe that swallows a placeholder; use ’"] : [];
    const form = token.arg?.split("_")[1];
    if (form && !(`form.${form}` in messages)) return [`uses {${token.arg}}, but there is no form.${form}`];
    if (token.type !== "plural" && token.type !== "selectordinal") return [];
    const rules = new Intl.PluralRules(tag, { type: token.type === "plural" ? "cardinal" : "ordinal" });
    const needed = rules.resolvedOptions().pluralCategories;
    const written = token.cases.map((branch) => branch.key);
    // English's "one" is exactly 1, so "=1" stands for it.
    const covered = tag === "en" && written.includes("=1") ? [...written, "one"] : written;
    return [
      ...needed.filter((category) => !covered.includes(category)).map((category) => `lacks the plural "${category}"`),
      ...written.filter((key) => !key.startsWith("=") && !needed.includes(key)).map((key) => `has no use for "${key}"`),
    ];
  });
}
