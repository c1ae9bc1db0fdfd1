import { setImmediate as nextLoopTurn } from "node:timers/promises";
import type { Database } from "./database.js";
import { identifier, identifiers, join, type Sql, sql } from "./sql.js";
import { PRIMARY_KEYS, type Table } from "./tables.js";
import { GUILD_DEFAULTS } from "./writes/guilds.js";

const DAY_MS = 86_400_000;

/** How long the command log and opening of a run outlive its end. */
export const LOG_RETENTION_MS = 30 * DAY_MS;
/** How long those of a live run outlive its last turn. The run itself stays. */
export const ABANDONED_LOG_RETENTION_MS = 90 * DAY_MS;
/** How long the last snapshot of a run outlives its end. */
export const SNAPSHOT_RETENTION_MS = 90 * DAY_MS;
/** How long a draft outlives its last change. */
export const DRAFT_RETENTION_MS = 30 * DAY_MS;
/** How long a daily try outlives its day, so that a clock stepped back over midnight gives no second one. */
export const TRY_RETENTION_MS = DAY_MS;
/** How long a submitted dungeon waits for a manager. */
export const SUBMISSION_RETENTION_MS = 30 * DAY_MS;
/** How long a challenge and its standings outlive its close. */
export const CHALLENGE_RETENTION_MS = 30 * DAY_MS;
/** How long a lost siege and its standings outlive its Monday. One that was won is kept, as it gave titles. */
export const LOST_SIEGE_RETENTION_MS = 91 * DAY_MS;
/** A server unused for this long is marked to expire. */
export const SERVER_IDLE_MS = 335 * DAY_MS;
/** Counted from that mark, so that restoring an old backup, or one wrong reading of the clock, deletes no server. */
export const SERVER_GRACE_MS = 30 * DAY_MS;
/** The most rows that one statement changes, so that turns never wait long. */
export const PRUNE_BATCH_ROWS = 1_000;
const PRUNE_BATCH_RUNS = 100;

/** How many of each went. */
export interface Pruned {
  turns: number;
  snapshots: number;
  drafts: number;
  invitations: number;
  dailyTries: number;
  submissions: number;
  challenges: number;
  sieges: number;
  allowances: number;
  servers: number;
}

/** Safe to run from several processes, and to cut short through `signal`: the next call does what is left. */
export async function prune(database: Database, now: number, signal: AbortSignal): Promise<Pruned> {
  const pruning = new Pruning(database, now, signal);
  const dayBefore = (period: number): string => new Date(now - period).toISOString().slice(0, 10);
  return {
    turns: await pruning.logs(),
    snapshots: await pruning.snapshots(),
    drafts: await pruning.delete("Draft", sql`"updatedAt" < ${now - DRAFT_RETENTION_MS}`),
    invitations: await pruning.delete("Invitation", sql`"expiresAt" <= ${now}`),
    dailyTries: await pruning.delete("DailyTry", sql`day < ${dayBefore(TRY_RETENTION_MS)}`),
    submissions: await pruning.delete("Submission", sql`"submittedAt" < ${now - SUBMISSION_RETENTION_MS}`),
    challenges: await pruning.withBoards(
      "Challenge",
      sql`'challenge:' || id`,
      sql`"closesAt" < ${now - CHALLENGE_RETENTION_MS}`,
    ),
    sieges: await pruning.withBoards(
      "Siege",
      sql`'siege:' || week`,
      sql`"fellAt" IS NULL AND week < ${dayBefore(LOST_SIEGE_RETENTION_MS)}`,
    ),
    allowances: await pruning.delete("Allowance", sql`"fullAt" < ${now}`),
    servers: await pruning.servers(),
  };
}

class Pruning {
  constructor(
    private readonly database: Database,
    private readonly now: number,
    private readonly signal: AbortSignal,
  ) {}

  async logs(): Promise<number> {
    const abandoned = this.now - ABANDONED_LOG_RETENTION_MS;
    const lastTurnAt = sql`SELECT at FROM "Turn" WHERE "runId" = "Run".id ORDER BY revision DESC LIMIT 1`;
    // Marked before and after, so that a half-deleted log is neither shown, added to nor forgotten.
    for (const due of [
      sql`"endedAt" < ${this.now - LOG_RETENTION_MS}`,
      sql`"endedAt" IS NULL AND "startedAt" < ${abandoned} AND COALESCE((${lastTurnAt}), 0) < ${abandoned}`,
    ]) {
      await this.#update("Run", sql`log = 'pruning'`, sql`log = 'kept' AND ${due}`, PRUNE_BATCH_RUNS);
    }
    return this.#forRuns(sql`log = 'pruning'`, async (ids) => {
      const turns = await this.delete("Turn", sql`"runId" IN (${ids})`);
      await this.delete("Opening", sql`"runId" IN (${ids})`);
      await this.#update("Run", sql`log = 'pruned'`, sql`id IN (${ids}) AND log = 'pruning'`);
      return turns;
    });
  }

  /** The row stays, because results and standings refer to it. */
  snapshots(): Promise<number> {
    const cleared = sql`log = 'cleared', status = 'cleared', snapshot = '', requests = '[]', "guildId" = NULL`;
    return this.#forRuns(sql`log = 'pruned' AND "endedAt" < ${this.now - SNAPSHOT_RETENTION_MS}`, async (ids) => {
      // Release 0.1.0 kept the opening when it pruned a log.
      await this.delete("Opening", sql`"runId" IN (${ids})`);
      return this.#update("Run", sql`${cleared}, version = version + 1`, sql`id IN (${ids}) AND log = 'pruned'`);
    });
  }

  /** Discord needn't say that the bot was removed, so a server goes by disuse. Any use clears both marks. */
  async servers(): Promise<number> {
    const { now } = this;
    const { privatePlay, tieflingRule } = GUILD_DEFAULTS;
    // A server may have leaderboards and no row to count by.
    await this.#inBatches(sql`
      INSERT INTO "Guild" (id, "privatePlay", "tieflingRule")
      SELECT "guildId", ${privatePlay}, ${tieflingRule} FROM (SELECT DISTINCT "guildId" FROM "Standing") AS ranked
      WHERE "guildId" NOT LIKE 'dm:%' AND NOT EXISTS (SELECT 1 FROM "Guild" WHERE id = "guildId")
      LIMIT ${PRUNE_BATCH_ROWS} ON CONFLICT DO NOTHING`);
    await this.#update("Guild", sql`"idleSince" = ${now}`, sql`"idleSince" IS NULL`);
    const longIdle = sql`"expiresAt" IS NULL AND "idleSince" <= ${now - SERVER_IDLE_MS}`;
    await this.#update("Guild", sql`"expiresAt" = ${now + SERVER_GRACE_MS}`, longIdle);
    await this.delete("Standing", sql`"guildId" IN (SELECT id FROM "Guild" WHERE "expiresAt" <= ${now})`);
    return this.delete("Guild", sql`"expiresAt" <= ${now}`, PRUNE_BATCH_RUNS);
  }

  /** The standings go first, so that none is left without the row that would prune it. */
  async withBoards(table: Table, board: Sql, where: Sql): Promise<number> {
    const boards = sql`SELECT "guildId", ${board} FROM ${identifier(table)} WHERE ${where}`;
    await this.delete("Standing", sql`("guildId", board) IN (${boards})`);
    return this.delete(table, where);
  }

  delete(table: Table, where: Sql, rows = PRUNE_BATCH_ROWS): Promise<number> {
    return this.#inBatches(sql`DELETE FROM ${identifier(table)} WHERE ${firstRows(table, where, rows)}`, rows);
  }

  /** `changes` must take a row out of `where`. */
  #update(table: Table, changes: Sql, where: Sql, rows = PRUNE_BATCH_ROWS): Promise<number> {
    return this.#inBatches(
      sql`UPDATE ${identifier(table)} SET ${changes} WHERE ${firstRows(table, where, rows)}`,
      rows,
    );
  }

  async #inBatches(statement: Sql, rows = PRUNE_BATCH_ROWS): Promise<number> {
    let total = 0;
    for (let changed = rows; changed === rows && !this.signal.aborted; total += changed) {
      changed = await this.database.query((client) => client.$executeRaw(statement));
      // SQLite's driver never yields by itself, and requests are waiting.
      await nextLoopTurn();
    }
    return total;
  }

  /** `work` must take its runs out of `where`. */
  async #forRuns(where: Sql, work: (ids: Sql) => Promise<number>): Promise<number> {
    let total = 0;
    while (!this.signal.aborted) {
      const runs = await this.database.query(
        (client) => client.$queryRaw<{ id: string }[]>`SELECT id FROM "Run" WHERE ${where} LIMIT ${PRUNE_BATCH_RUNS}`,
      );
      if (runs.length === 0) break;
      total += await work(join(runs.map(({ id }) => id)));
    }
    return total;
  }
}

/** The condition is repeated because PostgreSQL rechecks only the outer one on a row that was just changed. */
function firstRows(table: Table, where: Sql, rows: number): Sql {
  const key = identifiers(PRIMARY_KEYS[table]);
  return sql`(${key}) IN (SELECT ${key} FROM ${identifier(table)} WHERE ${where} LIMIT ${rows}) AND ${where}`;
}
