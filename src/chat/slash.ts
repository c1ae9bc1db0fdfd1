import { mapValues, pick } from "es-toolkit";
import { refuse, type Sought } from "../game/refused.js";
import { translationsOf } from "../locales/command-texts.js";
import { ENGLISH } from "../locales/language.js";
import type { Answer, Context } from "./context.js";
import { type Candidate, MAX_TYPED_LENGTH, match } from "./matching.js";
import type {
  ChannelValue,
  CommandSpec,
  FileValue,
  OptionSpec,
  Options,
  OptionValue,
  RoleValue,
  UserValue,
} from "./protocol.js";

/** A fixed set of values, which can also be typed by their names in the caller's language. */
export interface Choices<T extends string = string> {
  sought: Sought;
  values: readonly T[];
  nameOf(context: Context, value: T): string;
}

/** `Others` is what its suggestions need of the command's other options. */
export interface SlashOption<Others = never> {
  /** Text, unless it says otherwise. */
  type?: OptionSpec["type"];
  required?: boolean;
  choices?: Choices;
  suggest?: (context: Context, others: Others) => Promise<Candidate<unknown>[]>;
}

type Definitions = Readonly<Record<string, SlashOption>>;

interface ValueTypes {
  string: string;
  integer: number;
  user: UserValue;
  file: FileValue;
  channel: ChannelValue;
  role: RoleValue;
}

type ValueOf<Option> = Option extends { choices: Choices<infer T> }
  ? T
  : Option extends { type: infer T extends keyof ValueTypes }
    ? ValueTypes[T]
    : string;

/** What a handler is given for these options. */
export type Given<D> = {
  [Name in keyof D]: ValueOf<D[Name]> | (D[Name] extends { required: true } ? never : undefined);
};

export interface Leaf {
  name: string;
  options: Definitions;
  run(context: Context, sent: Options): Promise<Answer>;
  suggest(context: Context, option: string, sent: Options): Promise<Candidate<unknown>[]>;
}

export type SlashCommand = Leaf | { name: string; serversOnly?: boolean; managersOnly?: boolean; subcommands: Leaf[] };

const IS: { [Type in keyof ValueTypes]: (value: OptionValue) => boolean } = {
  string: (value) => typeof value === "string",
  integer: (value) => typeof value === "number",
  user: (value) => typeof value === "object" && "userId" in value,
  file: (value) => typeof value === "object" && "fileName" in value,
  channel: (value) => typeof value === "object" && "channelId" in value,
  role: (value) => typeof value === "object" && "roleId" in value,
};

function read(
  context: Context,
  { type = "string", choices }: SlashOption,
  sent?: OptionValue,
): OptionValue | undefined {
  if (sent === undefined || !IS[type](sent)) return undefined;
  if (!choices) return sent;
  const named = choices.values.map((value) => ({ name: choices.nameOf(context, value), value }));
  return choices.values.find((value) => value === sent) ?? match(String(sent), choices.sought, named);
}

/** Defines a command or a subcommand, whose handler's options are typed from `options`. */
export function command<const D extends Definitions = Record<never, never>>(definition: {
  name: string;
  options?: D & NoInfer<Record<string, SlashOption<Partial<Given<D>>>>>;
  run(context: Context, given: Given<D>): Promise<Answer>;
}): Leaf {
  const options: Readonly<Record<string, SlashOption<Given<D>>>> = definition.options ?? {};
  const readAll = (context: Context, sent: Options): Given<D> =>
    mapValues(options, (option, name) => read(context, option, sent[name])) as Given<D>;
  return {
    name: definition.name,
    options,
    async run(context, sent) {
      const given = readAll(context, sent);
      // Only a client that holds another version's commands leaves out what is required.
      if (Object.entries(options).some(([name, { required }]) => required && given[name] === undefined))
        refuse({ why: "unknown-control" });
      return definition.run(context, given);
    },
    suggest: async (context, name, sent) => options[name]?.suggest?.(context, readAll(context, sent)) ?? [],
  };
}

function described(key: string): Pick<CommandSpec, "description" | "descriptions"> {
  return { description: ENGLISH.lookUp(key), descriptions: translationsOf(key) };
}

function choiceSpec({ values }: Choices): Pick<OptionSpec, "choices" | "choiceNames"> {
  const names = values.map((value) => [value, translationsOf(`typed.${value}`)]);
  return { choices: values, choiceNames: Object.fromEntries(names) };
}

function optionSpec(name: string, option: SlashOption, key: string): OptionSpec {
  const { type = "string", required = false, choices, suggest } = option;
  const about = described(`${key}.option.${name}`);
  const limits = choices ? choiceSpec(choices) : type === "string" && { maxLength: MAX_TYPED_LENGTH };
  return { name, ...about, type, required, autocomplete: suggest !== undefined, ...limits };
}

export function specOf(slash: SlashCommand, parentKey = "command"): CommandSpec {
  const key = `${parentKey}.${slash.name}`;
  const about = { name: slash.name, ...described(`${key}.about`) };
  if ("run" in slash) {
    const options = Object.entries(slash.options).map(([name, option]) => optionSpec(name, option, key));
    return { ...about, options, subcommands: [] };
  }
  const subcommands = slash.subcommands.map((leaf) => specOf(leaf, key));
  return { ...about, options: [], subcommands, ...pick(slash, ["serversOnly", "managersOnly"]) };
}

/** Every runnable command, by path. */
export function leavesOf(commands: readonly SlashCommand[]): Map<string, Leaf> {
  return new Map(
    commands.flatMap((slash): [string, Leaf][] =>
      "run" in slash ? [[slash.name, slash]] : slash.subcommands.map((leaf) => [`${slash.name} ${leaf.name}`, leaf]),
    ),
  );
}
