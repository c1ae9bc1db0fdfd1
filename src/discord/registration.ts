import { isDeepStrictEqual } from "node:util";
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  Routes,
} from "discord.js";
import type { CommandSpec, OptionSpec } from "../chat/protocol.js";
import { clip } from "./clip.js";

const DESCRIPTION_LIMIT = 100;

const OPTION_TYPES: Record<OptionSpec["type"], ApplicationCommandOptionType> = {
  string: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  user: ApplicationCommandOptionType.User,
  file: ApplicationCommandOptionType.Attachment,
};

/** A command, a subcommand or an option, as Discord's API spells it. */
export interface Definition {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  max_length?: number;
  choices?: { name: string; value: string }[];
  options?: Definition[];
  contexts?: number[] | null;
  integration_types?: number[];
}

/** Commands of one server can't say where they apply. */
export function toDefinitions(commands: readonly CommandSpec[], scope: "global" | "server"): Definition[] {
  return commands.map((command) => {
    const definition = commandDefinition(command, ApplicationCommandType.ChatInput);
    if (scope === "server") return definition;
    const { Guild, BotDM } = InteractionContextType;
    const contexts = command.serversOnly ? [Guild] : [Guild, BotDM];
    return { ...definition, contexts, integration_types: [ApplicationIntegrationType.GuildInstall] };
  });
}

function commandDefinition({ name, description, options, subcommands }: CommandSpec, type: number): Definition {
  return {
    type,
    name,
    description: clip(description, DESCRIPTION_LIMIT),
    options: [
      ...subcommands.map((subcommand) => commandDefinition(subcommand, ApplicationCommandOptionType.Subcommand)),
      ...options.map(optionDefinition),
    ],
  };
}

function optionDefinition(option: OptionSpec): Definition {
  return {
    type: OPTION_TYPES[option.type],
    name: option.name,
    description: clip(option.description, DESCRIPTION_LIMIT),
    required: option.required,
    autocomplete: option.autocomplete || undefined,
    max_length: option.maxLength,
    choices: option.choices?.map((choice) => ({ name: choice, value: choice })),
  };
}

/** Discord adds fields of its own and leaves out defaults, so only what we set is compared. */
function comparable(definition: Definition, global: boolean): object {
  return {
    type: definition.type,
    description: definition.description,
    required: definition.required ?? false,
    autocomplete: definition.autocomplete ?? false,
    maxLength: definition.max_length ?? null,
    choices: definition.choices?.map(({ name, value }) => [name, value]) ?? [],
    options: definition.options?.map((option) => [option.name, comparable(option, false)]) ?? [],
    places: global ? [definition.contexts?.toSorted(), definition.integration_types?.toSorted()] : null,
  };
}

/** Discord makes one when Activities are enabled, and refuses an overwrite that leaves it out. */
function isEntryPoint({ type }: Definition): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

/** Says whether anything had to be written. Discord allows only 200 creates a day. */
export async function registerCommands(
  rest: REST,
  commands: readonly CommandSpec[],
  applicationId: string,
  guildId: string | undefined,
): Promise<boolean> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const byName = (definitions: Definition[]) =>
    new Map(definitions.map((each) => [each.name, comparable(each, !guildId)]));
  const wanted = toDefinitions(commands, guildId ? "server" : "global");
  const query = new URLSearchParams({ with_localizations: "true" });
  const registered = (await rest.get(route, { query })) as Definition[];
  const ours = registered.filter((each) => !isEntryPoint(each));
  if (isDeepStrictEqual(byName(wanted), byName(ours))) return false;
  await rest.put(route, { body: [...wanted, ...registered.filter(isEntryPoint)] });
  return true;
}
