import type { EnemyEntry, Style } from "../../engine/dungeon.js";
import { fitsIn, nameKey } from "../../engine/names.js";
import { filled, splitCells } from "./cells.js";
import type { Checker } from "./checker.js";
import { DUNGEON_LIMITS, MAX_ENEMY_HP } from "./limits.js";

type Columns = Record<"name" | "hp" | "style" | "emoji" | "like", number>;

/** `columns` count from 0, and are -1 if absent. A list in the usual order has none. */
export interface Header {
  line: number;
  cells: string[];
  /** The empty cells before its first heading. */
  indent: number;
  columns: Columns | null;
}

export interface EnemyLine {
  line: number;
  text: string;
  raw: string;
  header: Header | undefined;
}

const USUAL: Columns = { name: 0, hp: 1, style: 2, emoji: -1, like: -1 };
const BULLET = /^(?:[-*•>]|\d{1,3}[.)]) +/;
const STYLE_WORDS: [Style, RegExp][] = [
  ["physical", /^(?:p|physical|melee|warrior)$/i],
  ["magical", /^(?:m|magic|magical|wizard)$/i],
  ["ranged", /^(?:r|range|ranged|ranger)$/i],
];

const styleOf = (text: string): Style | undefined => STYLE_WORDS.find(([, words]) => words.test(text))?.[0];
/** A spreadsheet may write 2 as 2.0 or 2,00. Three zeros could be a thousand, so they are refused. */
const numberOf = (text = ""): number => Number(/^(\d+)(?:[.,]00?)?(?: ?hp)?$/.exec(nameKey(text))?.[1]);

export function isWholeEnemy(text: string): boolean {
  const [name = "", hp, style = "p", extra] = filled(splitCells(text));
  return numberOf(hp) > 0 && !!styleOf(style) && !extra && fitsIn(name, DUNGEON_LIMITS.enemyNameLength);
}

/** Null unless the cells name a column of names and one of HP. */
export function readHeader(cells: string[], raw: string, line: number): Header | null {
  const find = (heading: RegExp, ...taken: number[]): number =>
    cells.findIndex((cell, at) => heading.test(cell) && !taken.includes(at));
  const hp = find(/^(?:(?:base|max)[ _-]?)?(?:hp|health|hit[ _-]?points|life)\b/i);
  const style = find(/kind|type|style|class/i);
  const name = find(/name|enem|monster|creature|mob|foe/i, hp, style);
  if (name < 0 || hp < 0) return null;
  const [first, second, third = "", more] = filled(cells);
  const usual =
    first === cells[name] &&
    second === cells[hp] &&
    !more &&
    !/note|comment|description|remark|^emoji$|^like$/i.test(third);
  const columns = usual ? null : { name, hp, style, emoji: find(/^emoji$/i), like: find(/^like$/i) };
  return { line, cells: usual ? filled(cells) : cells, indent: splitCells(raw).findIndex(Boolean), columns };
}

/** Under a header each cell keeps its place. In the usual order, empty cells before a number only line the list up. */
function cellsOf({ text, raw, header }: EnemyLine): string[] {
  const cells = splitCells(text.replace(BULLET, ""));
  if (!header?.columns) return cells[1] === "" && !/\d/.test(filled(cells)[1] ?? "") ? cells : filled(cells);
  const shifted = splitCells(raw).findIndex(Boolean) - header.indent;
  const aligned = [...Array<string>(Math.max(0, shifted)).fill(""), ...cells];
  return numberOf(aligned[header.columns.hp]) >= 0 ? aligned : cells;
}

export function readEnemy(source: EnemyLine, check: Checker): EnemyEntry[] {
  const { line, header } = source;
  const cells = cellsOf(source);
  // A third column under some other heading, such as Attack, is used only if it holds kinds.
  const kinds = !header?.cells[2] || /kind|type|style|class/i.test(header.cells[2]) || styleOf(cells[2] ?? "");
  const columns = header?.columns ?? { ...USUAL, style: kinds ? USUAL.style : -1 };
  const cell = (at: number) => ({ line, column: at + 1, text: cells[at] ?? "" });
  const [name, hp, kind] = [cell(columns.name), numberOf(cells[columns.hp]), cell(columns.style)];
  const hpIsValid = hp >= 1 && hp <= MAX_ENEMY_HP;
  if (name.text === "" || (!hpIsValid && numberOf(name.text) >= 0))
    return check.once({ kind: "missingEnemyName", ...name });
  if (!header?.columns && Number.isNaN(hp) && cells.slice(2).some((text) => numberOf(text) >= 0))
    return check.once({ kind: "extraColumn", ...cell(columns.hp) });

  check.name(name);
  if (!hpIsValid) check.fault({ kind: "badHp", ...cell(columns.hp) });
  if (kind.text !== "" && !styleOf(kind.text)) check.fault({ kind: "unknownStyle", ...kind });
  for (const [at, text] of cells.entries()) {
    if (text === "" || Object.values(columns).includes(at)) continue;
    if (header && (header.columns || header.cells[at])) check.skipColumn(header.line, at + 1, header.cells[at] || text);
    else check.once({ kind: "extraColumn", ...cell(at) });
  }
  const like = cells[columns.like] ? check.part("species", cell(columns.like)) : undefined;
  const style = styleOf(kind.text);
  return [{ name: name.text, hp, ...(style && { style }), ...check.emoji(cell(columns.emoji)), ...(like && { like }) }];
}
