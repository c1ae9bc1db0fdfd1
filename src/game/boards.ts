/** Leaderboards are stored under these keys, and old messages' controls hold them. */

export const DEEPEST = "deepest";

const KINDS = [DEEPEST, "daily", "league", "challenge", "siege", "dungeon"] as const;
export type BoardKind = (typeof KINDS)[number];

/** `subject` is a day, a week or an id. */
export function boardKey(kind: Exclude<BoardKind, typeof DEEPEST>, subject: string): string {
  return `${kind}:${subject}`;
}

export function readBoardKey(key: string): { kind: BoardKind | undefined; subject: string } {
  const [name, subject = ""] = key.split(":");
  return { kind: KINDS.find((kind) => kind === name), subject };
}
