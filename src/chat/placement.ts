import { termsOf } from "../game/modes.js";
import { StoreUnavailable } from "../game/store.js";
import type { Outcome, PlayerRun } from "../game/turns.js";
import type { View } from "../screens/actions.js";
import type { Context } from "./context.js";
import type { Place } from "./protocol.js";
import { isElsewhere } from "./publishing.js";

/** Why a run is being shown. */
export type Occasion = "looking" | "turn" | "opening";

export interface Placement {
  place: Place;
  /** The party must see the new board, and the answer is that board whatever view was asked for. */
  boardInstead?: boolean;
  /** The party must see the new board, and the answer can't be it. */
  boardAfter?: boolean;
}

async function playsInPrivate(context: Context, { run, player }: PlayerRun): Promise<boolean> {
  return termsOf(run).secret || player.privatePlay || serverHidesBoards(context);
}

export async function serverHidesBoards({ game, caller }: Context): Promise<boolean> {
  try {
    return Boolean((await game.accounts.server(caller))?.privatePlay);
  } catch (error) {
    // The turn is committed by now, so it must be shown, and not reported as lost.
    if (error instanceof StoreUnavailable) return true;
    throw error;
  }
}

/** Removing the last friend leaves a party of one, but was still a party's turn. */
function concernsParty(playerRun: PlayerRun | Outcome): boolean {
  return (
    playerRun.run.heroes.length > 1 || ("events" in playerRun && playerRun.events.some(({ type }) => type === "left"))
  );
}

/** Whether the answer is for everyone, and so in the server's language. A solo board is its player's, wherever it is. */
export function isForServer(context: Context, playerRun: PlayerRun, view: View, place: Place): boolean {
  const inChannel = place === "public" || (place === "update" && context.source === "public");
  return inChannel && (view === "share" || concernsParty(playerRun)) && !isElsewhere(context);
}

const STAY_OPEN: readonly View[] = ["shop", "pack", "give", "talk", "home"];

function movesPartyOn({ game }: Context, playerRun: PlayerRun): boolean {
  const { freshFrom, revision, proposal } = playerRun.run;
  return freshFrom === revision || proposal !== null || game.situation(playerRun).inFight;
}

/** Decides who sees an answer about a run. An ordinary press is settled without asking the database anything. */
export async function placementOf(
  context: Context,
  playerRun: PlayerRun | Outcome,
  view: View,
  occasion: Occasion,
): Promise<Placement> {
  const { source } = context;
  const { player } = playerRun;
  const own: Place = source === "private" ? "update" : "private";
  if (view === "share") return { place: "public" };
  // A picture is an upload, so it never replaces the board.
  if (view === "card" || view === "map")
    return { place: view === "card" && source === "public" ? "public" : "private" };

  const party = concernsParty(playerRun);
  if (occasion === "opening") {
    if ((party && player.textMode) || (await playsInPrivate(context, playerRun))) return { place: own };
    return { place: source === "public" ? "update" : "public" };
  }
  if (!party) return { place: source === null ? "private" : "update" };

  const isBoard = view === "board" || view === "onward";
  if (source === "public" && isBoard && !player.textMode) return { place: "update" };
  if (occasion === "looking" || (await playsInPrivate(context, playerRun))) return { place: own };
  // A private shop or pack stays open for the next deal. The party's board catches up at its next press.
  if (source === "private" && STAY_OPEN.includes(view) && !movesPartyOn(context, playerRun)) return { place: own };
  return player.textMode ? { place: own, boardAfter: true } : { place: "public", boardInstead: true };
}
