import { classifyLine, type Line, type Prose } from "./classify-line.js";
import { decodeLines } from "./decode.js";
import { divideIntoGrids, type Grid, type Row } from "./grids.js";
import { DUNGEON_LIMITS } from "./limits.js";
import type { Problem } from "./problem.js";
import { settleRows } from "./settle-rows.js";

export interface EnemyLine {
  line: number;
  cells: string[];
}

/** A file sorted into its parts, which are yet to be checked. */
export interface Outline {
  name: string | null;
  grids: Grid[];
  enemies: EnemyLine[];
  problems: Problem[];
}

const ENDS_IN_HP = /^\D*\b\d{1,3}(?: [a-z]+)?$/i;
const NAMES_A_LIST = /\b(?:enem(?:y|ies)|monsters?|bestiary|list|dungeon)\b/i;

/** Sorts a file's lines. Nothing that could be a row or an enemy is dropped without a problem. */
export function outlineFile(input: Uint8Array | string, alphabet: string): Outline {
  const decoded = decodeLines(input);
  if ("problems" in decoded) return { name: null, grids: [], enemies: [], problems: decoded.problems };
  const lines = decoded.lines.map((text, at) => classifyLine(text, at + 1, alphabet));
  const content = settleRows(lines.filter(({ kind }) => kind !== "comment")).filter(({ kind }) => kind !== "blank");

  const found = content.findIndex(({ kind }) => kind !== "prose" && kind !== "name");
  const bodyStart = found < 0 ? content.length : found;
  const outline: Outline = { name: null, grids: [], enemies: [], problems: [] };
  readPreamble(content.slice(0, bodyStart), content[bodyStart], outline);
  readBody(content.slice(bodyStart), outline);
  return outline;
}

/** The text above the first floor or enemy: a title, and perhaps a few words about the dungeon. */
function readPreamble(lines: Line[], next: Line | undefined, outline: Outline): void {
  let title: string | null = null;
  for (const [at, line] of lines.entries()) {
    if (line.kind === "name") readName(line, outline);
    if (line.kind !== "prose") continue;
    if (!line.remark && couldBeEnemy(line, at === 0, next)) reject(line, outline);
    else if (at === 0) title = line.text;
  }
  // A title is often a whole sentence that was never meant as a name, so its length is no fault.
  if (title) outline.name ??= [...title].slice(0, DUNGEON_LIMITS.nameLength).join("").trim();
}

function couldBeEnemy(prose: Prose & Line, isFirst: boolean, next: Line | undefined): boolean {
  const hasTightCells = prose.cells.length > 1 && !prose.text.includes(", ");
  if (next?.kind === "heading" || next?.kind === "problem") return !isFirst && ENDS_IN_HP.test(prose.text);
  if (next?.kind === "row") return hasTightCells || (!isFirst && ENDS_IN_HP.test(prose.text));
  if (!isFirst || !next) return true;
  // Above a bare enemy list, a title has to stand apart or read like one.
  const standsApart = next.line > prose.line + 1;
  if (hasTightCells) return true;
  if (NAMES_A_LIST.test(prose.text)) return false;
  return prose.cells.length > 1 || ENDS_IN_HP.test(prose.text) || !standsApart;
}

function readBody(lines: Line[], outline: Outline): void {
  const runs: Row[][] = [[]];
  const content = lines.filter((line) => !(line.kind === "prose" && line.remark));
  for (const [at, line] of content.entries()) {
    if (line.kind === "row") {
      runs.at(-1)?.push(line);
      continue;
    }
    runs.push([]);
    if (line.kind === "enemy") outline.enemies.push(line);
    else if (line.kind === "problem") outline.problems.push(line.problem);
    else if (line.kind === "name") readName(line, outline);
    else if (line.kind === "prose" && !isFloorHeading(line, content[at - 1], content[at + 1])) reject(line, outline);
  }
  outline.grids = runs.flatMap(divideIntoGrids);
}

/** Any words may head a floor, unless they run on from an enemy list. */
function isFloorHeading(prose: Prose & Line, previous: Line | undefined, next: Line | undefined): boolean {
  const endsList = previous?.kind === "enemy" && previous.line === prose.line - 1;
  return next?.kind === "row" && !endsList && (prose.cells.length === 1 || prose.text.includes(", "));
}

function readName({ line, text }: { line: number; text: string }, outline: Outline): void {
  if ([...text].length > DUNGEON_LIMITS.nameLength) outline.problems.push({ kind: "nameTooLong", line, text });
  else outline.name ??= text || null;
}

/** A line with several cells, or an empty last one, was meant as an enemy, and gets an enemy's problems. */
function reject({ line, cells, text, openEnded }: Prose & Line, outline: Outline): void {
  if (cells.length > 1 || openEnded) outline.enemies.push({ line, cells });
  else outline.problems.push({ kind: "strayLine", line, text: cells[0] ?? text });
}
