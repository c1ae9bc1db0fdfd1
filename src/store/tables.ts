import type { Prisma } from "./generated/sqlite/client.js";

export type Table = Prisma.ModelName;

/** Every table, each after those that it refers to. */
export const PRIMARY_KEYS: Readonly<Record<Table, readonly string[]>> = {
  Player: ["id"],
  Character: ["id"],
  Draft: ["playerId"],
  Achievement: ["playerId", "key"],
  Run: ["id"],
  Opening: ["runId"],
  Turn: ["runId", "revision"],
  Membership: ["runId", "playerId"],
  Result: ["runId", "playerId"],
  Invitation: ["id"],
  DailyTry: ["day", "hash"],
  Standing: ["id"],
  Guild: ["id"],
  Dungeon: ["id"],
  Submission: ["id"],
  Challenge: ["id"],
  Siege: ["guildId", "week"],
  Champion: ["guildId", "playerId"],
  Sanction: ["guildId", "playerId"],
  Allowance: ["key"],
  Secret: ["name"],
};

export const TABLES = Object.keys(PRIMARY_KEYS) as readonly Table[];
