import { minBy } from "es-toolkit";
import { unisolated } from "../../text.js";
import type { Easel, Type } from "./easel.js";
import type { Font } from "./fonts.js";
import { fontFor } from "./legibility.js";

/** Text that a player wrote, set so that it is known to be legible and to fit. */
export interface Lettering {
  lines: string[];
  size: number;
  font: Font;
}

export interface Space {
  width: number;
  /** The largest sizes on one line and on two. */
  single: number;
  double: number;
}

const SMALLEST = 19;
const LEADING = 1.15;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}]/u;
const GRAPHEMES = new Intl.Segmenter("en", { granularity: "grapheme" });

function cutsAt(text: string, places: readonly number[]): string[][] {
  return places.filter((at) => at > 0).map((at) => [text.slice(0, at).trim(), text.slice(at).trim()]);
}

/** Null if `typed` can't be drawn properly, or only too small to read. */
export function letter(easel: Easel, typed: string, space: Space): Lettering | null {
  const text = unisolated(typed).normalize("NFC").replace(/\s+/g, " ");
  const font = fontFor(text);
  if (!font) return null;

  const widest = (lines: string[]): number => Math.max(...lines.map((line) => easel.measure(line, 100, font))) / 100;
  const set = (lines: string[] | undefined, largest: number): Lettering | null => {
    const size = lines ? Math.min(largest, Math.floor(space.width / widest(lines))) : 0;
    return lines && size >= SMALLEST ? { lines, size, font } : null;
  };
  const whole = set([text], space.single);
  if (whole && whole.size >= space.double * 0.9) return whole;

  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  // A cut inside a word would change the shapes of joined letters.
  const letters = RIGHT_TO_LEFT.test(text) ? [] : [...GRAPHEMES.segment(text)].map(({ index }) => index);
  const byWords = set(minBy(cutsAt(text, spaces), widest), space.double);
  if (byWords && byWords.size > (whole?.size ?? 0)) return byWords;
  if (whole && whole.size >= space.double * 0.7) return whole;
  return set(minBy(cutsAt(text, letters), widest), space.double) ?? whole;
}

export function inscribe(
  easel: Easel,
  { lines, size, font }: Lettering,
  x: number,
  y: number,
  look: Pick<Type, "colour" | "align">,
): void {
  for (const [index, line] of lines.entries()) {
    easel.text(line, x, y + (index - (lines.length - 1) / 2) * size * LEADING, { ...look, size, font });
  }
}
