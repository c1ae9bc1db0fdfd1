import { setImmediate as nextLoopTurn } from "node:timers/promises";
import type { Database } from "./database.js";
import { identifier, identifiers, join, type Sql, sql } from "./sql.js";
import { PRIMARY_KEYS, type Table } from "./tables.js";

const DAY_MS = 86_400_000;

/** How long the command log of a run outlives its end. */
export const LOG_RETENTION_MS = 30 * DAY_MS;
/** How long a draft outlives its last change. */
export const DRAFT_RETENTION_MS = 30 * DAY_MS;
/** The most rows that one statement deletes, so that turns never wait long. */
export const PRUNE_BATCH_ROWS = 1_000;
const PRUNE_BATCH_RUNS = 100;

/** Rows deleted. */
export interface Pruned {
  turns: number;
  drafts: number;
  invitations: number;
  dailyTries: number;
}

/** Safe to run from several processes, and to cut short through `signal`: the next call does what is left. */
export async function prune(database: Database, now: number, signal: AbortSignal): Promise<Pruned> {
  async function deleteInBatches(table: Table, where: Sql): Promise<number> {
    const name = identifier(table);
    const key = identifiers(PRIMARY_KEYS[table]);
    // The condition is repeated because PostgreSQL rechecks only the outer one on a row that was just changed.
    const statement = sql`
      DELETE FROM ${name} WHERE (${key}) IN (SELECT ${key} FROM ${name} WHERE ${where} LIMIT ${PRUNE_BATCH_ROWS}) AND ${where}`;
    let total = 0;
    for (let deleted = PRUNE_BATCH_ROWS; deleted === PRUNE_BATCH_ROWS && !signal.aborted; total += deleted) {
      deleted = await database.query((client) => client.$executeRaw(statement));
      // SQLite's driver never yields by itself, and requests are waiting.
      await nextLoopTurn();
    }
    return total;
  }

  function markLogs(runIds: Sql, state: "pruning" | "pruned"): Promise<number> {
    return database.query((client) => client.$executeRaw`UPDATE "Run" SET log = ${state} WHERE id IN (${runIds})`);
  }

  async function deleteOldLogs(): Promise<number> {
    let total = 0;
    while (!signal.aborted) {
      const runs = await database.query(
        (client) => client.$queryRaw<{ id: string }[]>`
          SELECT id FROM "Run" WHERE log IN ('kept', 'pruning') AND "endedAt" < ${now - LOG_RETENTION_MS}
          LIMIT ${PRUNE_BATCH_RUNS}`,
      );
      if (runs.length === 0) break;
      const ids = join(runs.map(({ id }) => id));
      // Marked before and after, so that a half-deleted log is neither shown nor forgotten.
      await markLogs(ids, "pruning");
      total += await deleteInBatches("Turn", sql`"runId" IN (${ids})`);
      if (!signal.aborted) await markLogs(ids, "pruned");
    }
    return total;
  }

  const today = new Date(now).toISOString().slice(0, 10);
  return {
    turns: await deleteOldLogs(),
    drafts: await deleteInBatches("Draft", sql`"updatedAt" < ${now - DRAFT_RETENTION_MS}`),
    invitations: await deleteInBatches("Invitation", sql`"expiresAt" <= ${now}`),
    dailyTries: await deleteInBatches("DailyTry", sql`day < ${today}`),
  };
}
