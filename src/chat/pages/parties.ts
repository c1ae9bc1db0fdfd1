import type { Invitation, Offer } from "../../game/parties.js";
import { page } from "../../screens/actions.js";
import { invitationScreen, invitationsScreen } from "../../screens/pages/invitations.js";
import { notice } from "../../screens/pages/notices.js";
import { type Context, forServer, privately, type Shown } from "../context.js";
import { showOutcome } from "../playing.js";
import { ping, together } from "./company.js";
import { manage } from "./managing.js";
import type { Page } from "./page.js";

async function accept(context: Context, [id = ""]: readonly string[]): Promise<Shown> {
  const { game, caller, requestId } = context;
  // The invitation becomes the board, unless this server keeps boards out of its channels.
  const hidden = (await game.accounts.server(caller))?.privatePlay;
  const outcome = await game.parties.accept(caller, id, requestId);
  return showOutcome(hidden ? { ...context, source: null } : context, outcome, { view: "board" });
}

function masked({ masks }: Context, invitation: Invitation): Invitation {
  return { ...invitation, leader: masks.hero(invitation.leader.playerId, invitation.leader) };
}

/** Asking again doesn't post, or ping, again. */
export async function showOffer(context: Context, offer: Offer): Promise<Shown> {
  if (offer.standing === "mutual") return accept(context, [offer.id]);
  const { language } = context;
  if (offer.standing !== "new")
    return { screen: notice(language, offer.standing === "queued" ? "queued" : "already-asked"), place: "private" };
  const audience = forServer(context);
  const screen = invitationScreen(audience.language, masked(audience, offer));
  return { screen, place: "public", ifPrivate: language.t("company.unposted") };
}

export const PARTY_PAGES = {
  together,
  ping,
  manage,
  async ask(context, [runId = ""]) {
    const { game, caller, requestId } = context;
    return showOffer(context, await game.parties.ask(caller, runId, requestId));
  },
  accept,
  async decline(context, [id = ""]) {
    const { game, caller, language, source } = context.source === "public" ? forServer(context) : context;
    await game.parties.decline(caller, id);
    return { screen: notice(language, "declined"), place: source ? "update" : "private" };
  },
  async invitations(context) {
    const pending = (await context.game.parties.pending(context.caller)).map((each) => masked(context, each));
    return privately(context, invitationsScreen(context.language, pending), page("invitations"));
  },
} satisfies Record<string, Page>;
