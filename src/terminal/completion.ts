import type { CommandSpec, Input, OptionSpec, Suggestion } from "../chat/protocol.js";
import { printable } from "../screens/map-problems.js";
import { nameKey } from "../screens/text.js";
import { type FoundCommand, findCommand } from "./command-line.js";
import { placeWords } from "./placement.js";
import { splitWords, type Word } from "./words.js";

/** The candidates, and the end of the line that one of them would replace. */
export type Completion = [candidates: string[], replaced: string];

export interface Vocabulary {
  commands: readonly CommandSpec[];
  /** Whatever else can be a whole line, such as labels. */
  phrases: readonly string[];
  suggest(input: Extract<Input, { kind: "suggest" }>): Promise<Suggestion[]>;
}

function startingWith(typed: string, candidates: readonly string[]): string[] {
  return [...new Set(candidates.map(printable))].filter((each) => nameKey(each).startsWith(nameKey(typed)));
}

/** With a space after those that take more. */
function namesOf(commands: readonly CommandSpec[], prefix = ""): string[] {
  return commands.map(({ name, options, subcommands }) => prefix + name + (options[0] || subcommands[0] ? " " : ""));
}

export async function complete(line: string, vocabulary: Vocabulary): Promise<Completion> {
  const { commands, phrases } = vocabulary;
  const words = splitWords(line);
  const last = words.at(-1);
  const between = !last || (/\s$/.test(line) && !last.unclosed);
  const current = between ? { text: "", name: undefined, quoted: false, unclosed: false, start: line.length } : last;
  const found = findCommand(commands, between ? words : words.slice(0, -1));
  if (!found) {
    const typed = line.trimStart();
    const names = typed.startsWith("/") ? namesOf(commands, "/") : [...namesOf(commands), ...phrases];
    return [startingWith(typed, names), typed];
  }
  if (found.spec.subcommands[0]) return [startingWith(current.text, namesOf(found.spec.subcommands)), current.text];
  return completeOption(line, found, current, vocabulary);
}

async function completeOption(
  line: string,
  { spec, path, rest }: FoundCommand,
  current: Word,
  { suggest }: Vocabulary,
): Promise<Completion> {
  const earlier = placeWords(spec.options, rest).placed;
  const open = spec.options.filter((option) => !earlier.some((each) => each.option === option));
  const valuesOf = async (option: OptionSpec, typed: string): Promise<string[]> => {
    if (!option.autocomplete) return startingWith(typed, option.choices ?? []);
    const options = Object.fromEntries(earlier.map((each) => [each.option.name, each.text]));
    const values = (await suggest({ kind: "suggest", path, option: option.name, typed, options })).map(
      (it) => it.value,
    );
    // The chat may match in the middle of a name, which only a lone candidate can be completed to.
    return startingWith(values.length === 1 ? "" : typed, values);
  };

  if (current.name || current.quoted) {
    const option = placeWords(spec.options, [...rest, current]).placed.find(({ word }) => word === current)?.option;
    const values = option ? await valuesOf(option, current.text) : [];
    const quoted = values.map((value) => (current.quoted || /\s/.test(value) ? `"${value}"` : value));
    return [quoted, line.slice(current.start)];
  }
  const previous = earlier.findLast(({ word }) => !word.name && !word.quoted);
  if (previous?.option.autocomplete) {
    const typed = line.slice(previous.word.start);
    const longer = startingWith(typed, await valuesOf(previous.option, typed));
    if (longer.length > 0) return [longer, typed];
  }
  for (const option of open) {
    const values = await valuesOf(option, current.text);
    if (values.length > 0) return [values, current.text];
    if (option.required || !option.choices) break;
  }
  const names = open.map(({ name }) => `${name}=`);
  return [startingWith(current.text, names), current.text];
}
