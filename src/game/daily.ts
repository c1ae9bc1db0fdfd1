import { createHmac } from "node:crypto";
import { asId } from "../engine/ids.js";
import { BLANK, CharacterSheet, STATS, statsFrom } from "../engine/sheet/character-sheet.js";
import { refuse } from "./refused.js";
import { activeCharacter } from "./roster.js";
import type { Runs } from "./runs.js";
import { type Actor, profileOf, retrying, type Services } from "./services.js";
import type { Profile } from "./store.js";
import { readSummary } from "./summary.js";
import type { PlayerRun } from "./turns.js";

const DAY_MS = 86_400_000;
const RESULTS_SEARCHED = 100;

/** What everyone plays with, so that only the role and the play differ. */
export const DAILY_HERO = { level: 5, stat: 14, race: "human", job: BLANK.job, tier: 2 } as const;

export interface DailyStatus {
  day: string;
  nextAt: number;
  streak: number;
  bestStreak: number;
  tried: boolean;
  /** Today's finished run, if it is still on record. */
  finishedRunId: string | null;
}

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function nextDayAt(time: number): number {
  return (Math.floor(time / DAY_MS) + 1) * DAY_MS;
}

/** A streak lives until a whole day has gone by without a try. */
export function streakAt({ streak, lastDaily }: Pick<Profile, "streak" | "lastDaily">, time: number): number {
  return lastDaily !== null && lastDaily >= dayOf(time - DAY_MS) ? streak : 0;
}

/** A clock that is stepped back over midnight mustn't reopen yesterday for someone who has played today. */
function hasMovedOn({ lastDaily }: Profile, time: number): boolean {
  return lastDaily === dayOf(time + DAY_MS);
}

export class Daily {
  constructor(
    private readonly services: Services,
    private readonly runs: Runs,
  ) {}

  async status(profile: Profile): Promise<DailyStatus> {
    const now = this.services.now();
    const day = dayOf(now);
    const tried = hasMovedOn(profile, now) || (await this.tried(profile.id, day));
    const results = tried ? await this.services.store.results(profile.id, RESULTS_SEARCHED) : [];
    const finishedRunId = results.find(({ summary }) => readSummary(summary).day === day)?.runId ?? null;
    return {
      day,
      nextAt: nextDayAt(now),
      streak: streakAt(profile, now),
      bestStreak: profile.bestStreak,
      tried,
      finishedRunId,
    };
  }

  async tried(playerId: string, day: string): Promise<boolean> {
    return this.services.store.hasDailyTry(day, await this.#keyed("try", day, playerId));
  }

  /** With a daily under way, from whatever day, that is returned instead. */
  start(actor: Actor, chosen: string): Promise<PlayerRun> {
    const role = asId(chosen);
    const { store, content } = this.services;
    if (!content.roles.has(role)) refuse({ why: "not-offered", given: role, offered: [...content.roles.keys()] });
    return retrying(async () => {
      const now = this.services.now();
      const day = dayOf(now);
      // Read before the profile: a try that another press has just taken then always comes with its run.
      const tried = await this.tried(actor.id, day);
      const profile = await profileOf(store, actor.id);
      const { live, writes } = await this.runs.occupant(actor, profile, "daily");
      if (live) return live;
      if (tried || hasMovedOn(profile, now)) refuse({ why: "daily-taken" });

      const { level, stat, race, job, tier } = DAILY_HERO;
      const sheet = Object.assign(new CharacterSheet(), {
        name: actor.spareName,
        gender: "O",
        level,
        race,
        job,
        role,
      });
      const character = activeCharacter(profile);
      sheet.identify({ name: character?.name ?? actor.name, gender: character?.gender }, false);
      sheet.stats = statsFrom(STATS.map(() => stat));
      const streak = streakAt(profile, now) + 1;
      const opening = {
        seed: await this.#keyed("seed", day),
        sheet: sheet.toData(),
        tier,
        mode: { kind: "daily", day } as const,
      };
      return this.runs.open(actor, profile, opening, null, [
        ...writes,
        { op: "takeDailyTry", day, hash: await this.#keyed("try", day, actor.id) },
        {
          op: "savePlayer",
          id: actor.id,
          changes: { streak, bestStreak: Math.max(streak, profile.bestStreak), lastDaily: day },
        },
      ]);
    });
  }

  /** Keyed by the install's secret, so a seed can't be worked out ahead, nor a try traced to a person. */
  async #keyed(...parts: string[]): Promise<string> {
    return createHmac("sha256", await this.services.store.secret("daily"))
      .update(parts.join("/"))
      .digest("hex");
  }
}
