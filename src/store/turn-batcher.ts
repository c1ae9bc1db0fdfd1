import { setImmediate as nextLoopTurn } from "node:timers/promises";
import { type Gain, StoreUnavailable, type TurnWrite } from "../game/store.js";
import type { Database } from "./database.js";
import { empty, join, rowLock, type Sql, sql } from "./sql.js";
import { applyWrites } from "./writes/apply.js";
import { Commit } from "./writes/commit.js";
import { applyGains } from "./writes/gains.js";
import { applyTurns } from "./writes/turns.js";

/** Larger batches are hardly faster, and Prisma's copies of their snapshots raise peak memory. */
const LARGEST_BATCH = 32;

interface Waiting {
  turn: TurnWrite;
  gains: Gain[];
}

interface Batch {
  turnsByRun: Map<string, Waiting>;
  /** The ids of the runs whose turns were committed. */
  committed: Promise<Set<string>>;
}

/** Commits the turns that arrive in one pass of the event loop together: a transaction costs far more than a row. */
export class TurnBatcher {
  #gathering: Batch | null = null;

  constructor(private readonly database: Database) {}

  async commit(turn: TurnWrite, gains: Gain[]): Promise<void> {
    const { turnsByRun, committed } = this.#batchWithRoom();
    const isFirstOfRun = !turnsByRun.has(turn.runId);
    if (isFirstOfRun) turnsByRun.set(turn.runId, { turn, gains });
    if ((await committed).has(turn.runId) && isFirstOfRun) return;
    // Whatever the batch passed over goes alone, and so meets its own conflict, lock or fault.
    await applyWrites(this.database, [turn, ...gains]);
  }

  #batchWithRoom(): Batch {
    if (this.#gathering && this.#gathering.turnsByRun.size < LARGEST_BATCH) return this.#gathering;
    const turnsByRun = new Map<string, Waiting>();
    const committed = nextLoopTurn().then(() => {
      if (this.#gathering?.turnsByRun === turnsByRun) this.#gathering = null;
      return this.#commitTogether([...turnsByRun.values()]);
    });
    this.#gathering = { turnsByRun, committed };
    return this.#gathering;
  }

  async #commitTogether(waiting: Waiting[]): Promise<Set<string>> {
    const turns = waiting.map(({ turn }) => turn);
    try {
      return await this.database.transaction(async (client) => {
        const applied = await applyTurns(client, turns, this.#withoutLockedRuns(turns));
        const gains = waiting.flatMap(({ turn, gains }) => (applied.has(turn.runId) ? gains : []));
        await applyGains(new Commit(client, this.database.dialect), gains, [...applied]);
        return applied;
      });
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      // One bad turn must not fail the others.
      return new Set();
    }
  }

  /** A batch that waited for one run's lock would hold up all the rest, and could deadlock with another batch. */
  #withoutLockedRuns(turns: TurnWrite[]): Sql {
    if (this.database.dialect === "sqlite") return empty;
    const ids = join(turns.map(({ runId }) => runId));
    return sql`AND id IN (SELECT id FROM "Run" WHERE id IN (${ids}) ${rowLock("postgres", "FOR NO KEY UPDATE SKIP LOCKED")})`;
  }
}
