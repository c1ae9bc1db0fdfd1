import { dailyCourse } from "../engine/contest.js";
import { addDays, dayOf } from "./calendar.js";
import { type Contest, type Contests, contestIn } from "./contests.js";
import { refuse } from "./refused.js";
import type { Services } from "./services.js";
import type { Profile } from "./store.js";
import { readSummary } from "./summary.js";
import { keyed } from "./tries.js";

const RESULTS_SEARCHED = 100;

export interface DailyStatus {
  day: string;
  twists: string[];
  nextAt: number;
  streak: number;
  bestStreak: number;
  tried: boolean;
  /** Today's finished run, if it is still on record. */
  finishedRunId: string | null;
}

/** A streak lives until a whole day has gone by without a try. */
export function streakOn({ streak, lastDaily }: Pick<Profile, "streak" | "lastDaily">, day: string): number {
  return lastDaily !== null && lastDaily >= addDays(day, -1) ? streak : 0;
}

/** A clock that is stepped back over midnight mustn't reopen yesterday for someone who has played today. */
function hasMovedOn({ lastDaily }: Profile, day: string): boolean {
  return lastDaily === addDays(day, 1);
}

/** The contest that every server has, each day. */
export class Daily {
  constructor(
    private readonly services: Services,
    private readonly contests: Contests,
  ) {}

  async contest(day: string): Promise<Contest> {
    const { store, content, now } = this.services;
    return {
      ...dailyCourse(await keyed(store, "seed", day), day, content),
      admit(profile) {
        if (day !== dayOf(now())) refuse({ why: "daily-over" });
        if (hasMovedOn(profile, day)) refuse({ why: "try-taken" });
        const streak = streakOn(profile, day) + 1;
        const changes = { streak, bestStreak: Math.max(streak, profile.bestStreak), lastDaily: day };
        return { mode: { kind: "daily", day, streak }, writes: [{ op: "savePlayer", id: profile.id, changes }] };
      },
    };
  }

  async status(profile: Profile): Promise<DailyStatus> {
    const day = dayOf(this.services.now());
    const contest = await this.contest(day);
    const tried = hasMovedOn(profile, day) || (await this.contests.tried(profile.id, contestIn(contest)));
    const results = tried ? await this.services.store.results(profile.id, RESULTS_SEARCHED) : [];
    return {
      day,
      twists: contest.twists,
      nextAt: contestIn(contest).closesAt,
      streak: streakOn(profile, day),
      bestStreak: profile.bestStreak,
      tried,
      finishedRunId: results.find(({ summary }) => readSummary(summary).day === day)?.runId ?? null,
    };
  }
}
