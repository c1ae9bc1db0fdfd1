import type { Name } from "./events.js";
import type { Direction } from "./geometry.js";

type Plain =
  | "run-over"
  | "in-fight"
  | "no-fight"
  | "boon-first"
  | "no-boon"
  | "not-in-party"
  | "off-map"
  | "rock"
  | "already-here"
  | "no-safe-way"
  | "no-door"
  | "no-key"
  | "not-at-finish"
  | "boss-alive"
  | "have-key"
  | "no-way-home"
  | "fallen"
  | "already-acted"
  | "already-moved"
  | "blocked"
  | "too-far"
  | "nowhere-to-run"
  | "no-such-enemy"
  | "no-such-ability"
  | "no-charges"
  | "signature-spent"
  | "already-ready"
  | "full-health"
  | "no-potion"
  | "nothing-to-restore"
  | "nothing-to-reveal"
  | "party-keys"
  | "no-shop"
  | "not-on-shelf"
  | "no-such-choice"
  | "too-weak"
  | "nothing-to-give"
  | "nothing-to-gain"
  | "no-riddle"
  | "no-stone"
  | "no-such-person"
  | "no-such-reply"
  | "party-full"
  | "too-many-seats"
  | "solo-only"
  | "already-joined"
  | "not-leader"
  | "no-such-member"
  | "not-yourself"
  | "nobody-waiting"
  | "last-awake"
  | "on-autopilot"
  | "still-arriving"
  | "awaiting-second";

/** Why a Command can't be carried out, with the numbers that the player needs. */
export type Refusal =
  | { why: Plain }
  | { why: "locked"; direction: Direction | null }
  | { why: "out-of-reach"; ability: string; target: Name }
  | { why: "friendly"; target: Name }
  | { why: "bad-amount"; amount: number; most: number }
  | { why: "not-carried" | "not-here" | "not-for-sale" | "no-price" | "not-usable" | "fight-only"; item: string }
  | { why: "not-equipment" | "already-equipped" | "not-heirloom"; item: string }
  | { why: "too-few" | "short-stock"; item: string; have: number; amount: number }
  | { why: "too-heavy"; item: string; amount: number; weight: number; carried: number; limit: number }
  | { why: "potion-cap"; have: number; cap: number }
  | { why: "too-poor"; cost: number; gold: number }
  | { why: "not-a-companion" | "already-recruited" | "not-recruited"; person: string }
  | { why: "unpersuaded"; person: string; needs: number; charisma: number }
  | { why: "errand-unfinished"; done: number; goal: number }
  | { why: "not-idle"; seconds: number };
