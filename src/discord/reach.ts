import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "../chat/protocol.js";

/** Refused requests prolong a ban, so during one they go singly, this far apart. */
const PROBE_MS = 1000;
/** A ban may be lifted early, so one request in this time tries it. */
const LONGEST_SILENCE_MS = 60_000;
/** A ban shorter than this fits inside one answer's retries, and is no outage. */
const LONG_BAN_MS = 3000;
const LOSSES_IN_AN_OUTAGE = 3;
/** Only an answer can show that an outage is over. With nobody playing, it is reported for this long. */
const REPORTED_MS = 60_000;

/** Whether answers are getting through to Discord, and when the next may be sent. Times are by `performance.now()`. */
export class Reach {
  #losses = 0;
  #down = false;
  #banned = false;
  #silentUntil = 0;
  #reportedUntil = 0;

  constructor(private readonly log: Log) {}

  /** The next answer may well not arrive. */
  get doubtful(): boolean {
    return this.#banned || this.#losses > 0;
  }

  get down(): boolean {
    return this.#down;
  }

  get healthy(): boolean {
    return !this.#down || performance.now() > this.#reportedUntil;
  }

  /** Waits until a request may go. False if that would be after `deadline`. */
  async clearance(deadline: number): Promise<boolean> {
    while (performance.now() < this.#silentUntil) {
      if (this.#silentUntil > deadline) return false;
      await sleep(this.#silentUntil - performance.now());
    }
    if (this.#banned && this.#down) this.#silentUntil = performance.now() + PROBE_MS;
    return true;
  }

  /** Discord itself answered a request, if only to refuse what it held. */
  heard(): void {
    if (this.#down) this.log.info({}, "Answers reach Discord again");
    this.#losses = 0;
    this.#down = false;
    this.#banned = false;
    this.#silentUntil = 0;
  }

  /** A 429 that holds for every route. `waitMs` is 0 if it gave no time. */
  banned(waitMs: number): void {
    this.#banned = true;
    this.#silentUntil = Math.max(this.#silentUntil, performance.now() + Math.min(waitMs, LONGEST_SILENCE_MS));
    if (waitMs > LONG_BAN_MS) this.#goDown(`rate limited for ${Math.ceil(waitMs / 1000)} seconds`, waitMs);
  }

  /** An answer was given up, after all its tries. */
  lost(reason: string): void {
    if (++this.#losses >= LOSSES_IN_AN_OUTAGE || this.#banned) this.#goDown(reason, 0);
  }

  #goDown(reason: string, forMs: number): void {
    if (!this.#down) this.log.warn({ reason }, "Answers are not reaching Discord; no turn is taken until they do");
    this.#down = true;
    this.#reportedUntil = Math.max(this.#reportedUntil, performance.now() + forMs + REPORTED_MS);
  }
}
