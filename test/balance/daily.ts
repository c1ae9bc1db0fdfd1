import { maxBy } from "es-toolkit";
import type { Content } from "../../src/engine/content.js";
import { contestOpening, dailyCourse } from "../../src/engine/contest.js";
import { newHero } from "../../src/engine/party.js";
import { Random } from "../../src/engine/random.js";
import { play, type Setup } from "./play.js";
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

/** A pair is tried until it has been cleared this often, or has taken so many tries that it is under 10%. */
export const PAIR_TRIAL = { clears: 2, tries: 20 };

export interface PairRecord {
  rules: readonly string[];
  clears: number;
  tries: number;
}

export function pairsOf({ dailyTwists }: Content): string[][] {
  return dailyTwists.flatMap((first, place) => dailyTwists.slice(place + 1).map((second) => [first, second]));
}

export function tryPair(rules: readonly string[], seed: string, appraiser: Appraiser): PairRecord {
  const record = { rules, clears: 0, tries: 0 };
  while (record.clears < PAIR_TRIAL.clears && record.tries < PAIR_TRIAL.tries) {
    const setup = dailySetup(`${seed}/${rules.join()}/${record.tries++}`, appraiser, rules);
    if (play(setup, appraiser.content, () => {}).won) record.clears++;
  }
  return record;
}
