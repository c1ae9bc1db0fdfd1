/**
 * Lets a crowd through a few at a time, in order, one group in each pass of the event loop. Between groups, answers
 * leave and deferrals fall due; begun all at once, a crowd would keep every one of them waiting.
 */
export class Turnstile {
  readonly #waiting: (() => void)[] = [];
  #passed = 0;

  constructor(private readonly groupSize: number) {}

  async pass(): Promise<void> {
    if (this.#passed >= this.groupSize) return new Promise((resolve) => this.#waiting.push(resolve));
    if (this.#passed++ === 0) setImmediate(() => this.#nextGroup());
  }

  #nextGroup(): void {
    const group = this.#waiting.splice(0, this.groupSize);
    this.#passed = group.length;
    if (group.length > 0) setImmediate(() => this.#nextGroup());
    for (const admit of group) admit();
  }
}
