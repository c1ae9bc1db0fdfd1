import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Job, Outcome } from "./jobs.js";

/** Rehearsals are short-lived garbage, which a roomy young heap collects far less often. */
const resourceLimits = { maxYoungGenerationSizeMb: 192 };

/** Plays every job, and rejects as soon as one of them throws. */
export async function playAll(
  jobs: readonly Job[],
  count: number,
  done: (job: Job, outcome: Outcome) => void,
): Promise<void> {
  const queue = jobs.values();
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL("./worker.js", import.meta.url), { resourceLimits }),
  );
  const drain = async (worker: Worker): Promise<void> => {
    for (const job of queue) {
      worker.postMessage(job);
      const [outcome] = await once(worker, "message");
      done(job, outcome);
    }
  };
  try {
    await Promise.all(workers.map(drain));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
