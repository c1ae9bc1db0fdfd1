import { fitsIn, nearestName } from "../../engine/names.js";
import { DUNGEON_LIMITS } from "./limits.js";
import type { PartKind, Problem, Unused } from "./problem.js";

/** The game's own parts, by the names that an author calls them. */
export interface Parts {
  find(kind: PartKind, name: string): string | undefined;
  names(kind: PartKind): string[];
}

type Value = { line: number; column?: number; text: string };

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no v flag
const ONE_EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");
/** Pictures added since Emoji 15. One that Discord doesn't know yet would make it refuse a whole board. */
const TOO_NEW = /[\u{1f6d8}\u{1fa89}-\u{1fa8f}\u{1fabe}\u{1fac6}-\u{1facd}\u{1fadc}-\u{1fadf}\u{1fae9}-\u{1faef}]/u;

/** Looking for what was meant is costly, and only this many problems are shown at once. */
const PROBLEMS_GUESSED = 12;

/** Keyboards differ on whether a picture such as 🕷 is followed by the mark that makes it an emoji. */
export function emojiOf(text: string): string | undefined {
  return [text, `${text}\ufe0f`, text.replaceAll("\ufe0f", "")].find((form) => ONE_EMOJI.test(form));
}

/** Checks the values of one file, and gathers what is wrong with them or not used. */
export class Checker {
  readonly #said = new Set<string>();

  constructor(
    readonly problems: Problem[],
    readonly unused: Unused[],
    private readonly parts: Parts | undefined,
  ) {}

  fault(problem: Problem): [] {
    this.problems.push(problem);
    return [];
  }

  /** For a fault of a whole column, which every line of a list would repeat. */
  once(problem: Problem): [] {
    return this.#isNew(problem.kind, problem.column) ? this.fault(problem) : [];
  }

  skipColumn(line: number, column: number, text: string): void {
    if (this.#isNew(line, column)) this.unused.push({ kind: "column", line, column, text });
  }

  #isNew(...what: unknown[]): boolean {
    const known = this.#said.has(what.join());
    this.#said.add(what.join());
    return !known;
  }

  name(value: Value): void {
    if (!fitsIn(value.text, DUNGEON_LIMITS.enemyNameLength)) this.fault({ kind: "enemyNameTooLong", ...value });
  }

  emoji(value: Value): { emoji?: string } {
    const emoji = emojiOf(value.text);
    if (emoji && !TOO_NEW.test(emoji)) return { emoji };
    if (value.text !== "") this.fault({ kind: "badEmoji", ...value });
    return {};
  }

  /** `own` are the author's names that would also have done. */
  part(part: PartKind, value: Value, own: string[] = []): string {
    const id = this.parts?.find(part, value.text);
    if (id) return id;
    const known = this.problems.length < PROBLEMS_GUESSED ? [...own, ...(this.parts?.names(part) ?? [])] : [];
    this.fault({ kind: "unknownPart", part, ...value, guess: nearestName(value.text, known) });
    return "";
  }
}
