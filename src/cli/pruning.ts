import type { Log } from "../chat/protocol.js";

export const PRUNE_INTERVAL_MS = 60 * 60_000;

/** Prunes now and every hour. Gives a function that ends this; closing the store cuts short a pruning under way. */
export function keepPruned(store: { prune(now: number): Promise<unknown> }, log: Log): () => void {
  const prune = async (): Promise<void> => {
    try {
      log.debug({ pruned: await store.prune(Date.now()) }, "Pruned old data");
    } catch (err) {
      log.warn({ err }, "Could not prune old data; trying again in an hour");
    }
  };
  void prune();
  const timer = setInterval(prune, PRUNE_INTERVAL_MS);
  return () => clearInterval(timer);
}
