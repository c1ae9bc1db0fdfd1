import type { Invitation } from "../../game/parties.js";
import { membershipIn } from "../../game/runs.js";
import { page } from "../../screens/actions.js";
import { invitationScreen, invitationsScreen } from "../../screens/pages/invitations.js";
import { NOTICES } from "../../screens/pages/notices.js";
import { privately, type Shown } from "../context.js";
import { showOutcome } from "../playing.js";
import type { Page } from "./page.js";

/** Asking again doesn't post, or ping, again. */
export function showInvitation(invitation: Invitation): Shown {
  return invitation.isNew
    ? { screen: invitationScreen(invitation), place: "public" }
    : { screen: NOTICES.alreadyAsked, place: "private" };
}

export const PARTY_PAGES = {
  ask: async ({ game, caller }, [runId = ""]) => showInvitation(await game.parties.ask(caller, runId)),
  async accept(context, [id = ""]) {
    const { game, caller, requestId } = context;
    const outcome = await game.parties.accept(caller, id, requestId);
    // The invitation becomes the board, unless this server keeps boards out of its channels.
    const hidden = (await game.accounts.server(caller))?.privatePlay;
    return showOutcome(hidden ? { ...context, source: null } : context, outcome, { view: "board" });
  },
  async decline({ game, caller, source }, [id = ""]) {
    await game.parties.decline(caller, id);
    return { screen: NOTICES.declined, place: source ? "update" : "private" };
  },
  async invitations(context) {
    const { game, caller } = context;
    const runId = membershipIn(await game.accounts.profile(caller), "adventure")?.runId ?? null;
    return privately(context, invitationsScreen(await game.parties.pending(caller, runId)), page("invitations"));
  },
} satisfies Record<string, Page>;
