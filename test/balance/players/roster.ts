import { masher } from "./masher.js";
import { planner } from "./planner.js";
import type { Player } from "./player.js";

export const PLAYERS = {
  masher,
  planner: planner("when-it-pays"),
  "never-dodges": planner("never"),
  "always-dodges": planner("always"),
} satisfies Record<string, Player>;

export type PlayerName = keyof typeof PLAYERS;
