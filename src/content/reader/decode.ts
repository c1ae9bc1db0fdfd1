import { DUNGEON_LIMITS } from "./limits.js";
import type { Problem } from "./problem.js";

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
  const text = typeof input === "string" ? input : decode(input);
  if (text === null || text.includes("\0") || DOCUMENT.test(text)) return { problems: [{ kind: "notText" }] };

  const body = text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text;
  const lines = body.split(LINE_END);
  const controls = lines.join("").split(CONTROL).length - 1;
  // A stray control character is worth pointing at, but many of them mean binary data.
  if (controls > 2 && controls > body.length / 20) return { problems: [{ kind: "notText" }] };
  return { lines: lines.map(tidy) };
}

export function hasControlCharacter(line: string): boolean {
  return CONTROL.test(line);
}

/** A name as the reader would give it: one trimmed line with nothing invisible in it. */
export function cleanName(name: string): string {
  return tidy(name.replace(/[\p{Cc}\u2028\u2029]/gu, " ")).trim();
}

function tidy(line: string): string {
  return line
    .replace(INVISIBLE, "")
    .replace(/\p{Cs}/gu, "\ufffd")
    .replace(/\p{Zs}/gu, " ")
    .normalize("NFC");
}

function decode(bytes: Uint8Array): string | null {
  const utf16 = utf16Order(bytes);
  if (utf16) return decodeStrictly(utf16, bytes);
  return decodeStrictly("utf-8", bytes) ?? decodeMixed(bytes);
}

/** Without a byte-order mark, UTF-16 still shows by the zero that goes with each plain letter. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zeroShare = (parity: number) => bytes.filter((byte, at) => at % 2 === parity && !byte).length / bytes.length;
  if (zeroShare(1) > 0.3) return "utf-16le";
  return zeroShare(0) > 0.3 ? "utf-16be" : null;
}

/** Goes line by line, so that one Windows-1252 line added to a UTF-8 file garbles no other name. */
function decodeMixed(bytes: Uint8Array): string {
  const windows = new TextDecoder("windows-1252");
  return (
    Buffer.from(bytes)
      .toString("latin1")
      .split(/(?<=[\r\n])/)
      .map((line) => Buffer.from(line, "latin1"))
      // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1, and loses ’, œ and €.
      .map((line) => decodeStrictly("utf-8", line) ?? windows.decode(line, { stream: true }))
      .join("")
  );
}

function decodeStrictly(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
