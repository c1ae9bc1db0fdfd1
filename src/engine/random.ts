import { createHash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export type Range = readonly [min: number, max: number];

/** One stream of chance. It advances `state` in place, so a stream kept in a save carries on where it stopped. */
export class Random {
  constructor(readonly state: number[]) {}

  /** Hashed, because seeds that are alike otherwise give first rolls that are alike. */
  static from(...seed: (string | number)[]): Random {
    const digest = createHash("sha256").update(seed.join("/")).digest();
    return new Random([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  }

  between(min: number, max: number): number {
    const generator = xoroshiro128plusFromState(this.state);
    const value = uniformInt(generator, min, max);
    this.state.splice(0, 4, ...generator.getState());
    return value;
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new RangeError("nothing to pick from");
    return choices[this.between(0, choices.length - 1)] as T;
  }

  /** Up to `count` different entries, in random order. */
  sample<T>(choices: readonly T[], count: number): T[] {
    const left = [...choices];
    return Array.from({ length: Math.min(count, left.length) }, () => {
      return left.splice(this.between(0, left.length - 1), 1)[0] as T;
    });
  }
}
