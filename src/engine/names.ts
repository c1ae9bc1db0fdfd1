import { deburr, maxBy } from "es-toolkit";

/** The one rule for text that people type: when two names are the same, and how long a name is. */

const GRAPHEMES = new Intl.Segmenter("en", { granularity: "grapheme" });
const DIGIT = /\p{Nd}/u;

/** A letter can carry any number of marks, so a limit on letters is also one on bytes: this many for each. */
export const BYTES_PER_LETTER = 6;

/**
 * Marks that people leave out: accents in Latin and Greek, the dots of ё, and the vowels of Arabic and Hebrew. Other
 * scripts' marks make different letters, as in が and か, or कम and काम.
 */
const OPTIONAL_MARKS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}е])\p{M}+|\u0640/gu;

/** Unicode keeps each script's ten digits together and in order. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** The same text with the digits of any keyboard as 0 to 9. */
export function plainDigits(text: string): string {
  return text.replace(/[^\P{Nd}0-9]/gu, digitValue);
}

/** A Japanese keyboard shows hiragana until a word is converted. Unicode keeps the two sets in step. */
function katakanaOf(hiragana: string): string {
  return String.fromCharCode(hiragana.charCodeAt(0) + 0x60);
}

/** Names are the same if their keys are: whatever their case, accents, width, kana, spacing, quotes, dashes and digits. */
export function nameKey(name: string): string {
  const key = plainDigits(name.replace(/[‘’‚‛ʼ`´′]/g, "'").normalize("NFKD"))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    // By way of capitals, ß meets ss and ı meets i.
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(OPTIONAL_MARKS, "")
    .replace(/\p{sc=Latin}+/gu, deburr)
    .replaceAll("ς", "σ")
    .replace(/[ぁ-ゖ]/g, katakanaOf)
    .replace(/[“”„‟«»]/g, '"')
    .replace(/[\p{Pd}−]/gu, "-");
  return key.replace(/\s+/g, " ").trim().normalize("NFC");
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** As people see them: a flag is one, and so is a letter with its accents. */
export function letters(text: string): string[] {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

/** As many whole letters as a limit of `most` allows. */
export function firstLetters(text: string, most: number): string {
  let [count, bytes] = [0, 0];
  for (const { segment, index } of GRAPHEMES.segment(text)) {
    bytes += Buffer.byteLength(segment);
    if (++count > most || bytes > most * BYTES_PER_LETTER) return text.slice(0, index);
  }
  return text;
}

export function fitsIn(text: string, most: number): boolean {
  return text.length <= most || firstLetters(text, most) === text;
}

/** With an ellipsis if it had to be cut. */
export function shortened(text: string, most: number): string {
  return fitsIn(text, most) ? text : `${firstLetters(text, most).trimEnd()}…`;
}

function pairsOf(name: string): Set<string> {
  const padded = [...` ${nameKey(name)} `];
  return new Set(padded.slice(1).map((letter, at) => padded[at] + letter));
}

/** The known name that a mistyped or partial one was most likely meant for, by the pairs of letters that they share. */
export function nearestName(typed: string, known: readonly string[]): string | undefined {
  const wanted = pairsOf(typed);
  const scored = known.map((name) => {
    const pairs = pairsOf(name);
    return { name, score: (2 * [...pairs].filter((pair) => wanted.has(pair)).length) / (pairs.size + wanted.size) };
  });
  return maxBy(
    scored.filter(({ score }) => score >= 0.45),
    ({ score }) => score,
  )?.name;
}
