import { memoize } from "es-toolkit";
import { BORROWING, type Font, SANS, SERIF } from "./fonts.js";

/** The fonts have outlines for some emoji, but not in colour or joined up, and so not as they were typed. */
const EMOJI = /\p{Emoji_Presentation}|\p{Variation_Selector}|\p{Enclosing_Mark}/u;
/** Private-use glyphs differ from font to font; the others are placeholders and a blank. */
const MEANINGLESS = /[\p{Co}\ufffc\ufffd\u2800]/u;
/** A mark that is alone, on a capital or in a pile is drawn over what is next to it. */
const STRAY_MARKS = /(?:^|\p{Lu}|[^\p{L}\p{M}])\p{M}|\p{M}{4}|[\u0300-\u036f]{2}/u;

/** The font that draws all of `text` as it was typed, if there is one. Expects composed (NFC) text. */
export function fontFor(text: string): Font | undefined {
  if ([EMOJI, MEANINGLESS, STRAY_MARKS].some((pattern) => pattern.test(text))) return undefined;
  return [SERIF, SANS, BORROWING].find((font) =>
    [...text].every((character) => font.covers(character.codePointAt(0) ?? 0)),
  );
}

/** Finding out takes a drawing, and a language has only so many letters. */
const hasLetter = memoize((letter: string) => BORROWING.covers(letter.codePointAt(0) ?? 0));

/** Whether our fonts and the host's have the letters of a translation. */
export function hasFontFor(text: string): boolean {
  return text.match(/\p{L}/gu)?.every(hasLetter) ?? true;
}
