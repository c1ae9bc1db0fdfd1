import { GIFT_BY_STYLE } from "../content/sieges.js";
import { scoreOf } from "../engine/score.js";
import type { Run } from "../engine/state.js";
import { PAR } from "./siege-pool.js";

export const GOOD_SORTIE = PAR + 100;

/** What a sortie leaves for the next, if its hero did well and came back. */
export function giftFrom(run: Run): string | null {
  const [hero] = run.heroes;
  return hero && run.ending?.how === "finished" && scoreOf(run) >= GOOD_SORTIE ? GIFT_BY_STYLE[hero.style].id : null;
}
