import { StoreUnavailable } from "../game/store.js";

interface Waiter {
  resolve(): void;
  reject(outage: StoreUnavailable): void;
}

/**
 * Holds work back until a connection is free. The pool's own queue counts that wait against its time limit for
 * connecting, and so takes a crowd for an outage.
 */
export class ConnectionQueue {
  readonly #waiting: Waiter[] = [];
  #free: number;
  #successes = 0;

  constructor(connections: number) {
    this.#free = connections;
  }

  async run<T>(work: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((resolve, reject) => this.#waiting.push({ resolve, reject }));
    const successesBefore = this.#successes;
    try {
      const result = await work();
      this.#successes++;
      return result;
    } catch (error) {
      // Nothing got through meanwhile, so those waiting would only time out in their turn, a few at a time.
      if (error instanceof StoreUnavailable && this.#successes === successesBefore)
        for (const { reject } of this.#waiting.splice(0)) reject(error);
      throw error;
    } finally {
      const next = this.#waiting.shift();
      if (next) next.resolve();
      else this.#free++;
    }
  }
}
