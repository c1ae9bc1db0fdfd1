/**
 * Lets a crowd through a few at a time, in order, one group in each pass of the event loop. Begun all at once, their
 * half-done work would outlive the young generation of the heap, where it is cheap to collect.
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
