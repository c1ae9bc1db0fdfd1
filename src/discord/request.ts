import {
  type APIAttachment,
  type APIInteraction,
  type APIMessage,
  type APIModalSubmission,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ComponentType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord.js";
import type { Input, OptionValue, Request, Source } from "../chat/protocol.js";
import { controlOf } from "./custom-ids.js";
import { download } from "./download.js";

const MANAGES_SERVER = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

interface SentOption {
  name: string;
  type: ApplicationCommandOptionType;
  value?: string | number | boolean;
  focused?: boolean;
  options?: SentOption[];
}

/** What slash commands and autocomplete have in common. */
interface SentCommand {
  name: string;
  options?: SentOption[];
  resolved?: { users?: Record<string, { bot?: boolean }>; attachments?: Record<string, APIAttachment> };
}

/** Null for a kind of interaction that the bot never asks for. */
export function toRequest(interaction: APIInteraction): Request | null {
  const { member } = interaction;
  const user = member?.user ?? interaction.user;
  const input = inputOf(interaction);
  if (!user || !input) return null;
  const caller = {
    id: user.id,
    name: member?.nick ?? user.global_name ?? user.username,
    guildId: interaction.guild_id ?? null,
    locale: "locale" in interaction ? interaction.locale : undefined,
    manager: member !== undefined && (BigInt(member.permissions) & MANAGES_SERVER) !== 0n,
  };
  return { id: interaction.id, caller, input };
}

function inputOf(interaction: APIInteraction): Input | null {
  switch (interaction.type) {
    case InteractionType.MessageComponent: {
      const { data, message } = interaction;
      const picked = "values" in data ? data.values?.[0] : undefined;
      return { kind: "press", control: controlOf(picked ?? data.custom_id), source: sourceOf(message) };
    }
    case InteractionType.ModalSubmit: {
      const { data, message } = interaction;
      const source = message ? sourceOf(message) : null;
      return { kind: "submit", control: data.custom_id, fields: fieldsOf(data), source };
    }
    case InteractionType.ApplicationCommand:
      return interaction.data.type === ApplicationCommandType.ChatInput ? commandInput(interaction.data) : null;
    case InteractionType.ApplicationCommandAutocomplete:
      return suggestInput(interaction.data);
    default:
      return null;
  }
}

export function sourceOf(message: APIMessage): Source {
  return (message.flags ?? 0) & MessageFlags.Ephemeral ? "private" : "public";
}

function fieldsOf({ components }: APIModalSubmission): Record<string, string> {
  const fields: Record<string, string> = {};
  for (const part of components) {
    if (part.type === ComponentType.Label && part.component.type === ComponentType.TextInput) {
      fields[part.component.custom_id] = part.component.value ?? "";
    }
  }
  return fields;
}

function leafOf({ name, options = [] }: SentCommand): { path: string; sent: SentOption[] } {
  const [first] = options;
  return first?.type === ApplicationCommandOptionType.Subcommand
    ? { path: `${name} ${first.name}`, sent: first.options ?? [] }
    : { path: name, sent: options };
}

function commandInput(command: SentCommand): Extract<Input, { kind: "command" }> {
  const { path, sent } = leafOf(command);
  const options = Object.fromEntries(sent.map((option) => [option.name, optionValue(option, command)]));
  return { kind: "command", path, options };
}

function suggestInput(command: SentCommand): Input | null {
  const focused = leafOf(command).sent.find((option) => option.focused);
  if (!focused) return null;
  return { ...commandInput(command), kind: "suggest", option: focused.name, typed: String(focused.value ?? "") };
}

function optionValue({ type, value }: SentOption, { resolved }: SentCommand): OptionValue | undefined {
  if (typeof value !== "string") return typeof value === "number" ? value : undefined;
  if (type === ApplicationCommandOptionType.User) return { userId: value, bot: resolved?.users?.[value]?.bot === true };
  if (type !== ApplicationCommandOptionType.Attachment) return value;
  const attachment = resolved?.attachments?.[value];
  return (
    attachment && {
      fileName: attachment.filename,
      size: attachment.size,
      read: (limit) => download(attachment.url, limit),
    }
  );
}
