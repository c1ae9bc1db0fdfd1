import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";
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
