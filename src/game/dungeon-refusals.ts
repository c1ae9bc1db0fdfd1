import type { Problem } from "../content/reader/read-dungeon.js";

/** Why the answer is no, where it concerns a server's own dungeons. */
export type DungeonRefusal =
  | { why: "dungeon-gone" | "no-floors" | "dungeon-name" | "submission-gone" }
  | { why: "too-many-dungeons" | "queue-full"; most: number }
  | { why: "bad-dungeon"; problems: Problem[] };
