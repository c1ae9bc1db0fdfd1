import type { Form, Screen } from "../screens/screen.js";

export interface Caller {
  id: string;
  /** Their display name on the platform. */
  name: string;
  /** Null in a direct message. */
  guildId: string | null;
  /** Whether they have Manage Server, as of this request. */
  manager: boolean;
  /** The language that they read, as a tag such as `pt-BR`. */
  locale?: string;
  /** Nobody else can ever see their screen. */
  alone?: boolean;
}

export interface UserValue {
  userId: string;
  bot: boolean;
}

export type Download = { bytes: Uint8Array } | { failure: "too-large" | "stalled" | "failed" };

export interface FileValue {
  fileName: string;
  size: number;
  /** Stops reading once there are more than `limit` bytes. Never rejects. */
  read(limit: number): Promise<Download>;
}

export type OptionValue = string | number | UserValue | FileValue;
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

export interface Request {
  /** The same for two deliveries of one request. At most 32 letters and digits. */
  id: string;
  caller: Caller;
  input: Input;
}

export interface Suggestion {
  name: string;
  value: string;
}

/** `update` replaces the message that was pressed; the others make a new one. */
export type Place = "update" | "private" | "public";

export type Reply =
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
  | { kind: "suggestions"; suggestions: Suggestion[] };

export interface OptionSpec {
  name: string;
  description: string;
  type: "string" | "integer" | "user" | "file";
  required: boolean;
  autocomplete: boolean;
  choices?: readonly string[];
  maxLength?: number;
}

/** A command has either options or subcommands. */
export interface CommandSpec {
  name: string;
  description: string;
  serversOnly?: boolean;
  options: OptionSpec[];
  subcommands: CommandSpec[];
}

/** All that an adapter knows of the game. */
export interface Chat {
  readonly commands: readonly CommandSpec[];
  /** Never rejects: a failure comes back as a screen that says so. */
  handle(request: Request): Promise<Reply>;
}

export interface Log {
  debug(details: object, message: string): void;
  info(details: object, message: string): void;
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}
