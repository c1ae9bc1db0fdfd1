import type { Order } from "../game/orders.js";
import { refuse } from "../game/refused.js";
import type { Situation } from "../game/situation.js";
import type { Outcome, PlayerRun } from "../game/turns.js";
import { waitsAtDoor } from "../game/waits.js";
import { type GameScreen, type Sight, type View, viewOf } from "../screens/actions.js";
import { arrivingScreen, pingScreen, withCompany } from "../screens/company/party-board.js";
import { notice } from "../screens/pages/notices.js";
import { openScene } from "../screens/run/presentations/choose.js";
import type { Scene, Viewing } from "../screens/run/scene.js";
import { drawRun } from "../screens/run/views.js";
import { type Context, forServer, inOtherLanguages, privately, type Shown } from "./context.js";
import { isForServer, type Occasion, placementOf, serverHidesBoards } from "./placement.js";

const BOARD: Sight = { view: "board" };
const FIGHTING: readonly string[] = ["attacked", "stepped", "guarded"];

function sceneOf(
  { game, caller, language, masks }: Context,
  playerRun: PlayerRun,
  extra: Partial<Viewing> = {},
): Scene {
  const run = masks.run(playerRun.run, playerRun.members);
  return openScene(
    { language, inServer: caller.guildId !== null && !caller.alone, ...playerRun, run, ...extra },
    game.content,
    game.now(),
  );
}

/** The current run, for a typed command: the situation says what is at hand, and the scene what it is called. */
export interface Here {
  situation: Situation;
  scene: Scene;
  /** The same, in the other languages that a name may be typed in. */
  translated: Here[];
}

export function hereOf(context: Context, playerRun: PlayerRun): Here {
  const scene = sceneOf(context, playerRun);
  const situation = context.game.situation({ ...playerRun, run: scene.run });
  const others = inOtherLanguages(context).map((other) => sceneOf(other, playerRun));
  return { situation, scene, translated: others.map((other) => ({ situation, scene: other, translated: [] })) };
}

/** The board as everyone else should see it. */
function sharedBoard(context: Context, playerRun: PlayerRun): GameScreen {
  const scene = sceneOf(forServer(context), playerRun, { player: { textMode: false, tips: false, tipsSeen: [] } });
  return withCompany(scene, drawRun(scene, BOARD).screen, "board", false);
}

/** The process that took the turn posts the party's board; another that was given the same request doesn't. */
function isRepeat(playerRun: PlayerRun | Outcome): boolean {
  return "result" in playerRun && playerRun.result === "repeated";
}

/** A hero fights once a round, so the rounds set the pace of those boards. */
function paceOf(playerRun: PlayerRun | Outcome): Shown["pace"] {
  const fought = "events" in playerRun && playerRun.events.some(({ type }) => FIGHTING.includes(type));
  return fought ? "free" : "move";
}

/** It takes the place of the invitation that was accepted, but never of the party's board. */
function showArriving(context: Context, scene: Scene, { view }: Sight, occasion: Occasion): Shown {
  const shown = privately(context, arrivingScreen(scene, view === "quit"), viewOf(scene.viewing.id, view));
  return occasion === "turn" && context.source ? { ...shown, place: "update" } : shown;
}

/** Tells those who were let in during a fight that it is over. */
function summons({ language }: Context, { events, members }: Outcome): GameScreen | undefined {
  if (!events.some(({ type }) => type === "victory" || type === "fled")) return undefined;
  const entered = members.filter(({ seat }) => events.some((event) => event.type === "joined" && event.seat === seat));
  return entered.length > 0
    ? pingScreen(
        language,
        "entered",
        entered.map(({ playerId }) => playerId),
      )
    : undefined;
}

export async function showRun(
  context: Context,
  playerRun: PlayerRun | Outcome,
  asked: Sight,
  occasion: Occasion,
): Promise<Shown> {
  const stale = "result" in playerRun && playerRun.result === "stale";
  const inPublic = context.source === "public" || occasion === "opening" || playerRun.run.heroes.length > 1;
  const viewing = { stale, unseen: !inPublic || playerRun.player.privatePlay };
  const own = sceneOf(context, playerRun, viewing);
  if (waitsAtDoor(playerRun)) return showArriving(context, own, asked, occasion);
  // A private menu that has fallen back on the board stays private, but a picture that has is just the board.
  const view = ["card", "share", "map"].includes(asked.view) ? drawRun(own, asked).sight.view : asked.view;
  const { place, boardInstead, boardAfter } = await placementOf(context, playerRun, view, occasion);
  const audience = isForServer(context, playerRun, view, place) ? forServer(context) : context;
  const scene = audience === context ? own : sceneOf(audience, playerRun, viewing);
  const { screen, sight } = drawRun(scene, boardInstead ? BOARD : asked);
  const isBoard = sight.view === "board" || sight.view === "look";
  const unshared = place === "private" || (place === "update" && context.source !== "public");
  return {
    screen: withCompany(scene, screen, sight.view, unshared),
    ifPrivate: isBoard && !scene.solo ? context.language.t("company.line.play-again") : undefined,
    place,
    ...(screen.rows.length > 0 &&
      sight.view !== "share" && { route: isBoard ? null : { kind: "view", runId: playerRun.id, sight } }),
    ...(occasion === "turn" && { pace: paceOf(playerRun) }),
    routeOnRecord: playerRun.player.screen,
    followUp: boardAfter && !isRepeat(playerRun) ? sharedBoard(context, playerRun) : undefined,
  };
}

export async function showOutcome(context: Context, outcome: Outcome, next: Sight): Promise<Shown> {
  const { run, seat, result } = outcome;
  if (run.ending || run.heroes.some((hero) => hero.seat === seat) || waitsAtDoor(outcome)) {
    const shown = await showRun(context, outcome, next, result === "stale" ? "looking" : "turn");
    return { ...shown, followUp: shown.followUp ?? summons(forServer(context), outcome) };
  }
  const hidden = !outcome.events.some(({ type }) => type === "left") || (await serverHidesBoards(context));
  return {
    ...privately(context, notice(context.language, "left")),
    route: null,
    followUp: hidden ? undefined : sharedBoard(context, outcome),
  };
}

/** The run that typed commands mean. */
export async function currentRun(context: Context, requestId?: string): Promise<PlayerRun> {
  return (await context.game.runs.current(context.caller, requestId)) ?? refuse({ why: "no-run" });
}

/** Takes a turn by a typed command, whose order may depend on how the run stands. */
export async function typedTurn(
  context: Context,
  orderFor: (here: Here) => Order,
  next: Sight = BOARD,
): Promise<Shown> {
  const { game, caller, requestId } = context;
  const playerRun = await currentRun(context, requestId);
  const order = orderFor(hereOf(context, playerRun));
  return showOutcome(context, await game.play(caller, { requestId, runId: playerRun.id, revision: null, order }), next);
}

/** Shows a view of the current run. `about` may refuse, or name whom the view is about. */
export async function typedView(
  context: Context,
  view: View,
  about?: (here: Here) => string | undefined,
): Promise<Shown> {
  const playerRun = await currentRun(context);
  return showRun(context, playerRun, { view, about: about?.(hereOf(context, playerRun)) }, "looking");
}
