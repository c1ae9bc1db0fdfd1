import type { Caller } from "../chat/protocol.js";
import { TERMINAL_WORDS } from "../screens/platform.js";

export const TERMINAL_ID = "terminal";

/** The terminal is a server of one, run by its only member. */
export const TERMINAL_CALLER: Caller = {
  id: TERMINAL_ID,
  name: TERMINAL_WORDS.playerName,
  guildId: TERMINAL_ID,
  manager: true,
  alone: true,
};
