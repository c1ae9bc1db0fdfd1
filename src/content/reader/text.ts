import { createRequire } from "node:module";
import iconv from "iconv-lite";
import type * as Jschardet from "jschardet";

const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

const LETTER = "e".charCodeAt(0);

let detector: typeof Jschardet | undefined;

/** Left out of the module cache, so that it can be unloaded. */
function loadDetector(): typeof Jschardet {
  const require = createRequire(import.meta.url);
  const loaded = require("jschardet");
  delete require.cache[require.resolve("jschardet")];
  return loaded;
}

/** The detector's tables take 25 MB. After its start, a bot needs them only if somebody uploads a file. */
export function unloadDetector(): void {
  detector = undefined;
}

/** A file's text, or null if it isn't text. */
export function textOf(bytes: Uint8Array): string | null {
  detector ??= loadDetector();
  // The detector takes text that begins "BM" or "OTTO" for a bitmap or a font. Which letters they are says nothing of the encoding.
  const sample = bytes.map((byte) => (/[a-z]/i.test(String.fromCharCode(byte)) ? LETTER : byte));
  const { encoding } = detector.detect(sample, { detectEncodings: ENCODINGS });
  return encoding && iconv.decode(bytes, encoding.replace(/-sig$/i, ""));
}
