import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "@messageformat/parser";

export const ROOT = fileURLToPath(new URL(".", import.meta.url));

/** Every language that has a folder, English included. */
export function tagsIn(root = ROOT) {
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "generated")
    .map(({ name }) => name);
}

/** Every message in a language's folder, and the name of the file that holds it, by key. */
export function readFolder(folder) {
  const messages = {};
  const files = {};
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
    const path = join(folder, file);
    for (const [key, source] of Object.entries(about(path, () => JSON.parse(readFileSync(path, "utf8"))))) {
      if (typeof source !== "string") throw new Error(`${path}: ${key} is not a string`);
      if (Object.hasOwn(messages, key)) throw new Error(`${path}: ${key} is also in another file`);
      about(`${path}: ${key}`, () => parse(source));
      messages[key] = source;
      files[key] = file;
    }
  }
  return { messages, files };
}

export function readMessages(folder) {
  return readFolder(folder).messages;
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
