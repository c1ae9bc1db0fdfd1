import { isDeepStrictEqual } from "node:util";
import {
  type APIApplication,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  type LocalizationMap,
  PermissionFlagsBits,
  type REST,
  Routes,
} from "discord.js";
import type { CommandSpec, OptionSpec } from "../chat/protocol.js";
import { clip } from "./clip.js";
import { localizations } from "./localizations.js";

const DESCRIPTION_LIMIT = 100;
const CHOICE_LIMIT = 100;

const OPTION_TYPES: Record<OptionSpec["type"], ApplicationCommandOptionType> = {
  string: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  user: ApplicationCommandOptionType.User,
  file: ApplicationCommandOptionType.Attachment,
  channel: ApplicationCommandOptionType.Channel,
  role: ApplicationCommandOptionType.Role,
};

/** The channels that people write in. */
const CHANNEL_TYPES = [ChannelType.GuildText, ChannelType.GuildVoice, ChannelType.GuildAnnouncement];

/** One server; every server that adds the bot; or those, and wherever someone has added it to their account. */
export type Scope = "server" | "global" | "anywhere";

/** A command, a subcommand or an option, as Discord's API spells it. */
export interface Definition {
  type: number;
  name: string;
  description: string;
  description_localizations?: LocalizationMap | null;
  required?: boolean;
  autocomplete?: boolean;
  max_length?: number;
  choices?: { name: string; name_localizations?: LocalizationMap | null; value: string }[];
  options?: Definition[];
  channel_types?: number[];
  default_member_permissions?: string | null;
  contexts?: number[] | null;
  integration_types?: number[];
}

/** Commands of one server can't say where they apply. */
export function toDefinitions(commands: readonly CommandSpec[], scope: Scope): Definition[] {
  return commands.map((command) => {
    const definition = commandDefinition(command, ApplicationCommandType.ChatInput);
    if (command.managersOnly) definition.default_member_permissions = String(PermissionFlagsBits.ManageGuild);
    if (scope === "server") return definition;
    const { Guild, BotDM, PrivateChannel } = InteractionContextType;
    const { GuildInstall, UserInstall } = ApplicationIntegrationType;
    const everywhere = scope === "anywhere" ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM];
    return {
      ...definition,
      contexts: command.serversOnly ? [Guild] : everywhere,
      integration_types: scope === "anywhere" ? [GuildInstall, UserInstall] : [GuildInstall],
    };
  });
}

function described({ description, descriptions }: CommandSpec | OptionSpec) {
  return {
    description: clip(description, DESCRIPTION_LIMIT),
    description_localizations: localizations(descriptions, description, DESCRIPTION_LIMIT),
  };
}

function commandDefinition(command: CommandSpec, type: number): Definition {
  const { name, options, subcommands } = command;
  return {
    type,
    name,
    ...described(command),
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
    ...described(option),
    required: option.required,
    autocomplete: option.autocomplete || undefined,
    max_length: option.maxLength,
    channel_types: option.type === "channel" ? CHANNEL_TYPES : undefined,
    choices: option.choices?.map((choice) => ({
      name: choice,
      name_localizations: localizations(option.choiceNames?.[choice], choice, CHOICE_LIMIT),
      value: choice,
    })),
  };
}

/** Discord adds fields of its own and leaves out defaults, so only what we set is compared. */
function comparable(definition: Definition, global: boolean): object {
  return {
    type: definition.type,
    description: definition.description,
    descriptions: definition.description_localizations ?? {},
    required: definition.required ?? false,
    autocomplete: definition.autocomplete ?? false,
    maxLength: definition.max_length ?? null,
    channelTypes: definition.channel_types?.toSorted() ?? [],
    permissions: definition.default_member_permissions ?? null,
    choices:
      definition.choices?.map(({ name, name_localizations, value }) => [name, name_localizations ?? {}, value]) ?? [],
    options: definition.options?.map((option) => [option.name, comparable(option, false)]) ?? [],
    places: global ? [definition.contexts?.toSorted(), definition.integration_types?.toSorted()] : null,
  };
}

/** Discord makes one when Activities are enabled, and refuses an overwrite that leaves it out. */
function isEntryPoint({ type }: Definition): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

/** User installs are switched on in the developer portal, and Discord refuses commands for them until they are. */
async function scopeOf(rest: REST, guildId: string | undefined): Promise<Scope> {
  if (guildId) return "server";
  const { integration_types_config: types } = (await rest.get(Routes.currentApplication())) as APIApplication;
  return types?.[ApplicationIntegrationType.UserInstall] ? "anywhere" : "global";
}

/** Writes only what has changed, as Discord allows 200 creates a day. */
export async function registerCommands(
  rest: REST,
  commands: readonly CommandSpec[],
  applicationId: string,
  guildId: string | undefined,
): Promise<{ scope: Scope; changed: boolean }> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const byName = (definitions: Definition[]) =>
    new Map(definitions.map((each) => [each.name, comparable(each, !guildId)]));
  const scope = await scopeOf(rest, guildId);
  const wanted = toDefinitions(commands, scope);
  const query = new URLSearchParams({ with_localizations: "true" });
  const registered = (await rest.get(route, { query })) as Definition[];
  const ours = registered.filter((each) => !isEntryPoint(each));
  const changed = !isDeepStrictEqual(byName(wanted), byName(ours));
  if (changed) await rest.put(route, { body: [...wanted, ...registered.filter(isEntryPoint)] });
  return { scope, changed };
}
