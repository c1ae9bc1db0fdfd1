import { maxBy } from "es-toolkit";
import { contestOpening, dailyCourse } from "../../src/engine/contest.js";
import { newHero } from "../../src/engine/party.js";
import { Random } from "../../src/engine/random.js";
import type { Setup } from "./play.js";
import type { Appraiser } from "./players/appraisal.js";
import { playerNamed } from "./players/roster.js";

const SIM = { name: "Sim", gender: "O" } as const;

/** The planner's try at a daily, in any role and with the best of the draft. `rules` replace the seed's own. */
export function dailySetup(seed: string, appraiser: Appraiser, rules?: readonly string[]): Setup {
  const { content } = appraiser;
  const course = dailyCourse(seed, "2000-01-01", content);
  const role = Random.from(seed, "character").pick([...content.roles.keys()]);
  const hero = newHero(0, contestOpening(course, { role, picks: [] }, SIM).sheet, content);
  const picks = course.draft.map(({ ids }) => ids.indexOf(maxBy(ids, (id) => appraiser.worth(hero, id)) ?? ""));
  const { sheet, ...opening } = contestOpening(
    { ...course, twists: [...(rules ?? course.twists)] },
    { role, picks },
    SIM,
  );
  return { ...opening, sheets: [sheet], player: playerNamed("planner", appraiser) };
}
