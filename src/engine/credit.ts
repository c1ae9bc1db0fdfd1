import { scoreOf } from "./score.js";
import type { HeroState, Run } from "./state.js";

/**
 * Only what a hero was there for counts as theirs. `hero.credit` holds the run's progress at each of their departures,
 * less its progress at each of their arrivals; while they are in the party, its progress now is added.
 */
export type Credit = NonNullable<HeroState["credit"]>;

const NONE: Credit = { floors: 0, score: 0, rounds: 0 };

function withProgress(run: Run, { floors, score, rounds }: Credit, sign: 1 | -1): Credit {
  return {
    floors: floors + sign * (run.depth - 1),
    score: score + sign * scoreOf(run),
    rounds: rounds + sign * run.tally.rounds,
  };
}

export function creditArrival(run: Run, hero: HeroState): void {
  hero.credit = withProgress(run, hero.credit ?? NONE, -1);
}

export function creditDeparture(run: Run, hero: HeroState): void {
  hero.credit = withProgress(run, hero.credit ?? NONE, 1);
}

/** One who has taken every stair with the party shares all that it did, though they came a few rooms late. */
export function creditOf(run: Run, hero: HeroState): Credit {
  const credit = hero.credit ?? NONE;
  if (!run.heroes.includes(hero)) return { ...credit, score: Math.max(0, credit.score) };
  const own = withProgress(run, credit, 1);
  return credit.floors === 0 && own.rounds > 0 ? withProgress(run, NONE, 1) : { ...own, score: Math.max(0, own.score) };
}
