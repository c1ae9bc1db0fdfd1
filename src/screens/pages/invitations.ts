import type { Invitation } from "../../game/parties.js";
import type { InvitationRecord } from "../../game/store.js";
import { buttons, type GameScreen, page } from "../actions.js";
import { lines, literal, relativeTime, small } from "../text.js";

const LISTED = 5;

export function invitationScreen({ id, kind, guestId, leader, depth, expiresAt }: Invitation): GameScreen {
  const party = `**${literal(leader)}**'s party, on floor ${depth}`;
  const text = lines(
    kind === "invite"
      ? `<@${guestId}>, you are invited to ${party}.`
      : `<@${guestId}> asks to join ${party}. Any member can answer.`,
    small(`Joining happens between fights. This expires ${relativeTime(expiresAt)}.`),
  );
  const rows = buttons(
    { action: page("accept", id), label: kind === "invite" ? "Accept" : "Let them in", look: "good" },
    { action: page("decline", id), label: "Decline" },
  );
  return { tone: "good", text, rows, ...(kind === "invite" && { ping: guestId }) };
}

export function invitationsScreen(pending: readonly InvitationRecord[]): GameScreen {
  const shown = pending.slice(0, LISTED);
  const text = lines(
    "### Invitations",
    ...shown.map(
      ({ kind, guestId, expiresAt }, index) =>
        `${index + 1}. ${kind === "invite" ? "You are invited to a party" : `<@${guestId}> asks to join`}; it expires ${relativeTime(expiresAt)}.`,
    ),
    shown.length === 0 &&
      "None is waiting. In a run, `/party invite` brings a friend; or press Ask to join on a friend's board.",
  );
  const rows = shown.flatMap(({ id }, index) =>
    buttons(
      { action: page("accept", id), label: `Accept ${index + 1}`, look: "good" },
      { action: page("decline", id), label: `Decline ${index + 1}` },
    ),
  );
  return { tone: "calm", text, rows: [...rows, ...buttons({ action: page("play"), label: "Play", emoji: "⚔️" })] };
}
