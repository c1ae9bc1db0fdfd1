import AsyncLock from "async-lock";
import { LRUCache } from "lru-cache";
import type { Run } from "../engine/state.js";
import { refuse } from "./refused.js";
import { readSnapshot } from "./saves/snapshot.js";
import type { Services } from "./services.js";
import type { RunRecord } from "./store.js";

export type SavedRun = Omit<RunRecord, "snapshot" | "revision" | "status"> & { run: Run };

const REMEMBERED_RUNS = 1000;

/** Loads runs, and remembers the latest ones so that a press needn't read before it writes. */
export class RunShelf {
  readonly #remembered = new LRUCache<string, SavedRun>({ max: REMEMBERED_RUNS });
  // The adapters bound the requests in flight.
  readonly #queues = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });

  constructor(private readonly services: Services) {}

  /** As the database has it now. */
  async load(id: string): Promise<SavedRun> {
    const record = (await this.services.store.run(id)) ?? refuse({ why: "run-gone" });
    const { snapshot, version, requests, guildId, members, status } = record;
    if (status === "unreadable" || status === "cleared") refuse({ why: "run-gone" });
    try {
      // Validation costs more than the read, and a version never has two snapshots.
      const known = this.cached(id);
      const run = known?.version === version ? known.run : readSnapshot(snapshot, this.services.content);
      const saved = { id, version, requests, guildId, members, run };
      this.remember(saved);
      return saved;
    } catch (error) {
      this.services.report({ runId: id, cause: String(error).slice(0, 500) }, "a saved run can't be read");
      return refuse({ why: "unreadable", daily: members.some(({ slot }) => slot === "daily") });
    }
  }

  /** Perhaps outdated: fit only as the basis of a commit, which fails if it is. Never show it. */
  cached(id: string): SavedRun | undefined {
    return this.#remembered.get(id);
  }

  remember(saved: SavedRun): void {
    if (saved.run.ending) this.forget(saved.id);
    else this.#remembered.set(saved.id, saved);
  }

  forget(id: string): void {
    this.#remembered.delete(id);
  }

  /** Lines up this process's turns on one run. It only saves retries: the database's check is what keeps turns safe. */
  inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
    return this.#queues.acquire(id, work);
  }
}
