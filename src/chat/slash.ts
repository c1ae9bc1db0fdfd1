import { present } from "../engine/lists.js";
import { COMMAND_WORDS } from "../screens/words/commands.js";
import type { Answer, Context } from "./context.js";
import { type Candidate, MAX_TYPED_LENGTH } from "./matching.js";
import type { CommandSpec, FileValue, OptionSpec, Options, UserValue } from "./protocol.js";

/** A typed command's options, by type. */
export class Given {
  constructor(private readonly options: Options) {}

  text(name: string): string | undefined {
    const value = this.options[name];
    return typeof value === "string" ? value : undefined;
  }

  number(name: string): number | undefined {
    const value = this.options[name];
    return typeof value === "number" ? value : undefined;
  }

  user(name: string): UserValue | undefined {
    const value = this.options[name];
    return typeof value === "object" && "userId" in value ? value : undefined;
  }

  file(name: string): FileValue | undefined {
    const value = this.options[name];
    return typeof value === "object" && "fileName" in value ? value : undefined;
  }
}

export interface SlashOption {
  name: string;
  /** Text, unless it says otherwise. */
  type?: OptionSpec["type"];
  required?: boolean;
  choices?: readonly string[];
  suggest?(context: Context, given: Given): Promise<Candidate<unknown>[]>;
}

export interface Leaf {
  name: string;
  options?: SlashOption[];
  run(context: Context, given: Given): Promise<Answer>;
}

export type SlashCommand = Leaf | { name: string; serversOnly?: boolean; subcommands: Leaf[] };

function optionSpec(
  { name, type = "string", required = false, choices, suggest }: SlashOption,
  path: string,
): OptionSpec {
  const description = present(COMMAND_WORDS[path]?.[1]?.[name], `words for /${path} ${name}`);
  const limits = choices ? { choices } : type === "string" && { maxLength: MAX_TYPED_LENGTH };
  return { name, description, type, required, autocomplete: suggest !== undefined, ...limits };
}

export function specOf(command: SlashCommand, path: string = command.name): CommandSpec {
  const about = { name: command.name, description: present(COMMAND_WORDS[path], `words for /${path}`)[0] };
  if ("run" in command)
    return { ...about, options: (command.options ?? []).map((option) => optionSpec(option, path)), subcommands: [] };
  const subcommands = command.subcommands.map((leaf) => specOf(leaf, `${path} ${leaf.name}`));
  return { ...about, options: [], subcommands, ...(command.serversOnly && { serversOnly: true }) };
}

/** Every runnable command, by path. */
export function leavesOf(commands: readonly SlashCommand[]): Map<string, Leaf> {
  return new Map(
    commands.flatMap((command): [string, Leaf][] =>
      "run" in command
        ? [[command.name, command]]
        : command.subcommands.map((leaf) => [`${command.name} ${leaf.name}`, leaf]),
    ),
  );
}
