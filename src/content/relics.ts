import type { Relic } from "../engine/content.js";
import { BULWARK_RELICS } from "./relics/bulwark.js";
import { DARING_RELICS } from "./relics/daring.js";
import { FIRE_RELICS } from "./relics/fire.js";
import { FORCE_RELICS } from "./relics/force.js";
import { PACK_RELICS } from "./relics/pack.js";
import { RARE_RELICS } from "./relics/rare.js";
import { STORM_RELICS } from "./relics/storm.js";
import { VENOM_RELICS } from "./relics/venom.js";

/** Things that change a rule, weigh nothing, and last for the run. Each build has one or more with a drawback. */
export const RELICS: Relic[] = [
  ...FIRE_RELICS,
  ...STORM_RELICS,
  ...VENOM_RELICS,
  ...FORCE_RELICS,
  ...DARING_RELICS,
  ...BULWARK_RELICS,
  ...PACK_RELICS,
  ...RARE_RELICS,
];
