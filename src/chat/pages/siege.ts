import { boardKey } from "../../game/boards.js";
import { page } from "../../screens/actions.js";
import { siegeScreen } from "../../screens/pages/siege.js";
import { forServer, privately } from "../context.js";
import { liveIn } from "./contests.js";
import type { Page } from "./page.js";
import { masked } from "./records.js";
import { openBoard } from "./starting.js";

const STRIKERS_SHOWN = 3;

export const SIEGE_PAGES = {
  async siege(asked, [post]) {
    const context = post ? forServer(asked) : asked;
    const { game, caller, language } = context;
    const live = !post && (await liveIn(context, "siege"));
    if (live) return openBoard(context, live);
    const siege = await game.sieges.current(caller);
    const { entries, entrants } = await game.records.top(caller, boardKey("siege", siege.week), STRIKERS_SHOWN);
    const sorties = post ? null : await game.sieges.sortiesLeft(caller);
    const view = { siege, entries: masked(context, entries), entrants, sorties, inCompany: !caller.alone };
    const screen = siegeScreen(language, view, game.content);
    return post ? { screen, place: "public" } : privately(context, screen, page("siege"));
  },
  sortie: async (context) => openBoard(context, await context.game.sieges.sally(context.caller)),
} satisfies Record<string, Page>;
