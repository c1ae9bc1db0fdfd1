import type { Offer } from "../../game/parties.js";
import { refuse } from "../../game/refused.js";
import { page } from "../../screens/actions.js";
import { invitationScreen, invitationsScreen } from "../../screens/pages/invitations.js";
import { notice } from "../../screens/pages/notices.js";
import { type Context, privately, type Shown } from "../context.js";
import { showOutcome } from "../playing.js";
import { manage } from "./managing.js";
import type { Page } from "./page.js";

async function accept(context: Context, [id = ""]: readonly string[]): Promise<Shown> {
  const { game, caller, requestId } = context;
  // The invitation becomes the board, unless this server keeps boards out of its channels.
  const hidden = (await game.accounts.server(caller))?.privatePlay;
  const outcome = await game.parties.accept(caller, id, requestId);
  return showOutcome(hidden ? { ...context, source: null } : context, outcome, { view: "board" });
}

/** Asking again doesn't post, or ping, again. */
export async function showOffer(context: Context, offer: Offer): Promise<Shown> {
  if (offer.standing === "mutual") return accept(context, [offer.id]);
  return offer.standing === "new"
    ? { screen: invitationScreen(context.language, offer), place: "public" }
    : { screen: notice(context.language, "already-asked"), place: "private" };
}

const unknown: Page = async () => refuse({ why: "unknown-control" });

export const PARTY_PAGES = {
  together: unknown,
  ping: unknown,
  manage,
  async ask(context, [runId = ""]) {
    const { game, caller, requestId } = context;
    return showOffer(context, await game.parties.ask(caller, runId, requestId));
  },
  accept,
  async decline({ game, caller, language, source }, [id = ""]) {
    await game.parties.decline(caller, id);
    return { screen: notice(language, "declined"), place: source ? "update" : "private" };
  },
  async invitations(context) {
    const pending = await context.game.parties.pending(context.caller);
    return privately(context, invitationsScreen(context.language, pending), page("invitations"));
  },
} satisfies Record<string, Page>;
