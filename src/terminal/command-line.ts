import { uniq } from "es-toolkit";
import type { CommandSpec, OptionSpec, Options, OptionValue } from "../chat/protocol.js";
import type { Language } from "../locales/language.js";
import { plainDigits } from "../screens/text.js";
import { openLocalFile } from "./files.js";
import { choiceOf, placeWords } from "./placement.js";
import { splitWords, type Word } from "./words.js";

export type ParsedCommand = { path: string; options: Options } | { refusal: string };

export interface FoundCommand {
  /** Has subcommands if none of them was named. */
  spec: CommandSpec;
  path: string;
  rest: Word[];
}

/** Adds the names that the choices have in a language. */
export function withOwnChoices(commands: readonly CommandSpec[], language: Language): CommandSpec[] {
  const widened = (option: OptionSpec): OptionSpec => {
    const { choices, choiceNames } = option;
    const own = choices?.flatMap((choice) => choiceNames?.[choice]?.[language.tag] ?? []) ?? [];
    return choices ? { ...option, choices: uniq([...own, ...choices]) } : option;
  };
  return commands.map((command) => ({
    ...command,
    options: command.options.map(widened),
    subcommands: withOwnChoices(command.subcommands, language),
  }));
}

export function findCommand(commands: readonly CommandSpec[], [first, ...rest]: readonly Word[]): FoundCommand | null {
  const typed = first?.name ? undefined : first?.text.toLowerCase().replace(/^\//, "");
  const spec = commands.find(({ name }) => name === typed);
  if (!spec) return null;
  const inner = findCommand(spec.subcommands, rest);
  return inner ? { ...inner, path: `${spec.name} ${inner.path}` } : { spec, path: spec.name, rest };
}

/** Refuses what Discord's client would not send. Null if the line names no command. */
export function parseCommand(
  commands: readonly CommandSpec[],
  line: string,
  directory: string,
  language: Language,
): ParsedCommand | null {
  const found = findCommand(commands, splitWords(line));
  if (!found) return null;
  const { spec, path, rest } = found;
  const subcommands = spec.subcommands.map(({ name }) => name);
  if (subcommands.length > 0)
    return { refusal: language.t("terminal.needs-subcommand", { command: path, names: subcommands.join(", ") }) };
  const refuse = (problem: string): ParsedCommand => ({
    refusal: language.t("terminal.with-usage", { problem, usage: usageOf(found) }),
  });

  if (rest.some(({ unclosed }) => unclosed)) return refuse(language.t("terminal.unclosed-quote"));
  const { placed, spare } = placeWords(spec.options, rest);
  if (spare[0]?.name) return refuse(language.t("terminal.unknown-option", { name: spare[0].name }));
  const options: Record<string, OptionValue> = {};
  for (const { option, text } of placed.filter((each) => each.text !== "")) {
    const read = readValue(option, text, directory, language);
    if ("problem" in read) return refuse(read.problem);
    options[option.name] = read.value;
  }
  if (spare.length > 0)
    return refuse(language.t("terminal.extra-words", { words: spare.map(({ text }) => text).join(" ") }));
  const missing = spec.options.find(({ name, required }) => required && options[name] === undefined);
  return missing ? refuse(language.t("terminal.missing-option", { name: missing.name })) : { path, options };
}

function usageOf({ path, spec }: FoundCommand): string {
  return [path, ...spec.options.map(({ name, required }) => (required ? `<${name}>` : `[${name}]`))].join(" ");
}

function readValue(
  option: OptionSpec,
  text: string,
  directory: string,
  language: Language,
): { value: OptionValue } | { problem: string } {
  const { name, type, choices, maxLength } = option;
  if (type === "user") return { value: { userId: text.replace(/^@/, ""), bot: false } };
  if (type === "file") {
    const value = openLocalFile(directory, text);
    return value ? { value } : { problem: language.t("terminal.unreadable", { path: text }) };
  }
  if (type === "integer") {
    const digits = plainDigits(text);
    const whole = /^[-+]?\d+$/.test(digits) && Number.isSafeInteger(Number(digits));
    return whole ? { value: Number(digits) } : { problem: language.t("terminal.not-whole", { name }) };
  }
  if (choices) {
    const value = choiceOf(option, text);
    return value ? { value } : { problem: language.t("terminal.not-a-choice", { name, choices: choices.join(", ") }) };
  }
  if (maxLength && [...text].length > maxLength)
    return { problem: language.t("terminal.too-long", { name, limit: maxLength }) };
  return { value: text };
}
