import { setTimeout as sleep } from "node:timers/promises";
import { isSqliteBusy } from "./failures.js";

const LONGEST_PAUSE_MS = 200;

/** Waits for another process's lock without blocking this one. */
export async function retryWhileBusy<T>(patienceMs: number, attempt: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + patienceMs;
  for (let pause = 2; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (!isSqliteBusy(error) || performance.now() >= deadline) throw error;
      await sleep(pause * (0.5 + Math.random()));
    }
  }
}
