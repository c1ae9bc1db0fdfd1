import { sumBy } from "es-toolkit";
import { boardKey } from "./boards.js";
import { dayOf, daysFrom, WEEK_DAYS, weekOf } from "./calendar.js";
import { newId } from "./services.js";
import type { StandingRecord, Store, Write } from "./store.js";
import { readSummary } from "./summary.js";

/** How many of a week's dailies count, so that a missed day or two costs nothing. */
export const LEAGUE_BEST = 5;

/** A daily that ends after its week is too late: the winner is known. */
export function missesLeague(day: string, at: number): boolean {
  return weekOf(dayOf(at)) !== weekOf(day);
}

/**
 * A person's place in the league, with a daily's standing that is about to be written. They can have only one daily
 * under way, so nothing else can change it meanwhile.
 */
export async function leagueWrites(store: Store, day: string, daily: StandingRecord): Promise<Write[]> {
  const week = weekOf(day);
  if (missesLeague(day, daily.endedAt)) return [];
  const others = daysFrom(week, WEEK_DAYS).flatMap((other) => (other === day ? [] : boardKey("daily", other)));
  const entries = [daily, ...(await store.standingsOf(daily.guildId, others, daily.playerId))];
  const best = entries
    .filter(({ hidden }) => !hidden)
    .map(({ summary }) => readSummary(summary))
    .sort((a, b) => b.score - a.score)
    .slice(0, LEAGUE_BEST);
  const points = sumBy(best, ({ score }) => score);
  const summary = JSON.stringify({ ...readSummary(daily.summary), counted: best.length });
  const standing = { ...daily, id: newId(), board: boardKey("league", week), points, summary };
  return points > 0 ? [{ op: "offerStanding", standing }] : [];
}
