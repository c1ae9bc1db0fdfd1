/**
 * Lets a crowd through a few at a time, one group in each pass of the event loop, so that answers leave and deferrals
 * fall due in between. Each server has a line, and the lines take turns: a crowd in one doesn't hold up the rest.
 */
export class Turnstile {
  /** In the order in which they are next served. */
  readonly #lines = new Map<string, (() => void)[]>();
  #passed = 0;

  constructor(private readonly groupSize: number) {}

  async pass(line: string): Promise<void> {
    if (this.#passed < this.groupSize) {
      if (this.#passed++ === 0) setImmediate(() => this.#nextGroup());
      return;
    }
    const waiting = this.#lines.get(line) ?? [];
    this.#lines.set(line, waiting);
    return new Promise((resolve) => waiting.push(resolve));
  }

  #nextGroup(): void {
    this.#passed = 0;
    for (const [line, waiting] of this.#lines) {
      waiting.shift()?.();
      // Set anew, the line goes to the back, where this loop will meet it again.
      this.#lines.delete(line);
      if (waiting.length > 0) this.#lines.set(line, waiting);
      if (++this.#passed === this.groupSize) break;
    }
    if (this.#passed > 0) setImmediate(() => this.#nextGroup());
  }
}
