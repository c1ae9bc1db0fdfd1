import { Refused } from "../../game/refused.js";
import type { PlayerRun } from "../../game/turns.js";
import { page } from "../../screens/actions.js";
import { homeScreen } from "../../screens/pages/home.js";
import { refusalText } from "../../screens/words/refusals.js";
import { type Context, privately, type Shown } from "../context.js";
import { serverHidesBoards } from "../placement.js";
import { showRun } from "../playing.js";
import type { Page } from "./page.js";

export function openBoard(context: Context, playerRun: PlayerRun): Promise<Shown> {
  return showRun(context, playerRun, { view: "board" }, "opening");
}

const play: Page = async (context) => {
  const { game, caller, source } = context;
  const profile = await game.accounts.profile(caller);
  let note: string | undefined;
  try {
    const playerRun = await game.runs.resume(caller, profile, "adventure");
    if (playerRun) return await openBoard(context, playerRun);
  } catch (error) {
    if (!(error instanceof Refused) || error.refusal.why !== "unreadable") throw error;
    note = refusalText(context.language, error.refusal, game.content);
  }
  // Public, so that Quick start can turn this very message into the board.
  const hidden =
    note !== undefined || source === "private" || profile.privatePlay || (await serverHidesBoards(context));
  const screen = homeScreen(
    context.language,
    context.masks.profile(profile),
    game.content,
    caller.guildId !== null,
    note,
  );
  const place = hidden ? privately(context, screen).place : source === "public" ? "update" : "public";
  return { screen, place, route: profile.memberships.length ? page("play") : null, routeOnRecord: profile.screen };
};

const start: Page = async (context, [tier]) => {
  return openBoard(context, await context.game.runs.start(context.caller, { tier: Number(tier ?? 1) }));
};

/** From a party's last screen, which stays where it is for the others. */
const again: Page = async (pressed, [tier, dungeonId]) => {
  const context = { ...pressed, source: null };
  const { game, caller } = context;
  if (dungeonId) return openBoard(context, await game.dungeons.play(caller, dungeonId));
  const unlocked = (await game.accounts.profile(caller)).tier;
  return start(context, [String(Math.min(unlocked, Number(tier ?? 1)))]);
};

export const STARTING_PAGES = { play, start, again };
