import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { RunRecord } from "./record.js";
import type { Row } from "./rows.js";

export interface Job {
  readonly row: Row;
  readonly seed: string;
}

/** Rehearsals are short-lived garbage, which a roomy young heap collects far less often. */
const resourceLimits = { maxYoungGenerationSizeMb: 192 };

/** Plays every job, and rejects as soon as one of them throws. */
export async function playAll(
  jobs: readonly Job[],
  count: number,
  done: (job: Job, record: RunRecord) => void,
): Promise<void> {
  const queue = jobs.values();
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL("./worker.js", import.meta.url), { resourceLimits }),
  );
  const drain = async (worker: Worker): Promise<void> => {
    for (const job of queue) {
      worker.postMessage(job);
      const [record] = await once(worker, "message");
      done(job, record);
    }
  };
  try {
    await Promise.all(workers.map(drain));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
