import { chunk } from "es-toolkit";
import { FLOOR_SIZE } from "../../engine/dungeon.js";
import type { Place, Problem } from "./problem.js";

export interface Row {
  line: number;
  letters: string[];
}

export interface Grid {
  /** The line of its first row. */
  line: number;
  rows: Row[];
}

export type Square = Place & { letter: string };

/** Past this, a row's length is the thing to fix, and its letters would only bury that. */
const COLUMNS_CHECKED = 2 * FLOOR_SIZE;

/** Divides rows that have only blank lines between them into grids. A wrong count of rows stays one grid. */
export function divideIntoGrids(rows: Row[]): Grid[] {
  const groups: Row[][] = [];
  for (const block of splitAtWideGaps(rows)) {
    const last = groups.at(-1);
    if (last && last.length + block.length <= FLOOR_SIZE) last.push(...block);
    else groups.push(block);
  }
  return groups
    .flatMap((group) => (group.length % FLOOR_SIZE === 0 ? chunk(group, FLOOR_SIZE) : [group]))
    .map((group) => ({ line: group[0]?.line ?? 1, rows: group }));
}

/** The narrowest gap is the one between rows, so that double-spaced text reads like single-spaced. */
function splitAtWideGaps(rows: Row[]): Row[][] {
  const gaps = rows.map((row, at) => row.line - (rows[at - 1]?.line ?? Number.NEGATIVE_INFINITY));
  const narrowest = gaps.reduce((a, b) => Math.min(a, b), Number.MAX_SAFE_INTEGER);
  const blocks: Row[][] = [];
  rows.forEach((row, at) => {
    if (gaps[at] === narrowest) blocks.at(-1)?.push(row);
    else blocks.push([row]);
  });
  return blocks;
}

/** The grid that a string of 25 letters draws, on lines 1 to 5. */
export function gridOf(letters: string): Grid {
  return { line: 1, rows: chunk([...letters], FLOOR_SIZE).map((row, at) => ({ line: at + 1, letters: row })) };
}

export function squaresOf(grid: Grid): Square[] {
  return grid.rows.flatMap(({ line, letters }) =>
    letters.map((letter, at) => ({ line, column: at + 1, letter: letter.toLowerCase() })),
  );
}

export function lettersOf(grid: Grid): string {
  return squaresOf(grid)
    .map(({ letter }) => letter)
    .join("");
}

export function isFiveByFive({ rows }: Grid): boolean {
  return rows.length === FLOOR_SIZE && rows.every(({ letters }) => letters.length === FLOOR_SIZE);
}

/** What is wrong with a grid's size and letters, whatever it is a map of. */
export function shapeProblems({ line, rows }: Grid, alphabet: string): Problem[] {
  const problems: Problem[] = [];
  if (rows.length !== FLOOR_SIZE) {
    problems.push({ kind: "rowCount", line, lastLine: rows.at(-1)?.line ?? line, count: rows.length });
  }
  for (const row of rows) {
    const count = row.letters.length;
    if (count !== FLOOR_SIZE) problems.push({ kind: "rowLength", line: row.line, count });
    row.letters.slice(0, COLUMNS_CHECKED).forEach((text, at) => {
      if ([...alphabet].includes(text.toLowerCase())) return;
      problems.push({ kind: "unknownLetter", line: row.line, column: at + 1, text, alphabet });
    });
  }
  return problems;
}
