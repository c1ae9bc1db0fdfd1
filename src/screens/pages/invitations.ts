import type { Invitation } from "../../game/parties.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameScreen, page } from "../actions.js";
import { heading, lines, literal, relativeTime, small } from "../text.js";

function wordsOf({ guestId, leader, depth, expiresAt }: Invitation): {
  guest: string;
  leader: string;
  depth: number;
  when: string;
} {
  return { guest: `<@${guestId}>`, leader: literal(leader.name), depth, when: relativeTime(expiresAt) };
}

export function invitationScreen(language: Language, invitation: Invitation): GameScreen {
  const { id, kind, guestId, leader } = invitation;
  const words = wordsOf(invitation);
  const text = lines(
    language.t(`page.invitation.${kind}`, { ...words, host: `<@${leader.playerId}>` }),
    small(language.t("page.invitation.expires", words)),
  );
  const rows = buttons(
    {
      action: page("accept", id),
      label: kind === "invite" ? language.t("page.invitation.accept") : language.t("page.invitation.admit"),
      look: "good",
    },
    { action: page("decline", id), label: language.t("page.invitation.decline") },
  );
  return { tone: "good", text, rows, ping: kind === "invite" ? guestId : leader.playerId };
}

export function invitationsScreen(language: Language, pending: readonly Invitation[]): GameScreen {
  const text = lines(
    heading(language.t("page.invitations.title")),
    ...pending.map(
      (invitation, index) => `${index + 1}. ${language.t(`page.invitations.${invitation.kind}`, wordsOf(invitation))}`,
    ),
    pending.length === 0 && language.t("page.invitations.none"),
  );
  const rows = pending.flatMap(({ id }, index) =>
    buttons(
      { action: page("accept", id), label: language.t("page.invitations.accept", { number: index + 1 }), look: "good" },
      { action: page("decline", id), label: language.t("page.invitations.decline", { number: index + 1 }) },
    ),
  );
  return {
    tone: "calm",
    text,
    rows: [...rows, ...buttons({ action: page("play"), label: language.t("page.link.play"), emoji: "⚔️" })],
  };
}
