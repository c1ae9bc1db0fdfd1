/** A quickest delivery slower than this, or quicker than no time, means that the clocks disagree. */
const PLAUSIBLE_DELIVERY_MS = 500;
/** Clocks get corrected, so what was learnt about them expires. */
const MEMORY_MS = 10 * 60_000;
const DISCORD_EPOCH = 1_420_070_400_000;
const TIMESTAMP_UNIT = 2 ** 22;

/** Tells how long an interaction spent on the way here, allowing for a clock that differs from Discord's. */
export class DeliveryClock {
  #quickest = Number.POSITIVE_INFINITY;
  #quickestAt = 0;

  ageOf(interactionId: string, now: number): number {
    const age = now - DISCORD_EPOCH - Math.floor(Number(interactionId) / TIMESTAMP_UNIT);
    if (age <= this.#quickest || now - this.#quickestAt > MEMORY_MS) {
      this.#quickest = age;
      this.#quickestAt = now;
    }
    const clocksAgree = this.#quickest >= 0 && this.#quickest <= PLAUSIBLE_DELIVERY_MS;
    return clocksAgree ? age : age - this.#quickest;
  }
}
