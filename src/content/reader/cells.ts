/*
 * A CSV parser wants one separator and one kind of quote for a whole file. Here they change from line to line,
 * as when a spaced grid sits above a list from a spreadsheet and a phone has curled the quotes.
 */

/** The rarer a separator is in a name, the earlier it comes: `Bob, the Bold;3` splits at the semicolon. */
const SEPARATORS = ["\t", ";", ",", "|"];
const QUOTED_CELL = /(?<=^|[\t;,|]) *("(?:[^"]|"")*"|[“„][^“”]*[”“]|'[^'\t;,|]*') *(?=$|[\t;,|])/g;
/** The commas of a Japanese or Chinese keyboard count only before a number, as sentences are full of them. */
const WIDE_COMMA = /[、，]/;
const WIDE_LIST = /^[^\t;,|、，]+[、，]\s*\p{Nd}+\s*(?:$|[、，])/u;
const BETWEEN_LETTERS = /[\s,;|"'“”‘’[\]]+/;

/** Drops the spaces and empty cells that a spreadsheet or a table puts at both ends of a line. */
export function trimPadding(line: string): string {
  return line.replace(/^[ \t,;|]+|(?<![ \t,;|])[ \t,;|]+$/g, "");
}

/** A line's cells, trimmed and unquoted. */
export function splitCells(line: string): string[] {
  if (WIDE_LIST.test(line)) return cutLike(line, line.split(WIDE_COMMA));
  // Blanking quoted cells, and tabs that only align, leaves just the separators that count.
  const bare = line
    .replace(QUOTED_CELL, (cell) => "_".repeat(cell.length))
    .replace(/(?<=[,;|])\s+|(?<!\s)\s+(?=[,;|])/g, (gap) => " ".repeat(gap.length));
  const ways = SEPARATORS.filter((separator) => bare.includes(separator)).map((separator) =>
    cutLike(line, bare.split(separator)),
  );
  // The right separator is the one that sets the HP apart, and the others are part of the name.
  return ways.find((cells) => cells.slice(1).some((cell) => /^-?\d/.test(cell))) ?? ways[0] ?? cutLike(line, [bare]);
}

export function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell !== "");
}

function cutLike(line: string, pieces: string[]): string[] {
  let start = 0;
  return pieces.map(({ length }) => {
    const cell = line.slice(start, start + length);
    start += length + 1;
    return unquote(cell.trim()).replaceAll("\t", " ").trim();
  });
}

/** A grid row holds only single letters, so every kind of separator and quote is just a gap. */
export function splitWords(line: string): string[] {
  return filled(line.split(BETWEEN_LETTERS));
}

export function quote(cell: string): string {
  return `"${cell.replaceAll('"', '""')}"`;
}

export function unquote(cell: string): string {
  if (/^"(?:[^"]|"")*"$/.test(cell)) return cell.slice(1, -1).replaceAll('""', '"');
  return /^(?:[“„][^“”]*[”“]|'[^']*')$/.test(cell) ? cell.slice(1, -1) : cell;
}
