import { refuse } from "../game/refused.js";
import type { PlayerRun } from "../game/turns.js";
import type { Action, PageName } from "../screens/actions.js";
import { type Answer, type Context, withChoice } from "./context.js";
import { ACCOUNT_PAGES } from "./pages/account.js";
import { CAREER_PAGES } from "./pages/career.js";
import { CHARACTER_PAGES } from "./pages/characters.js";
import { CONTEST_PAGES } from "./pages/contests.js";
import { DUNGEON_PAGES } from "./pages/dungeons.js";
import { keyOf, type Page } from "./pages/page.js";
import { PARTY_PAGES } from "./pages/parties.js";
import { RECORD_PAGES } from "./pages/records.js";
import { SIEGE_PAGES } from "./pages/siege.js";
import { STARTING_PAGES } from "./pages/starting.js";
import { showOutcome, showRun } from "./playing.js";

export const PAGES: Record<PageName, Page> = {
  ...STARTING_PAGES,
  ...CHARACTER_PAGES,
  ...ACCOUNT_PAGES,
  ...CONTEST_PAGES,
  ...SIEGE_PAGES,
  ...CAREER_PAGES,
  ...RECORD_PAGES,
  ...PARTY_PAGES,
  ...DUNGEON_PAGES,
};

/** A press on a run is answered in the language that came with the run. A command has read its caller's already. */
function readerOf(context: Context, { player }: PlayerRun): Promise<Context> | Context {
  return context.source ? withChoice(context, player.language) : context;
}

/** Does what a control's action says. */
export async function route(context: Context, action: Action): Promise<Answer> {
  const { game, caller, requestId } = context;
  if (action.kind === "page")
    return PAGES[keyOf(PAGES, action.page) ?? refuse({ why: "unknown-control" })](context, action.args);
  if (action.kind === "view") {
    const playerRun = await game.runs.view(caller, action.runId);
    return showRun(await readerOf(context, playerRun), playerRun, action.sight, "looking");
  }
  const { runId, revision, order, next } = action;
  const outcome = await game.play(caller, { requestId, runId, revision, order });
  return showOutcome(await readerOf(context, outcome), outcome, next);
}
