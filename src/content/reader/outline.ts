import { filled } from "./cells.js";
import { classifyLine, type Line, type Prose } from "./classify-line.js";
import { decodeLines } from "./decode.js";
import { divideIntoGrids, type Grid, type Row } from "./grids.js";
import type { Columns } from "./header.js";
import { DUNGEON_LIMITS } from "./limits.js";
import type { Problem } from "./problem.js";
import { settleRows } from "./settle-rows.js";

export interface EnemyLine {
  line: number;
  cells: string[];
  /** As the nearest header above it names them. */
  columns: Columns | "usual";
}

/** A file sorted into its parts, which are yet to be checked. */
export interface Outline {
  name: string | null;
  grids: Grid[];
  enemies: EnemyLine[];
  problems: Problem[];
}

const ENDS_IN_HP = /^\D*\b\d{1,3}(?: [a-z]+)?$/i;
const READS_AS_TITLE = /^(?:the|my|our) |\b(?:enem(?:y|ies)|monsters?|creatures|foes|bestiary|list|dungeon)\b/i;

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
    if (!line.remark && couldBeEnemy(line, at === 0, next)) reject(line, "usual", outline);
    else if (at === 0) title = line.text;
  }
  // A title is often a whole sentence that was never meant as a name, so its length is no fault.
  if (title) outline.name ??= [...title].slice(0, DUNGEON_LIMITS.nameLength).join("").trim();
}

function couldBeEnemy(prose: Prose & Line, isFirst: boolean, next: Line | undefined): boolean {
  if (!next) return true;
  if (next.kind === "enemy") {
    if (!isFirst || isTabular(prose)) return true;
    // Above a bare enemy list, a title has to read like one or stand apart.
    if (READS_AS_TITLE.test(prose.text)) return false;
    return prose.cells.length > 1 || ENDS_IN_HP.test(prose.text) || next.line === prose.line + 1;
  }
  return (next.kind === "row" && isTabular(prose)) || (!isFirst && ENDS_IN_HP.test(prose.text));
}

/** It has cells, and not just a sentence's commas. */
function isTabular({ cells, text }: Prose): boolean {
  return cells.length > 1 && !/[,;|] /.test(text);
}

function readBody(lines: Line[], outline: Outline): void {
  const runs: Row[][] = [[]];
  const content = lines.filter((line) => !(line.kind === "prose" && line.remark));
  let columns: EnemyLine["columns"] = "usual";
  for (const [at, line] of content.entries()) {
    if (line.kind === "row") {
      runs.at(-1)?.push(line);
      continue;
    }
    runs.push([]);
    const next = content[at + 1];
    if (line.kind === "header") columns = line.columns;
    else if (line.kind === "enemy") outline.enemies.push({ line: line.line, cells: line.cells, columns });
    else if (line.kind === "problem") outline.problems.push(line.problem);
    else if (line.kind === "name") readName(line, outline);
    else if (line.kind === "prose" && !headsFloor(line, content[at - 1], next)) reject(line, columns, outline);
    else if (line.kind === "floorHeading" && !headsSomething(line.text, next)) {
      outline.problems.push({ kind: "strayLine", line: line.line, text: line.text });
    }
  }
  outline.grids = runs.flatMap(divideIntoGrids);
}

/** Any words may head a floor, unless they run on from an enemy list. */
function headsFloor(prose: Prose & Line, previous: Line | undefined, next: Line | undefined): boolean {
  const endsList = previous?.kind === "enemy" && previous.line === prose.line - 1;
  return next?.kind === "row" && !endsList && !isTabular(prose);
}

/** With no floor below it, `Level 2 Goblin` is more likely an enemy that lacks its HP. */
function headsSomething(heading: string, next: Line | undefined): boolean {
  return next !== undefined && (next.kind !== "enemy" || READS_AS_TITLE.test(heading));
}

function readName({ line, text }: { line: number; text: string }, outline: Outline): void {
  if ([...text].length > DUNGEON_LIMITS.nameLength) outline.problems.push({ kind: "nameTooLong", line, text });
  else outline.name ??= text || null;
}

/** A line with several cells, or an empty one, was meant as an enemy, and is judged as one. */
function reject(prose: Prose & Line, columns: EnemyLine["columns"], outline: Outline): void {
  const { line, cells, text } = prose;
  if (filled(cells).length > 1 || prose.openEnded || /^\d+$/.test(text)) outline.enemies.push({ line, cells, columns });
  else outline.problems.push({ kind: "strayLine", line, text: cells[0] ?? text });
}
