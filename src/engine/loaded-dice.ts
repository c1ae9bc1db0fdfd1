import { Random } from "./random.js";

/** With more ways than this for the dice to fall, each die shows only its lowest and highest face. */
const FEW_ENOUGH = 81;
/** The limit on what one forecast may cost. */
const MOST_TRIES = 256;

/** Dice that fall as they are told, and note how else they could have. They tell nothing of the real ones. */
class LoadedDice extends Random {
  /** How many faces each die thrown so far has. */
  readonly sides: number[] = [];

  constructor(
    private readonly faces: readonly number[],
    private readonly endsOnly: boolean,
  ) {
    super([]);
  }

  override between(min: number, max: number): number {
    if (min === max) return min;
    if (this.endsOnly) return this.#throw(2) ? max : min;
    return min + this.#throw(max - min + 1);
  }

  override chance(percent: number): boolean {
    return percent >= 100 || (percent >= 1 && this.#throw(2) === 1);
  }

  override pick<T>(choices: readonly T[]): T {
    return choices[this.#throw(choices.length)] as T;
  }

  /** The next way for the dice to fall, counting like an odometer; null after the last. */
  get next(): number[] | null {
    const faces = this.sides.map((_, die) => this.faces[die] ?? 0);
    const die = faces.findLastIndex((face, place) => face + 1 < (this.sides[place] ?? 0));
    return die < 0 ? null : [...faces.slice(0, die), (faces[die] ?? 0) + 1];
  }

  #throw(sides: number): number {
    return this.faces[this.sides.push(sides) - 1] ?? 0;
  }
}

/** Plays something once for each way that its dice can fall. */
export function everyRoll<T>(play: (dice: Random) => T, endsOnly = false): { results: T[]; complete: boolean } {
  const results: T[] = [];
  let faces: number[] | null = [];
  while (faces && results.length < MOST_TRIES) {
    const dice: LoadedDice = new LoadedDice(faces, endsOnly);
    results.push(play(dice));
    if (!endsOnly && dice.sides.reduce((ways, sides) => ways * sides, 1) > FEW_ENOUGH) return everyRoll(play, true);
    faces = dice.next;
  }
  return { results, complete: faces === null };
}
