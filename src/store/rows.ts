import type { InvitationRecord, MembershipRecord, OwnSubmission, PlayerRecord, Slot, Verdict } from "../game/store.js";
import type { Invitation, Membership, Player, Submission } from "./generated/sqlite/client.js";

export type WithNumbers<Row> = { [Column in keyof Row]: Narrowed<Row[Column]> };
type Narrowed<Value> = Value extends bigint ? number : Value;

/** Wide columns arrive as bigint. They were written as numbers, so nothing is lost. */
export function withNumbers<Row extends object>(row: Row): WithNumbers<Row> {
  const entries = Object.entries(row).map(([column, value]) => [
    column,
    typeof value === "bigint" ? Number(value) : value,
  ]);
  return Object.fromEntries(entries) as WithNumbers<Row>;
}

export type PlayerRow = WithNumbers<Player> & { achievements: string[] };

export function toPlayer(row: PlayerRow): PlayerRecord {
  return {
    ...row,
    lastSlot: row.lastSlot as Slot,
    // In JSON, SQLite gives its booleans as 0 and 1.
    textMode: Boolean(row.textMode),
    privatePlay: Boolean(row.privatePlay),
    tips: Boolean(row.tips),
    tipsSeen: JSON.parse(row.tipsSeen) as string[],
    hiddenProfile: Boolean(row.hiddenProfile),
    alternative: Boolean(row.alternative),
    known: [...new Set(row.known.split(" ").slice(1))],
    achievements: row.achievements.toSorted(),
  };
}

export function toMembership(row: Membership): MembershipRecord {
  return { ...row, slot: row.slot as Slot | null };
}

export function toInvitation(row: Invitation): InvitationRecord {
  return { ...withNumbers(row), kind: row.kind as InvitationRecord["kind"] };
}

/** An absent value means "leave it alone", and must not reach a raw query as NULL. */
export function definedOnly<Changes extends object>(changes: Changes): Partial<Changes> {
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) as Partial<Changes>;
}

export function toSubmission(row: Submission): OwnSubmission {
  return { ...withNumbers(row), verdict: row.verdict as Verdict | null };
}
