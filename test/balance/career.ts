import { ACHIEVEMENTS } from "../../src/content/achievements.js";
import { MAX_TIER } from "../../src/engine/start.js";
import { broughtBy, discoveries } from "../../src/game/career.js";
import { codexOf, countMet } from "../../src/game/codex.js";
import { rollCharacter } from "./characters.js";
import { play } from "./play.js";
import type { Appraiser } from "./players/appraisal.js";
import { playerNamed } from "./players/roster.js";

export const MOST_OF_CODEX = 90;
/** Past the target, so that a miss shows as one. */
const LONGEST_CAREER = 70;

/** The campaigns that a newcomer who plays like the planner needs to see most of the codex, unlocking and climbing as they go. */
export function careerLength(seed: string, appraiser: Appraiser): number {
  const { content } = appraiser;
  const codex = codexOf(content);
  const player = playerNamed("planner", appraiser);
  const [known, achievements] = [new Set<string>(), new Set<string>()];
  let [runs, tier] = [0, 1];
  while (runs < LONGEST_CAREER && 100 * countMet(codex, [...known]) < MOST_OF_CODEX * codex.length) {
    const own = `${seed}/${runs++}`;
    const sheet = rollCharacter(content, own);
    const career = { known: [...known], achievements: [...achievements], kit: null, alternative: false };
    const brought = broughtBy(career, { kind: "campaign" }, sheet.role, content);
    const { won } = play({ ...brought, tier, seed: own, sheets: [sheet], player }, content, (run, events) => {
      const [hero] = run.heroes;
      for (const key of discoveries(run, hero, events)) known.add(key);
      for (const { id, earned } of ACHIEVEMENTS) {
        if (!achievements.has(id) && earned({ run, hero, events, content, trophy: null })) achievements.add(id);
      }
    });
    if (won) tier = Math.min(MAX_TIER, tier + 1);
  }
  return runs;
}
