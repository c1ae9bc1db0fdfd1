/** How much faster than Discord's our clock may run, as when it is being eased toward the right time. */
const MOST_DRIFT = 0.01;
const TIMESTAMP_UNIT = 2 ** 22;

/**
 * Tells how much longer an interaction took to come than the quickest of late. It reads only a monotonic clock, so
 * it doesn't matter what time the host thinks it is.
 */
export class DeliveryClock {
  #quickest = Number.POSITIVE_INFINITY;
  #lastAt = 0;

  /** `now` is by `performance.now()`. */
  ageOf(interactionId: string, now: number): number {
    const trip = now - Math.floor(Number(interactionId) / TIMESTAMP_UNIT);
    this.#quickest = Math.min(trip, this.#quickest + (now - this.#lastAt) * MOST_DRIFT);
    this.#lastAt = now;
    return trip - this.#quickest;
  }

  /** For when Discord takes an answer that this clock said was too late. */
  reset(): void {
    this.#quickest = Number.POSITIVE_INFINITY;
  }
}
