import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { glyphCoverage } from "./glyph-coverage.js";

export interface Font {
  family: string;
  covers(codePoint: number): boolean;
}

/** The family is a name of our own, so that a host's copy of the font is never picked instead. */
function register(file: string, family: string): Font {
  const path = createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`);
  if (!GlobalFonts.registerFromPath(path, family)) throw new Error(`can't load the font ${path}`);
  return { family, covers: glyphCoverage(readFileSync(path)) };
}

export const SERIF = register("DejaVuSerifCondensed-Bold", "MirekeepSerif");
/** Covers more scripts than the serif, Arabic and Hebrew among them. */
export const SANS = register("DejaVuSansCondensed-Bold", "MirekeepSans");

/** As canvas takes it. Left to choose, it would draw the ideographs that Japanese shares with Chinese the Chinese way. */
export function fontOfSize(size: number, { family }: Font): string {
  return `${size}px ${family}, "Noto Sans CJK JP"`;
}

const PROOF_SIZE = 24;
const WRITING = /[\p{L}\p{M}\p{N}\p{P}]/u;
/** Unicode will never assign it, so it shows what is drawn for a character that no font has. */
const NONCHARACTER = "\u{10ffff}";

function proof(character: string): Buffer {
  const canvas = createCanvas(2 * PROOF_SIZE, 2 * PROOF_SIZE);
  const context = canvas.getContext("2d");
  context.font = fontOfSize(PROOF_SIZE, SANS);
  context.fillText(character, PROOF_SIZE / 2, 1.5 * PROOF_SIZE);
  return Buffer.from(canvas.data());
}

/** The sans, with the letters that canvas borrows from the host's fonts: Japanese, Korean or Hindi, if it has them. */
export const BORROWING: Font = {
  family: SANS.family,
  covers(codePoint) {
    const character = String.fromCodePoint(codePoint);
    return SANS.covers(codePoint) || (WRITING.test(character) && !proof(character).equals(proof(NONCHARACTER)));
  },
};
