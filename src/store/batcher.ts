import { setImmediate as nextLoopTurn } from "node:timers/promises";
import { type Gain, isGain, StoreUnavailable, type TurnWrite, type Write } from "../game/store.js";
import type { Client, Database } from "./database.js";
import { empty, join, rowLock, type Sql, sql } from "./sql.js";
import { applyInOrder, applyWrites } from "./writes/apply.js";
import { Commit } from "./writes/commit.js";
import { applyGains } from "./writes/gains.js";
import { applyTurns } from "./writes/turns.js";

/** Larger batches are hardly faster, and Prisma's copies of their snapshots raise peak memory. */
const LARGEST_BATCH = 64;

/** An ordinary press. Any number of these take the same few statements. */
type PlainTurn = [TurnWrite, ...Gain[]];

interface Batch {
  commits: Write[][];
  /** Those of them that were committed. */
  committed: Promise<Set<Write[]>>;
}

function isPlainTurn(writes: Write[]): writes is PlainTurn {
  return writes[0]?.op === "turn" && writes.slice(1).every(isGain);
}

/** Commits what arrives in one pass of the event loop together: a transaction costs far more than a row. */
export class Batcher {
  #gathering: Batch | null = null;

  constructor(private readonly database: Database) {}

  async commit(writes: Write[]): Promise<void> {
    // On PostgreSQL anything but a plain turn may wait for a lock, and would hold up its whole batch.
    if (this.database.dialect === "sqlite" || isPlainTurn(writes)) {
      const { commits, committed } = this.#batchWithRoom();
      const own = [...writes];
      commits.push(own);
      // Each caller resumes in a task of its own. In step, they would all hold their half-drawn screens at once.
      if ((await committed).has(own)) return nextLoopTurn();
    }
    // Whatever the batch passed over goes alone, and so meets its own conflict, lock or fault.
    await applyWrites(this.database, writes);
  }

  #batchWithRoom(): Batch {
    if (this.#gathering && this.#gathering.commits.length < LARGEST_BATCH) return this.#gathering;
    const commits: Write[][] = [];
    const committed = nextLoopTurn().then(() => {
      if (this.#gathering?.commits === commits) this.#gathering = null;
      return this.#commitTogether(commits);
    });
    this.#gathering = { commits, committed };
    return this.#gathering;
  }

  async #commitTogether(commits: Write[][]): Promise<Set<Write[]>> {
    const others = commits.filter((writes) => !isPlainTurn(writes));
    try {
      return await this.database.transaction(async (client) => {
        const taken = await this.#applyPlainTurns(client, commits.filter(isPlainTurn));
        for (const writes of others) await applyInOrder(new Commit(client, this.database.dialect), writes);
        return new Set([...taken, ...others]);
      });
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      // One conflict or bad commit must not fail the others.
      return new Set();
    }
  }

  async #applyPlainTurns(client: Client, waiting: PlainTurn[]): Promise<PlainTurn[]> {
    const firsts = waiting.filter(
      ([turn], index) => waiting.findIndex(([other]) => other.runId === turn.runId) === index,
    );
    if (firsts.length === 0) return [];
    const turns = firsts.map(([turn]) => turn);
    const applied = await applyTurns(client, turns, this.#withoutLockedRuns(turns));
    const taken = firsts.filter(([turn]) => applied.has(turn.runId));
    await applyGains(
      new Commit(client, this.database.dialect),
      taken.flatMap(([, ...gains]) => gains),
      [...applied],
    );
    return taken;
  }

  /** A batch that waited for one run's lock would hold up all the rest, and could deadlock with another batch. */
  #withoutLockedRuns(turns: TurnWrite[]): Sql {
    if (this.database.dialect === "sqlite") return empty;
    const ids = join(turns.map(({ runId }) => runId));
    return sql`AND id IN (SELECT id FROM "Run" WHERE id IN (${ids}) ${rowLock("postgres", "FOR NO KEY UPDATE SKIP LOCKED")})`;
  }
}
