import { unlessRefused } from "../game/refused.js";
import { type Action, type GameButton, type GameOption, type GameScreen, page, viewOf } from "../screens/actions.js";
import type { Context } from "./context.js";
import { decode } from "./controls.js";
import type { Candidate } from "./matching.js";

async function drawn(context: Context, route: Action | undefined): Promise<GameScreen | null> {
  const answer = route && (await context.act(route).catch(unlessRefused));
  return answer && "screen" in answer ? answer.screen : null;
}

/** The screen last shown, drawn afresh, with the board behind it if it is a view of a run. Failing those, the front page. */
async function currentScreens(context: Context): Promise<GameScreen[]> {
  const { memberships, lastSlot, screen } = await context.game.accounts.profile(context.caller);
  const live = memberships.find(({ slot }) => slot === lastSlot) ?? memberships[0];
  const route = decode(screen)?.action;
  const last = await drawn(context, route);
  const board = !last || route?.kind === "view" ? await drawn(context, live && viewOf(live.runId, "board")) : null;
  return [last, board ?? (last ? null : await drawn(context, page("play")))].filter((each) => each !== null);
}

type Offer = GameButton & GameOption;

function controlsOf({ grid = [], rows }: GameScreen): Offer[] {
  const cells = grid.filter(({ disabled }) => !disabled);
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
