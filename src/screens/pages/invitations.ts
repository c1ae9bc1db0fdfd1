import type { Invitation } from "../../game/parties.js";
import { buttons, type GameScreen, page } from "../actions.js";
import { lines, literal, relativeTime, small } from "../text.js";

function partyOf({ leader, depth }: Invitation): string {
  return `**${literal(leader)}**'s party, on floor ${depth}`;
}

export function invitationScreen(invitation: Invitation): GameScreen {
  const { id, kind, guestId, expiresAt } = invitation;
  const party = partyOf(invitation);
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

function pendingLine(invitation: Invitation, index: number): string {
  const { kind, guestId, expiresAt } = invitation;
  const what = kind === "invite" ? `You are invited to ${partyOf(invitation)}` : `<@${guestId}> asks to join`;
  return `${index + 1}. ${what}; it expires ${relativeTime(expiresAt)}.`;
}

export function invitationsScreen(pending: readonly Invitation[]): GameScreen {
  const text = lines(
    "### Invitations",
    ...pending.map(pendingLine),
    pending.length === 0 &&
      "None is waiting. In a run, `/party invite` brings a friend; or press Ask to join on a friend's board.",
  );
  const rows = pending.flatMap(({ id }, index) =>
    buttons(
      { action: page("accept", id), label: `Accept ${index + 1}`, look: "good" },
      { action: page("decline", id), label: `Decline ${index + 1}` },
    ),
  );
  return { tone: "calm", text, rows: [...rows, ...buttons({ action: page("play"), label: "Play", emoji: "⚔️" })] };
}
