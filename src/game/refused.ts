import type { Problem } from "../content/reader/read-dungeon.js";
import type { Refusal } from "../engine/refusals.js";
import type { DraftProblem } from "../engine/sheet/draft.js";

type Plain =
  | "no-run"
  | "run-gone"
  | "busy"
  | "no-character"
  | "character-gone"
  | "character-in-run"
  | "in-a-run"
  | "tier-locked"
  | "managers-only"
  | "servers-only"
  | "invite-self"
  | "invite-bot"
  | "guest-in-a-run"
  | "invitation-stale"
  | "invitation-foreign"
  | "daily-taken"
  | "daily-spoiler"
  | "still-running"
  | "dungeon-gone"
  | "no-floors"
  | "dungeon-name";

/** Why the game said no: a rule of the engine's, or one about people, saves and servers. */
export type Reason =
  | Refusal
  | DraftProblem
  | { why: Plain }
  | { why: "stranger"; runId: string; joinable: boolean }
  | { why: "unreadable"; daily: boolean }
  | { why: "too-many-characters" | "too-many-dungeons"; most: number }
  | { why: "bad-sheet"; problems: DraftProblem[] }
  | { why: "bad-dungeon"; problems: Problem[] };

/** A player's mistake, not ours. Nothing was changed. */
export class Refused<R extends { why: string } = Reason> extends Error {
  constructor(readonly reason: R) {
    super(reason.why);
  }
}

export function refuse(reason: Reason): never {
  throw new Refused(reason);
}

/** For `catch`, where a refusal only means that there is nothing to be had. */
export function unlessRefused(error: unknown): null {
  if (!(error instanceof Refused)) throw error;
  return null;
}
