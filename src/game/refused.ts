import type { Refusal as RuleRefusal } from "../engine/refusals.js";
import type { DraftProblem } from "../engine/sheet/draft.js";
import type { CompanyRefusal } from "./company-refusals.js";
import type { DungeonRefusal } from "./dungeon-refusals.js";
import type { ServerRefusal } from "./server-refusals.js";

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
  | "still-running";

/** What is wrong with a request itself, or went wrong in answering it. */
type AboutRequest =
  | "too-fast"
  | "foreign"
  | "unknown-control"
  | "not-saved"
  | "our-fault"
  | "no-dungeons"
  | "nobody-to-ask"
  | "alone"
  | "one-room"
  | "party-gold"
  | "file-too-large"
  | "file-stalled"
  | "file-failed";

/** What a typed name was meant to be. */
export type Sought =
  | "item"
  | "person"
  | "enemy"
  | "ability"
  | "option"
  | "character"
  | "dungeon"
  | "topic"
  | "board"
  | "direction"
  | "style";

/** Why the answer is no: a rule of the engine's, one about people, saves and servers, or the request itself. */
export type Refusal =
  | RuleRefusal
  | DraftProblem
  | CompanyRefusal
  | DungeonRefusal
  | ServerRefusal
  | { why: Plain | AboutRequest }
  | { why: "no-match" | "ambiguous"; sought: Sought; typed: string; available: string[] }
  | { why: "stranger"; runId: string; joinable: boolean }
  | { why: "unreadable"; daily: boolean }
  | { why: "too-many-characters"; most: number }
  | { why: "bad-sheet"; problems: DraftProblem[] };

/** A player's mistake, not ours. Nothing was changed. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.why);
  }
}

export function refuse(refusal: Refusal): never {
  throw new Refused(refusal);
}

/** For `catch`, where a refusal only means that there is nothing to be had. */
export function unlessRefused(error: unknown): null {
  if (!(error instanceof Refused)) throw error;
  return null;
}
