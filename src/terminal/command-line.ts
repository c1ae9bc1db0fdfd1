import type { CommandSpec, OptionSpec, Options, OptionValue } from "../chat/protocol.js";
import { TERMINAL_WORDS } from "../screens/platform.js";
import { openLocalFile } from "./files.js";
import { choiceOf, placeWords } from "./placement.js";
import { splitWords, type Word } from "./words.js";

export type ParsedCommand = { path: string; options: Options } | { complaint: string };

export interface FoundCommand {
  /** Has subcommands if none of them was named. */
  spec: CommandSpec;
  path: string;
  rest: Word[];
}

export function findCommand(commands: readonly CommandSpec[], [first, ...rest]: readonly Word[]): FoundCommand | null {
  const typed = first?.name ? undefined : first?.text.toLowerCase().replace(/^\//, "");
  const spec = commands.find(({ name }) => name === typed);
  if (!spec) return null;
  const inner = findCommand(spec.subcommands, rest);
  return inner ? { ...inner, path: `${spec.name} ${inner.path}` } : { spec, path: spec.name, rest };
}

/** Refuses what Discord's client would not send. Null if the line names no command. */
export function parseCommand(commands: readonly CommandSpec[], line: string, directory: string): ParsedCommand | null {
  const found = findCommand(commands, splitWords(line));
  if (!found) return null;
  const { spec, path, rest } = found;
  const subcommands = spec.subcommands.map(({ name }) => name);
  if (subcommands.length > 0) return { complaint: TERMINAL_WORDS.needsSubcommand(path, subcommands) };
  const refuse = (problem: string): ParsedCommand => ({
    complaint: `${problem} ${TERMINAL_WORDS.usage(usageOf(found))}`,
  });

  if (rest.some(({ unclosed }) => unclosed)) return refuse(TERMINAL_WORDS.unclosedQuote);
  const { placed, spare } = placeWords(spec.options, rest);
  if (spare[0]?.name) return refuse(TERMINAL_WORDS.unknownOption(spare[0].name));
  const options: Record<string, OptionValue> = {};
  for (const { option, text } of placed.filter((each) => each.text !== "")) {
    const read = readValue(option, text, directory);
    if ("problem" in read) return refuse(read.problem);
    options[option.name] = read.value;
  }
  if (spare.length > 0) return refuse(TERMINAL_WORDS.extraWords(spare.map(({ text }) => text).join(" ")));
  const missing = spec.options.find(({ name, required }) => required && options[name] === undefined);
  return missing ? refuse(TERMINAL_WORDS.missingOption(missing.name)) : { path, options };
}

function usageOf({ path, spec }: FoundCommand): string {
  return [path, ...spec.options.map(({ name, required }) => (required ? `<${name}>` : `[${name}]`))].join(" ");
}

function readValue(option: OptionSpec, text: string, directory: string): { value: OptionValue } | { problem: string } {
  const { name, type, choices, maxLength } = option;
  if (type === "user") return { value: { userId: text.replace(/^@/, ""), bot: false } };
  if (type === "file") {
    const value = openLocalFile(directory, text);
    return value ? { value } : { problem: TERMINAL_WORDS.unreadable(text) };
  }
  if (type === "integer") {
    const whole = /^[-+]?\d+$/.test(text) && Number.isSafeInteger(Number(text));
    return whole ? { value: Number(text) } : { problem: TERMINAL_WORDS.notWhole(name) };
  }
  if (choices) {
    const value = choiceOf(option, text);
    return value ? { value } : { problem: TERMINAL_WORDS.notAChoice(name, choices) };
  }
  if (maxLength && [...text].length > maxLength) return { problem: TERMINAL_WORDS.tooLong(name, maxLength) };
  return { value: text };
}
