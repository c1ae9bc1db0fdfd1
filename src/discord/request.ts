import {
  type APIAttachment,
  type APIInteraction,
  type APIMessage,
  type APIModalSubmission,
  type APIRole,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ComponentType,
  InteractionType,
  MessageFlags,
} from "discord.js";
import type { Herald, Input, OptionValue, Request, Source } from "../chat/protocol.js";
import { callerOf, roleValue } from "./caller.js";
import { controlOf } from "./custom-ids.js";
import { download } from "./download.js";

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
  resolved?: {
    users?: Record<string, { bot?: boolean }>;
    attachments?: Record<string, APIAttachment>;
    roles?: Record<string, APIRole>;
  };
}

/** Null for a kind of interaction that the bot never asks for. */
export function toRequest(interaction: APIInteraction, herald?: Herald): Request | null {
  const [caller, input] = [callerOf(interaction), inputOf(interaction)];
  return caller && input && { id: interaction.id, caller, input, herald };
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
      return interaction.data.type === ApplicationCommandType.ChatInput
        ? commandInput(interaction.data, interaction.guild_id)
        : null;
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

function commandInput(command: SentCommand, serverId?: string): Extract<Input, { kind: "command" }> {
  const { path, sent } = leafOf(command);
  const options = Object.fromEntries(sent.map((option) => [option.name, optionValue(option, command, serverId)]));
  return { kind: "command", path, options };
}

function suggestInput(command: SentCommand): Input | null {
  const focused = leafOf(command).sent.find((option) => option.focused);
  if (!focused) return null;
  return { ...commandInput(command), kind: "suggest", option: focused.name, typed: String(focused.value ?? "") };
}

function optionValue(
  { type, value }: SentOption,
  { resolved }: SentCommand,
  serverId?: string,
): OptionValue | undefined {
  if (typeof value !== "string") return typeof value === "number" ? value : undefined;
  if (type === ApplicationCommandOptionType.User) return { userId: value, bot: resolved?.users?.[value]?.bot === true };
  if (type === ApplicationCommandOptionType.Channel) return { channelId: value };
  if (type === ApplicationCommandOptionType.Role) {
    const role = resolved?.roles?.[value];
    return role && roleValue(role, serverId);
  }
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
