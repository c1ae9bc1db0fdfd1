import { boardKey } from "../../game/boards.js";
import { termsOf } from "../../game/modes.js";
import type { PlayerRun } from "../../game/turns.js";
import { page } from "../../screens/actions.js";
import { siegeScreen } from "../../screens/pages/siege.js";
import { lines, small } from "../../screens/text.js";
import { type Context, forServer, privately } from "../context.js";
import { liveIn } from "./contests.js";
import type { Page } from "./page.js";
import { masked } from "./records.js";
import { openBoard } from "./starting.js";

const STRIKERS_SHOWN = 3;

/** One whose week is over can count for nothing, so it is ended, and doesn't stand in the way of this week's. */
async function sortieUnderWay(context: Context): Promise<{ live?: PlayerRun; dropped?: boolean }> {
  const { game, caller, requestId } = context;
  const live = await liveIn(context, "siege");
  if (!live) return {};
  if (game.now() < termsOf(live.run).ranksUntil) return { live };
  await game.play(caller, { requestId, runId: live.id, revision: null, order: { verb: "quit" } });
  return { dropped: true };
}

export const SIEGE_PAGES = {
  async siege(asked, [post]) {
    const context = post ? forServer(asked) : asked;
    const { game, caller, language } = context;
    const { live, dropped } = post ? {} : await sortieUnderWay(context);
    if (live) return openBoard(context, live);
    const siege = await game.sieges.current(caller);
    const { entries, entrants } = await game.records.top(caller, boardKey("siege", siege.week), STRIKERS_SHOWN);
    const sorties = post ? null : await game.sieges.sortiesLeft(caller);
    const view = { siege, entries: masked(context, entries), entrants, sorties, inCompany: !caller.alone };
    const screen = siegeScreen(language, view, game.content);
    if (post) return { screen, place: "public" };
    const text = lines(screen.text, dropped && small(language.t("siege.dropped")));
    return privately(context, { ...screen, text }, page("siege"));
  },
  async sortie(context) {
    const { live } = await sortieUnderWay(context);
    return openBoard(context, live ?? (await context.game.sieges.sally(context.caller)));
  },
} satisfies Record<string, Page>;
