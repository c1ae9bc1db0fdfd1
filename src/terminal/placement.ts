import type { OptionSpec } from "../chat/protocol.js";
import { plainDigits, sameName } from "../screens/text.js";
import type { Word } from "./words.js";

export interface Placed {
  option: OptionSpec;
  text: string;
  /** The first of its words. */
  word: Word;
}

const NUMBER = /^[-+]?\d+(\.\d+)?$/;

function isFreeText({ type, choices }: OptionSpec): boolean {
  return type === "string" && !choices;
}

export function choiceOf({ choices }: OptionSpec, text: string): string | undefined {
  return choices?.find((choice) => sameName(choice, text));
}

function fits(option: OptionSpec, { text }: Word): boolean {
  if (option.choices) return choiceOf(option, text) !== undefined;
  return option.type !== "integer" || NUMBER.test(plainDigits(text));
}

/** Whether a word plainly belongs to a later option: the 2 in `buy iron sword 2`, the orc in `Old Tom orc`. */
function startsLater(word: Word, later: readonly OptionSpec[]): boolean {
  if (word.quoted || NUMBER.test(plainDigits(word.text))) return later.length > 0;
  return later.some((option) => choiceOf(option, word.text) !== undefined);
}

/** Named words go to their options and the rest fill the others in order. Free text may span several words. */
export function placeWords(
  options: readonly OptionSpec[],
  words: readonly Word[],
): { placed: Placed[]; spare: Word[] } {
  const placed: Placed[] = [];
  const unknown: Word[] = [];
  for (const word of words.filter(({ name }) => name)) {
    const option = options.find(({ name }) => name === word.name);
    if (option) placed.push({ option, text: word.text, word });
    else unknown.push(word);
  }
  const loose = words.filter(({ name }) => !name);
  const open = options.filter((option) => !placed.some((each) => each.option === option));
  for (const [index, option] of open.entries()) {
    const [word] = loose;
    if (!word || !(option.required || fits(option, word))) continue;
    const later = open.slice(index + 1);
    const count = isFreeText(option) && !word.quoted ? lengthOfText(loose, later) : 1;
    const text = loose
      .splice(0, count)
      .map((each) => each.text)
      .join(" ");
    placed.push({ option, text, word });
  }
  return { placed, spare: [...unknown, ...loose] };
}

function lengthOfText(loose: readonly Word[], later: readonly OptionSpec[]): number {
  const end = loose.findIndex((word, index) => index > 0 && startsLater(word, later));
  const owed = later.filter(({ required }) => required).length;
  return Math.max(1, Math.min(end < 0 ? loose.length : end, loose.length - owed));
}
