import { klona } from "klona/json";
import { loadContent } from "../../src/content/catalogue.js";
import type { Order } from "../../src/engine/commands/registry.js";
import type { Content } from "../../src/engine/content.js";
import type { Sheet } from "../../src/engine/sheet/character-sheet.js";
import type { Mode, Run } from "../../src/engine/state.js";
import { World } from "../../src/engine/world.js";
import { rollCharacter, type Wish } from "./characters.js";
import { play, type Watcher } from "./play.js";
import { PLAYERS, type PlayerName } from "./players/roster.js";
import { viewOf } from "./view.js";

export { rollCharacter };

export interface Campaign extends Wish {
  seed: string;
  /** The planner, unless given. */
  player?: PlayerName;
  /** How many heroes to roll, if `sheets` doesn't give them. */
  heroes?: number;
  sheets?: readonly Sheet[];
  tier?: number;
  mode?: Mode;
  content?: Content;
}

/** Plays a seeded run to its victory or its end. `watch` gets its own copy of the run, at the opening and after each Command. */
export function playCampaign(campaign: Campaign, watch?: Watcher): Run {
  const { seed, player = "planner", heroes = 1, tier, mode, content = loadContent() } = campaign;
  const sheets =
    campaign.sheets ?? Array.from({ length: heroes }, (_, seat) => rollCharacter(content, `${seed}/${seat}`, campaign));
  return play({ seed, sheets, player: PLAYERS[player], tier, mode }, content, (run, events, press) =>
    watch?.(klona(run), events, press),
  );
}

/**
 * The planner's next press for a seat, or null if the run is over or the seat is waiting for the others. Only the
 * leader chooses where the party goes. `now` is the game's clock, which decides who is idle.
 */
export function plannerOrder(run: Run, seat: number, content: Content = loadContent(), now = 0): Order | null {
  return run.ending ? null : (PLAYERS.planner(viewOf(new World(run, content, now)), seat)[0] ?? null);
}
