import { uniqBy } from "es-toolkit";
import { boardKey } from "./boards.js";
import { addWeeks } from "./calendar.js";
import { type Actor, managedServerOf, type Services } from "./services.js";
import type { RankedStanding } from "./store.js";
import { readSummary, type Summary, scopeOf } from "./summary.js";

export const PAGE_SIZE = 10;
const RESULTS_LISTED = 25;
const WEEKS_LISTED = 8;
/** A tie for first among more than this is settled by who got there first. */
const MOST_WINNERS = 3;

export interface Entry extends Summary {
  id: string;
  playerId: string;
  runId: string;
  rank: number;
  points: number;
}

export interface Leaderboard {
  /** A party's are side by side. */
  entries: Entry[];
  hasMore: boolean;
  own: Entry | "hidden" | null;
}

export interface WonWeek {
  week: string;
  winners: Entry[];
}

export interface Result extends Summary {
  runId: string;
  endedAt: number;
}

function entryOf({ id, runId, playerId, summary, rank, points }: RankedStanding): Entry {
  return { ...readSummary(summary), id, runId, playerId, rank, points };
}

/** Those who ended one run with the same points share a row. */
export function rowOf({ runId, points }: Pick<Entry, "runId" | "points">): string {
  return `${runId} ${points}`;
}

/** Finished runs: a person's own, and a server's best. */
export class Records {
  constructor(private readonly services: Services) {}

  /** Pages count from 0. Only managers see the hidden entries. */
  async leaderboard(actor: Actor, board: string, page: number, hidden: boolean): Promise<Leaderboard> {
    const { store } = this.services;
    const scope = hidden ? managedServerOf(actor) : scopeOf(actor.guildId, actor.id);
    const found = await store.standings(scope, board, { skip: page * PAGE_SIZE, take: PAGE_SIZE + 1, hidden });
    const own = await store.standing(scope, board, actor.id);
    const beyond = uniqBy(found, rowOf).slice(PAGE_SIZE).map(rowOf);
    return {
      entries: found.filter((standing) => !beyond.includes(rowOf(standing))).map(entryOf),
      hasMore: beyond.length > 0,
      own: own && (own.hidden ? "hidden" : entryOf(own)),
    };
  }

  /** A board's first few rows, and how many people are on it. */
  async top(actor: Actor, board: string, take: number): Promise<{ entries: Entry[]; entrants: number }> {
    const { store } = this.services;
    const scope = scopeOf(actor.guildId, actor.id);
    const entries = (await store.standings(scope, board, { skip: 0, take, hidden: false })).map(entryOf);
    return { entries, entrants: entries.length < take ? entries.length : await store.entrants(scope, board) };
  }

  async winners(actor: Actor, week: string): Promise<Entry[]> {
    const page = { skip: 0, take: MOST_WINNERS, hidden: false };
    const first = await this.services.store.standings(scopeOf(actor.guildId, actor.id), boardKey("league", week), page);
    return first.filter(({ rank }) => rank === 1).map(entryOf);
  }

  /** Of the weeks before that one, the latest first. */
  async pastWinners(actor: Actor, before: string): Promise<WonWeek[]> {
    const won: WonWeek[] = [];
    for (let back = 1; back <= WEEKS_LISTED; back++) {
      const week = addWeeks(before, -back);
      won.push({ week, winners: await this.winners(actor, week) });
    }
    return won.filter(({ winners }) => winners.length > 0);
  }

  hide(actor: Actor, id: string, hidden: boolean): Promise<void> {
    return this.services.store.commit([{ op: "hideStanding", guildId: managedServerOf(actor), id, hidden }]);
  }

  async results(actor: Pick<Actor, "id">, limit = RESULTS_LISTED): Promise<Result[]> {
    const rows = await this.services.store.results(actor.id, limit);
    return rows.map(({ runId, endedAt, summary }) => ({ ...readSummary(summary), runId, endedAt }));
  }
}
