import type { Problem } from "../content/reader/read-dungeon.js";

/** Why the answer is no, where it concerns a server's own dungeons. */
export type DungeonRefusal =
  | { why: "dungeon-gone" | "no-floors" | "dungeon-name" }
  | { why: "too-many-dungeons"; most: number }
  | { why: "bad-dungeon"; problems: Problem[] };
