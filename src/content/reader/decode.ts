import { trimPadding } from "./cells.js";
import { DUNGEON_LIMITS, MAX_FILLED_LINES, MAX_LINE_LENGTH } from "./limits.js";
import type { Problem } from "./problem.js";
import { textOf } from "./text.js";

const LINE_END = /\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]/;
const CONTROL = /[^\P{Cc}\t]/u;
/** Byte-order marks, soft hyphens, zero-width spaces and direction marks. Joiners stay, as emoji need them. */
const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
/** Documents that are written in printable characters, yet aren't plain text. */
const DOCUMENT = /^(?:\{\\rtf|%PDF-)/;
const DOS_END_OF_FILE = "\u001a";

/** Turns a file into tidy lines, whatever its encoding and line ends. */
export function decodeLines(input: Uint8Array | string): { lines: string[] } | { problems: Problem[] } {
  if (Buffer.byteLength(input) > DUNGEON_LIMITS.bytes) return { problems: [{ kind: "tooLarge" }] };
  const text = typeof input === "string" ? input : textOf(input);
  if (text === null || text.includes("\0") || DOCUMENT.test(text)) return { problems: [{ kind: "notText" }] };

  const body = text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text;
  const lines = body.split(LINE_END);
  const controls = lines.join("").split(CONTROL).length - 1;
  // A stray control character is worth pointing at, but many of them mean binary data.
  if (controls > 2 && controls > body.length / 20) return { problems: [{ kind: "notText" }] };
  if (lines.filter(isFilled).length > MAX_FILLED_LINES) return { problems: [{ kind: "tooManyLines" }] };
  return { lines: lines.map(tidy) };
}

function isFilled(line: string): boolean {
  const text = trimPadding(line);
  return text !== "" && !text.startsWith("//");
}

export function hasControlCharacter(line: string): boolean {
  return CONTROL.test(line);
}

/** A name as the reader would give it: one trimmed line with nothing invisible in it. */
export function cleanName(name: string): string {
  return tidy(name.replace(/[\p{Cc}\u2028\u2029]/gu, " ")).trim();
}

function tidy(line: string): string {
  const plain = line
    .replace(INVISIBLE, "")
    .replace(/\p{Cs}/gu, "\ufffd")
    .replace(/\p{Zs}/gu, " ");
  // Ordering a run of combining marks takes the square of its length, and a line this long is never read.
  return trimPadding(plain).length > MAX_LINE_LENGTH ? plain : plain.normalize("NFC");
}
