import { countBy, groupBy, uniqBy } from "es-toolkit";
import { dayOf } from "./calendar.js";
import type { Activity } from "./store.js";
import { readSummary, type Summary } from "./summary.js";

const WEEK_MS = 7 * 86_400_000;
export const LOOK_BACK_MS = 2 * WEEK_MS;
export const ACTIVITY_READ = 10_000;

/** A server's last seven days. A party's run counts once. */
export interface Stats {
  players: number;
  /** Those of them who played on two or more days of the last fourteen. */
  cameBack: number;
  /** The players of the seven days before. */
  playersBefore: number;
  runs: number;
  endings: Partial<Record<Summary["ending"], number>>;
  /** How many runs ended on each floor, and how many of those in death. */
  floors: { depth: number; ended: number; died: number }[];
  /** There was more than could be read, so the figures are too low. */
  partial: boolean;
}

export function statsOf(activity: readonly Activity[], now: number): Stats {
  const thisWeek = (time: number): boolean => time > now - WEEK_MS;
  const people = Object.values(groupBy(activity, ({ playerId }) => playerId)).map((parts) =>
    parts.flatMap(({ startedAt, playedAt }) => [startedAt, playedAt]).filter((time) => time > now - LOOK_BACK_MS),
  );
  const players = people.filter((times) => times.some(thisWeek));
  const recent = activity
    .filter(({ playedAt }) => thisWeek(playedAt))
    .map(({ runId, summary }) => ({ runId, result: summary ? readSummary(summary) : null }))
    // A sortie is one fight, and nearly always "finished" on floor 1.
    .filter(({ result }) => result?.mode !== "siege");
  // Someone who left a party has a result, but the run went on.
  const results = recent.flatMap(({ runId, result }) => (result ? { runId, ...result } : []));
  const ended = uniqBy(
    results.filter(({ ending }) => ending !== "left"),
    ({ runId }) => runId,
  );
  const floors = Object.entries(groupBy(ended, ({ depth }) => depth)).map(([depth, runs]) => ({
    depth: Number(depth),
    ended: runs.length,
    died: runs.filter(({ ending }) => ending === "died").length,
  }));
  return {
    players: players.length,
    cameBack: players.filter((times) => new Set(times.map(dayOf)).size > 1).length,
    playersBefore: people.filter((times) => !times.every(thisWeek)).length,
    runs: new Set(recent.map(({ runId }) => runId)).size,
    endings: countBy(ended, ({ ending }) => ending),
    floors,
    partial: activity.length >= ACTIVITY_READ,
  };
}
