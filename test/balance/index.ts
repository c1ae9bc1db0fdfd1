import { memoize } from "es-toolkit";
import { klona } from "klona/json";
import { loadContent } from "../../src/content/catalogue.js";
import type { Order } from "../../src/engine/commands/registry.js";
import type { Content } from "../../src/engine/content.js";
import type { Sheet } from "../../src/engine/sheet/character-sheet.js";
import type { Mode, Run } from "../../src/engine/state.js";
import { World } from "../../src/engine/world.js";
import { rollCharacter, type Wish } from "./characters.js";
import { play, type Watcher } from "./play.js";
import { Appraiser, STUDY } from "./players/appraisal.js";
import { type PlayerName, playerNamed } from "./players/roster.js";
import { viewOf } from "./view.js";

export { rollCharacter };

const SHIPPED = loadContent();

/** Only a few sample fights, once for each content and role. */
export const appraiserFor: (content: Content) => Appraiser = memoize((content) => new Appraiser(content, STUDY.hasty));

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
  const { seed, player = "planner", heroes = 1, tier, mode, content = SHIPPED } = campaign;
  const sheets =
    campaign.sheets ?? Array.from({ length: heroes }, (_, seat) => rollCharacter(content, `${seed}/${seat}`, campaign));
  return play(
    { seed, sheets, player: playerNamed(player, appraiserFor(content)), tier, mode },
    content,
    (run, events, press) => watch?.(klona(run), events, press),
  );
}

/**
 * The planner's next press for a seat, or null if the run is over or the seat is waiting for the others. Only the
 * leader chooses where the party goes. `now` is the game's clock, which decides who is idle.
 */
export function plannerOrder(run: Run, seat: number, content: Content = SHIPPED, now = 0): Order | null {
  const planner = playerNamed("planner", appraiserFor(content));
  return run.ending ? null : (planner(viewOf(new World(run, content, now)), seat)[0] ?? null);
}

/** The masher's next press for a lone hero, which costs next to nothing to choose. */
export function masherOrder(run: Run, content: Content): Order | null {
  const masher = playerNamed("masher", appraiserFor(content));
  return run.ending ? null : (masher(viewOf(new World(run, content, 0)), 0)[0] ?? null);
}
