// Compiles each folder of messages here into generated/, with the types of the English keys and their arguments.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";
import { omit } from "es-toolkit";
import { breakages } from "./faults.mjs";
import { argumentOf, placeholderTable, ROOT, readFolder, tagsIn, tokensOf } from "./sources.mjs";

const output = join(ROOT, "generated");
const tags = tagsIn();
const folders = Object.fromEntries(tags.map((tag) => [tag, readFolder(join(ROOT, tag))]));
const languages = Object.fromEntries(tags.map((tag) => [tag, soundMessages(tag)]));

/** A broken translation is left out, so that a change to the English never stops the build. */
function soundMessages(tag) {
  const { messages, files } = folders[tag];
  const broken = Object.keys(messages).filter((key) => {
    const faults = breakages(tag, key, messages, folders.en.messages);
    for (const fault of faults) console.error(`${tag}/${files[key]}: ${key} ${fault}`);
    return faults.length > 0;
  });
  if (tag === "en" && broken.length > 0) process.exit(1);
  return omit(messages, broken);
}

function catalogueModule(tag) {
  return `// @ts-nocheck
${compileModule(new MessageFormat(tag), languages[tag]).replace("export default", "export const messages: Record<string, (values: object) => string> =")}
export const tag: string = ${JSON.stringify(tag)};
export const placeholders: Record<string, string[]> = ${JSON.stringify(placeholderTable(languages[tag]))};
`;
}

function argumentsType(source) {
  const types = new Map();
  for (const { arg, type } of tokensOf(source).filter((token) => token.arg)) {
    const name = argumentOf(arg);
    if (name !== arg) types.set(name, "Name | string");
    else if (type === "select") types.set(name, "string | number | boolean");
    else if (type !== "argument") types.set(name, "number");
    else if (!types.has(name)) types.set(name, "Name | string | number");
  }
  return types.size ? `{ ${[...types].map(([name, type]) => `${name}: ${type}`).join("; ")} }` : "unknown";
}

function indexModule() {
  const signatures = Object.entries(languages.en).map(
    ([key, source]) => `  ${JSON.stringify(key)}: (args: ${argumentsType(source)}) => string;`,
  );
  const loaders = tags.filter((tag) => tag !== "en").map((tag) => `  "${tag}": () => import("./${tag}.js"),`);
  return `import type { Catalogue, Name } from "../catalogue.js";

export interface Messages {
${signatures.join("\n")}
}

export const TRANSLATIONS: Record<string, () => Promise<Catalogue>> = {
${loaders.join("\n")}
};
`;
}

/** What is registered with Discord, as plain text by key and then by tag. */
function commandsModule() {
  const keys = Object.keys(languages.en).filter((key) => /^(command|typed)\./.test(key));
  const textsOf = (key) =>
    tags
      .filter((tag) => tag !== "en" && key in languages[tag])
      .map((tag) => [tag, new MessageFormat(tag).compile(languages[tag][key])()]);
  const table = Object.fromEntries(keys.map((key) => [key, Object.fromEntries(textsOf(key))]));
  return `export const COMMAND_TEXTS: Record<string, Record<string, string>> = ${JSON.stringify(table)};\n`;
}

const files = new Map([
  ["index.ts", indexModule()],
  ["commands.ts", commandsModule()],
  ...tags.map((tag) => [`${tag}.ts`, catalogueModule(tag)]),
]);
mkdirSync(output, { recursive: true });
for (const file of readdirSync(output)) if (!files.has(file)) rmSync(join(output, file));
for (const [file, text] of files) writeFileSync(join(output, file), text);
