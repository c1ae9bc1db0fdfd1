import { commandFor, type Order } from "../../src/engine/commands/registry.js";
import type { Content } from "../../src/engine/content.js";
import type { GameEvent } from "../../src/engine/events.js";
import { orThrow } from "../../src/engine/or-throw.js";
import type { Sheet } from "../../src/engine/sheet/character-sheet.js";
import { type Opening, startRun } from "../../src/engine/start.js";
import type { Run } from "../../src/engine/state.js";
import { perform } from "../../src/engine/turn.js";
import { World } from "../../src/engine/world.js";
import type { Player } from "./players/player.js";
import { type View, viewOf } from "./view.js";

/** The clock stands still, so nobody is ever idle and every proposal needs its second press. */
const NOW = 0;
/** Far more than any run takes. Reaching it means that a player or a fight is going round in circles. */
const MAX_COMMANDS = 10_000;

export interface Setup extends Omit<Opening, "sheet"> {
  /** The first starts the run and the rest join it. */
  sheets: readonly Sheet[];
  player: Player;
}

export interface Press {
  seat: number;
  order: Order;
}

/** Sees the opening, with no press, and then the result of each Command. The run is played in place. */
export type Watcher = (run: Run, events: GameEvent[], press: Press | null) => void;

/** Plays until the run is won or over. Throws if a player sends a Command that is refused. */
export function play({ sheets, player, ...opening }: Setup, content: Content, watch: Watcher): Run {
  const { seed } = opening;
  const run = startRun({ ...opening, sheet: orThrow(sheets[0], "sheet") }, content, NOW);
  const send = (press: Press): void => {
    const world = new World(run, content, NOW);
    const command = commandFor(press.seat, press.order);
    const refusal = command.check(world);
    if (refusal) throw new Error(`seed ${seed}: ${JSON.stringify(press)} was refused: ${JSON.stringify(refusal)}`);
    perform(world, command);
    watch(run, world.events, press);
  };

  watch(run, run.recent, null);
  for (const [seat, sheet] of sheets.entries()) {
    if (seat > 0) send({ seat, order: { verb: "join", sheet, heirloom: null } });
  }
  while (!run.ending && !run.won) {
    const presses = nextPresses(viewOf(new World(run, content, NOW)), player);
    if (presses.length === 0 || run.revision > MAX_COMMANDS) {
      throw new Error(`seed ${seed}: stuck on floor ${run.depth}, about to send ${JSON.stringify(presses)}`);
    }
    presses.forEach(send);
  }
  return run;
}

/** The leader is asked last, so that the others have finished in a room before the party is led on. */
function nextPresses(view: View, player: Player): Press[] {
  for (const { seat } of view.run.heroes.toReversed()) {
    const orders = player(view, seat);
    if (orders.length > 0) return orders.map((order) => ({ seat, order }));
  }
  return [];
}
