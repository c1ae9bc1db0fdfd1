import { Refused } from "../game/refused.js";
import { type Action, type GameOption, type GameScreen, page, viewOf } from "../screens/actions.js";
import type { Context } from "./context.js";
import { decode } from "./controls.js";
import type { Candidate } from "./matching.js";

/** The screen last shown, drawn afresh; failing that the board, and failing that the front page. */
async function currentScreen(context: Context): Promise<GameScreen | null> {
  const { memberships, lastSlot, screen } = await context.game.accounts.profile(context.caller);
  const live = memberships.find(({ slot }) => slot === lastSlot) ?? memberships[0];
  for (const route of [decode(screen)?.action, live && viewOf(live.runId, "board"), page("play")]) {
    try {
      const answer = route && (await context.act(route));
      if (answer && "screen" in answer) return answer.screen;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }
  return null;
}

/** Everything that the current screen offers, by label. */
export async function offers(context: Context): Promise<Candidate<Action>[]> {
  const screen = await currentScreen(context);
  const cells = screen?.grid?.filter(({ disabled }) => !disabled) ?? [];
  const isStep = ({ action }: { action: Action }): boolean => action.kind === "turn" && action.order.verb === "step";
  const rest =
    screen?.rows.flatMap((row) =>
      "menu" in row ? row.menu.options : row.buttons.filter(({ disabled }) => !disabled),
    ) ?? [];
  const controls: GameOption[] = [...cells.filter((cell) => !isStep(cell)), ...cells.filter(isStep), ...rest];
  const different = controls.filter(
    ({ label }, index) => controls.findIndex((other) => other.label === label) === index,
  );
  return different.map(({ label, action, description }) => ({ name: label, value: action, note: description }));
}
