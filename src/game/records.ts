import { type Actor, managedServerOf, type Services } from "./services.js";
import type { RankedStanding } from "./store.js";
import { readSummary, type Summary, scopeOf } from "./summary.js";

export const PAGE_SIZE = 10;
const RESULTS_LISTED = 25;

export interface Entry extends Summary {
  id: string;
  runId: string;
  rank: number;
  mine: boolean;
}

export interface Leaderboard {
  entries: Entry[];
  hasMore: boolean;
  own: Entry | "hidden" | null;
}

export interface Result extends Summary {
  runId: string;
  endedAt: number;
}

/** Finished runs: a person's own, and a server's best. */
export class Records {
  constructor(private readonly services: Services) {}

  /** Pages count from 0. Only managers see the hidden entries. */
  async leaderboard(actor: Actor, board: string, page: number, hidden: boolean): Promise<Leaderboard> {
    const { store } = this.services;
    const scope = hidden ? managedServerOf(actor) : scopeOf(actor.guildId, actor.id);
    const skip = page * PAGE_SIZE;
    const rows = await store.standings(scope, board, { skip, take: PAGE_SIZE + 1, hidden });
    const own = await store.standing(scope, board, actor.id);
    const entry = ({ id, runId, playerId, summary, rank }: RankedStanding): Entry => {
      return { ...readSummary(summary), id, runId, rank, mine: playerId === actor.id };
    };
    return {
      entries: rows.slice(0, PAGE_SIZE).map(entry),
      hasMore: rows.length > PAGE_SIZE,
      own: own && (own.hidden ? "hidden" : entry(own)),
    };
  }

  hide(actor: Actor, id: string, hidden: boolean): Promise<void> {
    return this.services.store.commit([{ op: "hideStanding", guildId: managedServerOf(actor), id, hidden }]);
  }

  async results(actor: Actor): Promise<Result[]> {
    const rows = await this.services.store.results(actor.id, RESULTS_LISTED);
    return rows.map(({ runId, endedAt, summary }) => ({ ...readSummary(summary), runId, endedAt }));
  }
}
