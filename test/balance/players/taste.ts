import type { Item } from "../../../src/engine/content.js";
import { Random } from "../../../src/engine/random.js";
import type { HeroState } from "../../../src/engine/state.js";
import type { Appraiser } from "./appraisal.js";
import { gearGain } from "./worth.js";

/** Worth is in percent off the cost of a fight. This much is what a relic is usually good for. */
export const USUAL_PRIZE = 5;
/** Enough for a relic of the build that is pursued to beat any other. */
const DEVOTION = 25;

/** What a player thinks that things are worth. */
export interface Taste {
  /** A relic, a boon or an upgrade. */
  forPrize(hero: HeroState, id: string): number;
  /** What it adds over the gear that it would replace. */
  forGear(hero: HeroState, item: Item): number;
  /** Gear as a whole, or a mark. */
  forHolding(hero: HeroState, id: string): number;
}

export function soundTaste(appraiser: Appraiser): Taste {
  return {
    forPrize: (hero, id) => appraiser.worth(hero, id),
    forGear: (hero, item) => gearGain(item, hero, appraiser),
    forHolding: (hero, id) => appraiser.worth(hero, id),
  };
}

/** Its whims come from the sheet, which changes with every floor, as it may not see the run's seed. */
export function randomTaste(appraiser: Appraiser): Taste {
  const forPrize: Taste["forPrize"] = ({ sheet }, id) =>
    (Random.from(JSON.stringify(sheet), id).between(0, 1000) * 2 * USUAL_PRIZE) / 1000;
  return { ...soundTaste(appraiser), forPrize };
}

export function tasteFor(build: string, appraiser: Appraiser): Taste {
  const forPrize: Taste["forPrize"] = (hero, id) =>
    appraiser.worth(hero, id) + (appraiser.content.relics.get(id)?.build === build ? DEVOTION : 0);
  return { ...soundTaste(appraiser), forPrize };
}
