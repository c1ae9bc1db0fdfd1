import type { Translations } from "../locales/command-texts.js";
import type { Form, Screen } from "../screens/screen.js";

export { groupId } from "../game/services.js";

export interface Caller {
  id: string;
  /** Their display name on the platform. */
  name: string;
  /** A server, or a group DM by its `groupId`. Null in a direct message with the bot. */
  guildId: string | null;
  /** Whether they have Manage Server, as of this request. */
  manager: boolean;
  managesRoles?: boolean;
  channelId?: string;
  /** The channel whose thread they are in. */
  parentId?: string;
  /** This server has added the bot. Elsewhere it can only answer. */
  hosted?: boolean;
  /** What the server lets the bot do. `post` is for this channel. */
  botCan?: { post: boolean; giveRoles: boolean };
  /** The language that they read, as a tag such as `pt-BR`. */
  locale?: string;
  /** Their server's language, as the platform has it. */
  serverLocale?: string;
  /** Nobody else can ever see their screen. */
  alone?: boolean;
}

export interface UserValue {
  userId: string;
  bot: boolean;
}

export interface ChannelValue {
  channelId: string;
}

export interface RoleValue {
  roleId: string;
  /** It carries a permission over other members or the server. */
  moderates: boolean;
  /** It is neither everybody's nor an integration's. */
  assignable: boolean;
}

export type Download = { bytes: Uint8Array } | { failure: "too-large" | "stalled" | "failed" };

export interface FileValue {
  fileName: string;
  size: number;
  /** Stops reading once there are more than `limit` bytes. Never rejects. */
  read(limit: number): Promise<Download>;
}

export type OptionValue = string | number | UserValue | FileValue | ChannelValue | RoleValue;
export type Options = Readonly<Record<string, OptionValue | undefined>>;

/** Who can see the message that a control was on. */
export type Source = "public" | "private";

export type Input =
  /** `path` is the command with its subcommand, as in `character create`. */
  | { kind: "command"; path: string; options: Options }
  | { kind: "suggest"; path: string; option: string; typed: string; options: Options }
  /** A button's control id, or that of the option picked from a menu. */
  | { kind: "press"; control: string; source: Source }
  /** `source` is null when a slash command opened the form. */
  | { kind: "submit"; control: string; fields: Readonly<Record<string, string>>; source: Source | null };

/** `forbidden`: a permission is missing or the channel or role is gone, so asking again won't help. */
export type Errand = "done" | "forbidden" | "failed";

/** What the game can do in a server besides answering. No errand rejects. */
export interface Herald {
  /** Pings nobody. For a few minutes, posts whose nonces end in the same 25 characters count as one. */
  post(channelId: string, screen: Screen<string>, nonce: string): Promise<Errand>;
  giveRole(guildId: string, userId: string, roleId: string): Promise<Errand>;
  takeRole(guildId: string, userId: string, roleId: string): Promise<Errand>;
  /** Where a manager grants what an errand needs. */
  inviteLink(guildId: string, permission: "post" | "roles"): string;
}

export interface Request {
  /** The same for two deliveries of one request. At most 32 letters and digits. */
  id: string;
  caller: Caller;
  input: Input;
  herald?: Herald;
}

export interface Suggestion {
  name: string;
  value: string;
}

/** `update` replaces the message that was pressed; the others make a new one. */
export type Place = "update" | "private" | "public";

export type Reply = {
  /** To be run once the answer has gone, and finished before a stop. Never rejects. */
  after?: () => Promise<void>;
} & (
  | {
      kind: "screen";
      place: Place;
      screen: Screen<string>;
      /** A refusal or failure: the screen shown before it is still the one to act on. */
      notice?: boolean;
      /** Posted in public after the answer. */
      followUp?: Screen<string>;
    }
  | { kind: "form"; form: Form<string> }
  | { kind: "suggestions"; suggestions: Suggestion[] }
);

export interface OptionSpec {
  name: string;
  description: string;
  descriptions?: Translations;
  type: "string" | "integer" | "user" | "file" | "channel" | "role";
  required: boolean;
  autocomplete: boolean;
  choices?: readonly string[];
  /** By choice. The chat takes a name in the caller's language for its choice. */
  choiceNames?: Readonly<Record<string, Translations>>;
  maxLength?: number;
}

/** A command has either options or subcommands. */
export interface CommandSpec {
  name: string;
  description: string;
  descriptions?: Translations;
  serversOnly?: boolean;
  /** Listed for managers alone. Its handlers still check. */
  managersOnly?: boolean;
  options: OptionSpec[];
  subcommands: CommandSpec[];
}

/** All that an adapter knows of the game. */
export interface Chat {
  readonly commands: readonly CommandSpec[];
  /** Never rejects: a failure comes back as a screen that says so. */
  handle(request: Request): Promise<Reply>;
  /** The language that someone was last known to have chosen, for what an adapter says by itself. */
  chosenLanguage?(callerId: string): string | undefined;
}

export interface Log {
  debug(details: object, message: string): void;
  info(details: object, message: string): void;
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}
