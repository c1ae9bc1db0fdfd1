import type { Seated } from "../game/turns.js";
import type { View } from "../screens/actions.js";
import type { Context } from "./context.js";
import type { Place } from "./protocol.js";

/** Why a run is being shown. */
export type Occasion = "looking" | "turn" | "opening";

export interface Placement {
  place: Place;
  /** The party must see the new board, and the answer is that board whatever view was asked for. */
  boardInstead?: boolean;
  /** The party must see the new board, and the answer can't be it. */
  boardAfter?: boolean;
}

async function playsInPrivate({ game, caller }: Context, { run, player }: Seated): Promise<boolean> {
  return run.mode.kind === "daily" || player.privatePlay || Boolean((await game.accounts.server(caller))?.privatePlay);
}

/** Decides who sees an answer about a run. An ordinary press is settled without asking the database anything. */
export async function placementOf(
  context: Context,
  seated: Seated,
  view: View,
  occasion: Occasion,
): Promise<Placement> {
  const { source } = context;
  const { run, player } = seated;
  const own: Place = source === "private" ? "update" : "private";
  if (view === "share") return { place: "public" };
  // A picture is an upload, so it never replaces the board.
  if (view === "card" || view === "map")
    return { place: view === "card" && source === "public" ? "public" : "private" };

  const party = run.heroes.length > 1;
  if (occasion === "opening") {
    if ((party && player.textMode) || (await playsInPrivate(context, seated))) return { place: own };
    return { place: source === "public" ? "update" : "public" };
  }
  if (!party) return { place: source === null ? "private" : "update" };

  const isBoard = view === "board" || view === "onward";
  if (source === "public" && isBoard && !player.textMode) return { place: "update" };
  if (occasion === "looking" || (await playsInPrivate(context, seated))) return { place: own };
  return player.textMode ? { place: own, boardAfter: true } : { place: "public", boardInstead: true };
}
