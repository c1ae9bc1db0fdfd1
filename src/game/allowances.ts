import { createHmac } from "node:crypto";
import type { Actor, Services } from "./services.js";

/** How many may come at once, and how long each takes to be earned back. */
export const PACES = {
  post: { burst: 6, everyMs: 20_000 },
  /** A post that notifies somebody. */
  ping: { burst: 5, everyMs: 60_000 },
  /** A party's new board, after a move that couldn't update the old one. Nobody types commands this fast for long. */
  move: { burst: 30, everyMs: 2000 },
} as const;

export type Pace = keyof typeof PACES;

const ONCE_MS = 7 * 86_400_000;

/** How much of a channel one person may take. It is counted in the database, so every process agrees. */
export class Allowances {
  #secret: string | undefined;

  constructor(private readonly services: Services) {}

  /** False if they have none left. */
  spend(actor: Actor, pace: Pace): Promise<boolean> {
    const { burst, everyMs } = PACES[pace];
    return this.#spend([pace, actor.id], everyMs, burst * everyMs);
  }

  /** True for the first caller in a week. */
  once(...occasion: (string | number)[]): Promise<boolean> {
    return this.#spend(occasion, ONCE_MS, ONCE_MS);
  }

  /** The key names nobody, so it is no personal data, and deleting one's data doesn't refill it. */
  async #spend(subject: readonly (string | number)[], cost: number, limit: number): Promise<boolean> {
    const { store, now } = this.services;
    this.#secret ??= await store.secret("allowances");
    return store.spend(
      createHmac("sha256", this.#secret).update(subject.join(" ")).digest("base64url"),
      now(),
      cost,
      limit,
    );
  }
}
