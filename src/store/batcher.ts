import { setImmediate as nextLoopTurn } from "node:timers/promises";
import { type Gain, isGain, StoreUnavailable, type TurnWrite, type Write } from "../game/store.js";
import type { Client, Database } from "./database.js";
import { empty } from "./sql.js";
import { applyWrites } from "./writes/apply.js";
import { Commit } from "./writes/commit.js";
import { applyGains } from "./writes/gains.js";
import { amongFreeRuns, lockFreePlayers } from "./writes/locks.js";
import { applyTurns } from "./writes/turns.js";

/** Larger batches are hardly faster, and Prisma's copies of their snapshots raise peak memory. */
const LARGEST_BATCH = 64;

/** A commit that begins with a turn. Any number of them share the statements for their turns. */
type TurnCommit = [TurnWrite, ...Write[]];

interface Batch {
  commits: Write[][];
  /** Those of them that were committed. */
  committed: Promise<Set<Write[]>>;
}

function isTurnCommit(writes: Write[]): writes is TurnCommit {
  return writes[0]?.op === "turn";
}

/** An ordinary press, which shares the statements for its gains too. */
function isPlainTurn(writes: Write[]): boolean {
  return isTurnCommit(writes) && writes.slice(1).every(isGain);
}

function gainsOf(writes: Write[]): Gain[] {
  return writes.filter(isGain);
}

async function withFreePlayers(client: Client, turns: TurnCommit[]): Promise<TurnCommit[]> {
  const players = turns.flatMap(gainsOf).map(({ playerId }) => playerId);
  if (players.length === 0) return turns;
  const free = await lockFreePlayers(client, players);
  return turns.filter((turn) => gainsOf(turn).every(({ playerId }) => free.has(playerId)));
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
    await this.database.transaction((client) => applyWrites(client, this.database.dialect, writes));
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
    const others = commits.filter((writes) => !isTurnCommit(writes));
    try {
      return await this.database.transaction(async (client) => {
        const taken = await this.#applyTurnCommits(client, commits.filter(isTurnCommit));
        for (const writes of others) await applyWrites(client, this.database.dialect, writes);
        return new Set([...taken, ...others]);
      });
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      // One conflict or bad commit must not fail the others.
      return new Set();
    }
  }

  async #applyTurnCommits(client: Client, waiting: TurnCommit[]): Promise<TurnCommit[]> {
    const firsts = waiting.filter(
      ([turn], index) => waiting.findIndex(([other]) => other.runId === turn.runId) === index,
    );
    // A batch that waited for one lock would hold up all the rest, so it passes over the turns that would.
    const locking = this.database.dialect === "postgres";
    const ready = locking ? await withFreePlayers(client, firsts) : firsts;
    if (ready.length === 0) return [];
    const turns = ready.map(([turn]) => turn);
    const applied = await applyTurns(client, turns, locking ? amongFreeRuns(turns.map(({ runId }) => runId)) : empty);
    const taken = ready.filter(([turn]) => applied.has(turn.runId));
    await applyGains(new Commit(client), taken.filter(isPlainTurn).flatMap(gainsOf), [...applied]);
    for (const [turn, ...rest] of taken.filter((writes) => !isPlainTurn(writes))) {
      await applyWrites(client, this.database.dialect, rest, [turn.runId]);
    }
    return taken;
  }
}
