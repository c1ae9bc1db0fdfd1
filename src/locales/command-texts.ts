import { COMMAND_TEXTS } from "./generated/commands.js";

/** A text in each language that has it, by tag. */
export type Translations = Readonly<Record<string, string>>;

/** For a `command.*` or `typed.*` key. These are compiled apart, so that registering commands loads no language. */
export function translationsOf(key: string): Translations {
  return COMMAND_TEXTS[key] ?? {};
}
