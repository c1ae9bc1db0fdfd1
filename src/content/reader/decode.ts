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

/** Turns a file into tidy lines, whatever its encoding and line ends. A line that can't be read is left blank. */
export function decodeLines(input: Uint8Array | string): { lines: string[]; problems: Problem[] } {
  if (Buffer.byteLength(input) > DUNGEON_LIMITS.bytes) return { lines: [], problems: [{ kind: "tooLarge" }] };
  const text = typeof input === "string" ? input : textOf(input);
  const lines = (text?.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : (text ?? "")).split(LINE_END);
  // A stray control character is worth pointing at, but many of them mean binary data.
  const binary = lines.join("").split(CONTROL).length - 1 > Math.max(2, (text ?? "").length / 20);
  if (text === null || binary || text.includes("\0") || DOCUMENT.test(text))
    return { lines: [], problems: [{ kind: "notText" }] };
  const content = lines.map((line) => trimPadding(line).replace(/^\/\/.*/, ""));
  if (content.filter(Boolean).length > MAX_FILLED_LINES) return { lines: [], problems: [{ kind: "tooManyLines" }] };

  const problems: Problem[] = [];
  // Ordering a run of combining marks takes the square of its length, so a line is measured before it is tidied.
  const readable = lines.map((line, at) => {
    const tooLong = (content[at] ?? "").length > MAX_LINE_LENGTH;
    if (!tooLong && !CONTROL.test(line)) return content[at] ? tidy(line) : "";
    problems.push({ kind: tooLong ? "lineTooLong" : "controlCharacter", line: at + 1 });
    return "";
  });
  return { lines: readable, problems };
}

/** A name as the reader would give it: one trimmed line with nothing invisible in it. */
export function cleanName(name: string): string {
  return tidy(name.replace(/[\p{Cc}\u2028\u2029]/gu, " ")).trim();
}

function tidy(line: string): string {
  const visible = line.replace(INVISIBLE, "").replace(/\p{Cs}/gu, "\ufffd");
  return visible.replace(/\p{Zs}/gu, " ").normalize("NFC");
}
