import { unlessRefused } from "../game/refused.js";
import type { Profile } from "../game/store.js";
import { type Action, type GameButton, type GameOption, type GameScreen, page, viewOf } from "../screens/actions.js";
import { labelled } from "../screens/screen.js";
import type { Context } from "./context.js";
import { decode } from "./controls.js";
import type { Candidate } from "./matching.js";

async function drawn(context: Context, route: Action | undefined): Promise<GameScreen | null> {
  const answer = route && (await context.act(route).catch(unlessRefused));
  return answer && "screen" in answer ? answer.screen : null;
}

/** With no live run, the board is the end of the last one, and the front page lies behind it. */
async function boardScreens(context: Context, { memberships, lastSlot }: Profile): Promise<(GameScreen | null)[]> {
  const live = memberships.find(({ slot }) => slot === lastSlot);
  if (live) {
    const board = await drawn(context, viewOf(live.runId, "board"));
    return [board ?? (await drawn(context, page("play")))];
  }
  const [latest] = await context.game.records.results(context.caller);
  const [other] = memberships;
  return [
    await drawn(context, latest && viewOf(latest.runId, "board")),
    await drawn(context, other ? viewOf(other.runId, "board") : page("play")),
  ];
}

/** The screen last shown, drawn afresh, with the board behind it if it is a view of a run. */
async function currentScreens(context: Context): Promise<GameScreen[]> {
  const profile = await context.game.accounts.profile(context.caller);
  const route = decode(profile.screen)?.action;
  const last = await drawn(context, route);
  const behind = !last || route?.kind === "view" ? await boardScreens(context, profile) : [];
  return [last, ...behind].filter((screen) => screen !== null);
}

type Offer = GameButton & GameOption;

function controlsOf({ grid = [], rows }: GameScreen): Offer[] {
  const cells = grid.filter(({ disabled }) => !disabled).map(labelled);
  const isStep = ({ action }: Offer): boolean => action.kind === "turn" && action.order.verb === "step";
  const rest = rows.flatMap((row): Offer[] => ("menu" in row ? row.menu.options : row.buttons));
  return [...cells.filter((cell) => !isStep(cell)), ...cells.filter(isStep), ...rest];
}

/** What the current screen offers, by label; and its disabled buttons, for which the game can give a reason. */
export async function offers(context: Context): Promise<Record<"open" | "closed", Candidate<Action>[]>> {
  const controls = (await currentScreens(context)).flatMap(controlsOf);
  const different = controls.filter(
    ({ label }, index) => controls.findIndex((other) => other.label === label) === index,
  );
  const candidate = ({ label, action, description }: Offer): Candidate<Action> => ({
    name: label,
    value: action,
    note: description,
  });
  return {
    open: different.filter(({ disabled }) => !disabled).map(candidate),
    closed: different.filter(({ disabled }) => disabled).map(candidate),
  };
}
