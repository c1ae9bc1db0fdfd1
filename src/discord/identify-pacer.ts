import { setTimeout as sleep } from "node:timers/promises";
import type { IIdentifyThrottler } from "discord.js";

/** The longest back-off, for each shard. At that pace the whole bot stays under Discord's 1,000 identifies a day. */
const BACK_OFF_MS_A_SHARD = 2 * 60_000;

export interface Pacing {
  /** Over all processes. */
  shardCount: number;
  /** Whether other processes run some of them. */
  shared: boolean;
  /** How many may identify together, as Discord says. */
  concurrency: number;
  intervalMs: number;
}

/**
 * Says when a shard may identify. discord.js's own throttler knows only its process, never backs off, and sleeps on
 * after its socket has closed, whereupon the identify throws where nothing can catch it.
 */
export class IdentifyPacer implements IIdentifyThrottler {
  /** By shard: its last identify, and how long after it the next must come. */
  readonly #last = new Map<number, { at: number; gapMs: number }>();
  /** By Discord's bucket. */
  readonly #freeAt = new Map<number, number>();

  constructor(private readonly pacing: Pacing) {}

  async waitForIdentify(shard: number, signal: AbortSignal): Promise<void> {
    const { shardCount, shared, concurrency, intervalMs } = this.pacing;
    const last = this.#last.get(shard);
    await waitUntil(last ? last.at + last.gapMs : 0, signal);
    if (shared && shardCount > concurrency) await sleep(this.#untilTurnOf(shard), undefined, { signal });
    else await this.#takeBucket(shard % concurrency, signal);

    const at = performance.now();
    const longest = BACK_OFF_MS_A_SHARD * shardCount;
    const repeated = last && at - last.at < 2 * longest;
    this.#last.set(shard, { at, gapMs: repeated ? Math.min(2 * last.gapMs, longest) : intervalMs });
  }

  /** Processes share nothing but the time of day, so that is cut into turns which the shards take in order. */
  #untilTurnOf(shard: number): number {
    const { shardCount, concurrency, intervalMs } = this.pacing;
    const cycleMs = Math.ceil(shardCount / concurrency) * intervalMs;
    const turnAt = Math.floor(shard / concurrency) * intervalMs;
    return (turnAt + cycleMs - (Date.now() % cycleMs)) % cycleMs;
  }

  async #takeBucket(bucket: number, signal: AbortSignal): Promise<void> {
    const freeAt = (): number => this.#freeAt.get(bucket) ?? 0;
    // Another shard may have taken it during the wait.
    while (freeAt() > performance.now()) await waitUntil(freeAt(), signal);
    this.#freeAt.set(bucket, performance.now() + this.pacing.intervalMs);
  }
}

function waitUntil(time: number, signal: AbortSignal): Promise<void> {
  return sleep(Math.max(0, time - performance.now()), undefined, { signal });
}
