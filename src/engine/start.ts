import { klona } from "klona/json";
import { abilityState, startingAbilities } from "./abilities.js";
import type { Ref } from "./behaviour.js";
import { type Content, twistsOfTier } from "./content.js";
import { arrive } from "./floor/descent.js";
import { stockFloor } from "./floor/stock.js";
import { neighbours } from "./geometry.js";
import { type Kit, packKit } from "./kit.js";
import { rulesOf } from "./modes.js";
import { newHero, outfit } from "./party.js";
import { sally } from "./sally.js";
import type { Sheet } from "./sheet/character-sheet.js";
import { type Mode, type Run, SAVE_FORMAT } from "./state.js";
import { World } from "./world.js";

export const MAX_TIER = 10;

export interface Opening {
  seed: string;
  sheet: Sheet;
  mode?: Mode;
  tier?: number;
  heirloom?: string | null;
  kit?: Kit | undefined;
  /** In place of the tier's. */
  twists?: readonly string[];
  /** The pieces of the story that the player knows already. */
  memory?: readonly string[];
  /** What the player has yet to unlock. */
  locked?: readonly Ref[];
  /** The events and bosses that the player has met. */
  familiar?: readonly Ref[];
  /** The hero has their role's alternative ability. */
  alternative?: boolean;
}

export function startRun(opening: Opening, content: Content, now: number): Run {
  const { seed, sheet, mode = { kind: "campaign" }, tier = 1, heirloom = null } = opening;
  const hero = newHero(0, sheet, content);
  if (opening.alternative) Object.assign(hero, abilityState(startingAbilities(sheet.role, content, true)));
  const setting = { seed, mode: klona(mode), depth: 1, companions: [] };
  const run: Run = {
    format: SAVE_FORMAT,
    rules: content.rules,
    ...setting,
    tier,
    twists: [...(opening.twists ?? twistsOfTier(content, tier))],
    memory: [...(opening.memory ?? [])],
    locked: [...(opening.locked ?? [])],
    ...(opening.familiar?.length && { familiar: [...opening.familiar] }),
    firstAct: rulesOf(mode).firstAct(seed, content),
    revision: 0,
    freshFrom: 0,
    gold: content.tuning.start.gold,
    keys: content.tuning.start.keys,
    heroes: [hero],
    away: [],
    floor: stockFloor(setting, content),
    proposal: null,
    recent: [{ type: "began" }],
    tally: { kills: 0, bosses: 0, gold: 0, rounds: 0, rooms: 0, potions: 0, flights: 0 },
    trail: [],
    won: false,
    ending: null,
  };
  const world = new World(run, content, now);
  outfit(world, hero, heirloom);
  packKit(world, hero, opening.kit ?? {});
  arrive(world);
  if (world.mode.guided) for (const point of neighbours(run.floor.at)) world.roomAt(point).hinted = true;
  if (world.mode.besieger) sally(world, world.mode.besieger);
  return run;
}
