import { type Font, SANS, SERIF } from "./fonts.js";

/** The fonts have outlines for some emoji, but not in colour or joined up, and so not as they were typed. */
const EMOJI = /\p{Emoji_Presentation}|\p{Variation_Selector}|\p{Enclosing_Mark}/u;
/** Private-use glyphs mean something else in every font. */
const PRIVATE = /[\p{Co}\ufffc\ufffd]/u;
/** Marks with no letter under them, or piled up, are drawn over each other. */
const STRAY_MARKS = /(?:^|[^\p{L}\p{M}])\p{M}|\p{M}{3}|[\u0300-\u036f]{2}/u;
/** These steer the layout of a line, and need no glyph. */
const ISOLATES = /[\u2068\u2069]/g;

/** The font that draws all of `text` as it was typed, if there is one. Expects composed (NFC) text. */
export function fontFor(text: string): Font | undefined {
  const shown = text.replace(ISOLATES, "");
  if ([EMOJI, PRIVATE, STRAY_MARKS].some((pattern) => pattern.test(shown))) return undefined;
  return [SERIF, SANS].find((font) => [...shown].every((character) => font.covers(character.codePointAt(0) ?? 0)));
}
