import { orThrow } from "../../../engine/or-throw.js";

/** The `cmap` subtable that lists all of Unicode as runs of code points. */
const SEGMENTED_COVERAGE = 12;

function offsets(first: number, count: number, size: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index * size);
}

/** Reads which code points a TrueType font has glyphs for. Canvas can't say: it draws a box, or borrows a host's font. */
export function glyphCoverage(font: Buffer): (codePoint: number) => boolean {
  const entry = offsets(12, font.readUInt16BE(4), 16).find((at) => font.toString("latin1", at, at + 4) === "cmap");
  const cmap = font.readUInt32BE(orThrow(entry, "cmap table") + 8);
  const subtables = offsets(cmap + 4, font.readUInt16BE(cmap + 2), 8).map((at) => cmap + font.readUInt32BE(at + 4));
  const subtable = orThrow(
    subtables.find((at) => font.readUInt16BE(at) === SEGMENTED_COVERAGE),
    "Unicode cmap",
  );
  const runs = offsets(subtable + 16, font.readUInt32BE(subtable + 12), 12).map((at) => ({
    first: font.readUInt32BE(at),
    last: font.readUInt32BE(at + 4),
  }));
  return (codePoint) => runs.some(({ first, last }) => first <= codePoint && codePoint <= last);
}
