import type { Caller } from "../chat/protocol.js";
import type { Language } from "../locales/language.js";

export const TERMINAL_ID = "terminal";

/** The terminal is a server of one, run by its only member. */
export function terminalCaller(language: Language): Caller {
  const name = language.t("terminal.player-name");
  return { id: TERMINAL_ID, name, locale: language.tag, guildId: TERMINAL_ID, manager: true, alone: true };
}
