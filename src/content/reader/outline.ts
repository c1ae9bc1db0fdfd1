import { FLOOR_SIZE } from "../../engine/dungeon.js";
import { firstLetters, fitsIn } from "../../engine/names.js";
import { filled, splitCells } from "./cells.js";
import { classifyLine, isWholeRow, type Line, REMARK, withoutEmphasis } from "./classify-line.js";
import { decodeLines } from "./decode.js";
import { divideIntoGrids, type Grid, type Row } from "./grids.js";
import { DUNGEON_LIMITS } from "./limits.js";
import type { Problem, Unused } from "./problem.js";
import { HOMES, type Labelled } from "./read-additions.js";
import { type EnemyLine, type Header, isWholeEnemy } from "./read-enemy.js";

/** A file sorted into its parts, which are yet to be checked. */
export interface Outline {
  name: string | null;
  grids: Grid[];
  enemies: EnemyLine[];
  labelled: Labelled[];
  unused: Unused[];
  problems: Problem[];
}

const TEXT_LABEL = /^(?:intro|ending|story|text|says|room)/;
const READS_AS_TITLE = /^(?:the|my|our) |\b(?:enem(?:y|ies)|monsters?|creatures|foes|bestiary|list|dungeon)\b/i;

/** Sorts a file's lines. Whatever has no place becomes a problem, or is named as unused. */
export function outlineFile(input: Uint8Array | string, alphabet: string): Outline {
  const { lines: raw, problems } = decodeLines(input);
  const outline: Outline = { name: null, grids: [], enemies: [], labelled: [], unused: [], problems };
  const classified = raw.flatMap((text, at) => classifyLine(text, at + 1, alphabet) ?? []);
  const all = settleLabels(settleRows(classified, alphabet));
  const body = all.find(({ kind }) => kind !== "words" && kind !== "label");
  const title = all[0]?.kind === "words" ? all[0] : undefined;
  const lines = all.filter((each) => each === title || each.kind !== "words" || !REMARK.test(each.text));
  const unused = ({ line, text }: Line): number => outline.unused.push({ kind: "line", line, text });
  all.filter((each) => !lines.includes(each)).forEach(unused);

  let [rows, depth]: [Row[], number] = [[], 0];
  let header: Header | undefined;
  for (const [at, each] of lines.entries()) {
    const { line, text } = each;
    const [previous, next] = [lines[at - 1], lines[at + 1]];
    if (each.kind === "row") {
      rows.push(each);
      if (next?.kind === "row") continue;
      depth = outline.grids.push(...divideIntoGrids(rows));
      rows = [];
    } else if (each.kind === "label" && each.label === "name") {
      if (!fitsIn(each.value, DUNGEON_LIMITS.nameLength))
        problems.push({ kind: "nameTooLong", line, text: each.value });
      else if (outline.name === null && !(title && body && line > body.line)) outline.name = each.value || null;
      else unused(each);
    } else if (each.kind === "label") outline.labelled.push({ ...each, depth });
    else if (each.kind === "header") header = each.header;
    else if (each.kind === "total") problems.push({ kind: "totalRow", line });
    else if (each.kind === "enemy" && !runsOn(each, previous)) outline.enemies.push({ ...each, header });
    else if (each.kind === "floorHeading" && next && (next.kind !== "enemy" || READS_AS_TITLE.test(text))) {
      depth = outline.grids.length + 1;
      if (!/^\W*\w+\W*\w*\W*$/.test(text)) unused(each);
    } else if (each.kind !== "section") {
      const above = body !== undefined && line < body.line;
      if (each.kind !== "enemy" && (above ? isNote(each, body) : next?.kind === "row" && isHeading(each, previous))) {
        if (each !== title) unused(each);
      } else if (each.kind === "words" && each.label) {
        problems.push({ kind: "noRoom", line, text });
      } else if (runsOn(each, previous)) {
        problems.push({ kind: "runsOn", line, text });
      } else if (filled(splitCells(text)).length > 1 || /[,;]\s*$|^\d+$/.test(each.raw)) {
        outline.enemies.push({ ...each, header });
      } else problems.push({ kind: "strayLine", line, text });
    }
  }
  // A title is often a whole sentence that was never meant as a name, so its length is no fault.
  if (title && outline.name !== null) unused(title);
  else if (title) outline.name = firstLetters(withoutEmphasis(title.text), DUNGEON_LIMITS.nameLength).trim() || null;
  return outline;
}

/** A doubtful row is words if the grids above and below it are whole without it. */
function settleRows(lines: Line[], alphabet: string): Line[] {
  const wholeBelow = new Set<Line>();
  let [count, touching] = [0, 0];
  for (const [at, line] of [...lines.entries()].reverse()) {
    if (line.kind === "words" && REMARK.test(line.text)) continue;
    const doubtful = line.kind === "row" && line.doubtful && (count % FLOOR_SIZE === 0 || touching === FLOOR_SIZE);
    if (doubtful) wholeBelow.add(line);
    // Five good letters are taken for a heading only above a grid that is written another way.
    const fits = line.kind === "row" && isWholeRow(line.letters, alphabet) && lines[at + 1]?.text.length === FLOOR_SIZE;
    count = line.kind !== "row" || (doubtful && count > 0 && !fits) ? 0 : count + 1;
    touching = Math.min(count, lines[at + 1]?.line === line.line + 1 ? touching + 1 : 1);
  }
  count = 0;
  return lines.map((line) => {
    const settled: Line = wholeBelow.has(line) && count % FLOOR_SIZE === 0 ? { ...line, kind: "words" } : line;
    if (settled.kind === "row") count++;
    else if (!REMARK.test(settled.text)) count = 0;
    return settled;
  });
}

/** Outside a room, what belongs in one is only words, and `Boss: Ogre,9` is an enemy, as it was before labels. */
function settleLabels(lines: Line[]): Line[] {
  let inRoom = false;
  return lines.map((line, at) => {
    const next = lines[at + 1];
    const heads = next?.kind === "label" && next.label !== "name" && !isWholeEnemy(next.text);
    // However a room is miswritten, what follows must not land in the room before.
    if (heads && line.kind === "words" && /^room\b.{0,12}$/i.test(line.text) && lines[at - 1]) {
      inRoom = true;
      return { ...line, kind: "label", label: "room", value: line.text };
    }
    if (line.kind !== "label" && line.kind !== "words") inRoom = false;
    if (line.kind !== "label" || line.label === "name" || inRoom) return line;
    const enemy = isWholeEnemy(line.text);
    inRoom = line.label === "room" && (heads || (!enemy && /\[|:./.test(line.value)));
    if (enemy && !inRoom) return { ...line, kind: "enemy" };
    return line.label in HOMES || (line.label === "room" && !inRoom) ? { ...line, kind: "words" } : line;
  });
}

/** The rest of a text that ran on to a second line. With a number at its end, it would pass for an enemy. */
function runsOn({ kind, line, text }: Line, previous: Line | undefined): boolean {
  const follows = previous?.kind === "label" && TEXT_LABEL.test(previous.label) && previous.line === line - 1;
  return follows && (kind === "words" || (kind === "enemy" && /^(?:\p{Ll}.*|(?:\S+ ){3}.*), \d+$/u.test(text)));
}

/** It has cells, and not just a sentence's commas. */
function isTabular(text: string): boolean {
  return splitCells(text).length > 1 && !/[,;|] /.test(text);
}

/** Words above the first floor or enemy are a title or a note, unless they look like the top of an enemy list. */
function isNote({ line, text }: Line, body: Line): boolean {
  if (REMARK.test(text) || (body.kind !== "enemy" && body.kind !== "row")) return true;
  const topsList =
    body.kind === "enemy" && (body.line === line + 1 || splitCells(text).length > 1 || /\b\d{1,3}$/.test(text));
  return !isTabular(text) && (!topsList || READS_AS_TITLE.test(text));
}

/** Any words may head a floor, unless they run on from an enemy list. */
function isHeading({ line, text }: Line, previous: Line | undefined): boolean {
  return !isTabular(text) && !(previous?.kind === "enemy" && previous.line === line - 1);
}
