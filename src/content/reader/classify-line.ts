import { FLOOR_SIZE } from "../../engine/dungeon.js";
import { filled, splitCells, splitWords, trimPadding, unquote } from "./cells.js";
import { cleanName, hasControlCharacter } from "./decode.js";
import { type Columns, readHeader } from "./header.js";
import { MAX_LINE_LENGTH } from "./limits.js";
import type { Problem } from "./problem.js";

/** Words whose meaning depends on the lines around them: a title, a heading, a mistyped row or half an enemy. */
export interface Prose {
  kind: "prose";
  text: string;
  cells: string[];
  /** Its letters, if it could be a row. */
  letters: string[] | null;
  /** It starts with `#`, so it is a comment unless it is a title or a row. */
  remark: boolean;
  /** It ends in a separator, as an enemy with an empty HP cell does. */
  openEnded: boolean;
}

type Meaning =
  | { kind: "blank" | "comment" | "section" }
  | { kind: "header"; columns: Columns | "usual" }
  | { kind: "name" | "floorHeading"; text: string }
  | { kind: "row"; letters: string[]; spaced: boolean }
  | { kind: "enemy"; cells: string[] }
  | { kind: "problem"; problem: Problem }
  | Prose;

export type Line = Meaning & { line: number };

const EXCEL_SEPARATOR_HINT = /^"?sep=.?"?$/i;
const DIVIDER = /^[-=_*~+|:—–\s]{3,}$/;
const NAME_LABEL = /^(?:dungeon(?: name)?|title|name) *:[\s,;]*(.+)$/i;
const FLOOR_HEADING = /^(?:floor|level|map|stage|arena)[\s,;#]*(?:\d+|one|two|three|[ivx]+)\b(?!.*[,;\t]\S)/i;
const FLOOR_AND_NUMBER = /^(?:floor|level)[\s,;]+\d+$/i;
const SECTION = /^(?:floors?|maps?|enemies|monsters|bestiary)$/i;
const TOTAL = /^(?:grand )?totals?:?\s*[,;\t][\s,;]*\d+$/i;
const COLUMN_RULER = /^(?:abcde|12345)$/i;
const BULLET = /^(?:[-*•>]|\d{1,3}[.)]) +/;
const NUMERIC = /^[-+−]?[\p{Nd}.,]+(?: ?hp)?$/iu;
const CAPITALISED_WORD = /^\p{Lu}\p{Ll}+$/u;

/** Says what a line is, as far as the line alone can tell. `alphabet` holds the letters that its grids use. */
export function classifyLine(raw: string, line: number, alphabet: string): Line {
  if (hasControlCharacter(raw)) return { kind: "problem", line, problem: { kind: "controlCharacter", line } };
  const text = trimPadding(stripFence(trimPadding(raw), alphabet));
  if (text === "") return { kind: "blank", line };
  if (text.startsWith("//") || EXCEL_SEPARATOR_HINT.test(text)) return { kind: "comment", line };
  if (text.length > MAX_LINE_LENGTH) return { kind: "problem", line, problem: { kind: "lineTooLong", line } };

  // A spreadsheet quotes a whole line that was pasted into one cell.
  const [first = "", ...others] = filled(splitCells(text));
  const content = others.length === 0 ? trimPadding(first) : text;
  return { ...meaningOf(content, line, alphabet, /[,;]$/.test(raw.trimEnd())), line };
}

function meaningOf(text: string, line: number, alphabet: string, openEnded: boolean): Meaning {
  if (text === "" || DIVIDER.test(text)) return { kind: "blank" };
  const cells = splitCells(text.replace(BULLET, ""));
  const remark = /^#(?![\d,;\t])/.test(text);
  const hasHp = NUMERIC.test(filled(cells)[1] ?? "");

  const columns = hasHp || /^dungeon:/i.test(text) ? null : readHeader(cells);
  if (columns) return { kind: "header", columns };
  const name = NAME_LABEL.exec(text)?.[1];
  if (name !== undefined) return { kind: "name", text: cleanName(unquote(name)) };
  if (FLOOR_AND_NUMBER.test(text)) return { kind: "floorHeading", text };
  if (TOTAL.test(text)) return { kind: "problem", problem: { kind: "totalRow", line } };
  if (hasHp && filled(cells).length <= 3) return remark ? { kind: "comment" } : { kind: "enemy", cells };

  const words = withoutRowNumber(splitWords(text));
  const letters = lettersIn(words, alphabet);
  if (COLUMN_RULER.test(letters.join(""))) return { kind: "comment" };
  if (isRow(words, alphabet)) return { kind: "row", letters, spaced: words.length > 1 };
  if (hasHp && !remark) return { kind: "enemy", cells };

  const plain = withoutEmphasis(text);
  if (SECTION.test(plain)) return { kind: "section" };
  if (FLOOR_HEADING.test(plain)) return { kind: "floorHeading", text: plain };
  const couldBeRow = resemblesRow(words, alphabet);
  return { kind: "prose", text: plain, cells, letters: couldBeRow ? letters : null, remark, openEnded };
}

/** Discord lets a fence share a line with the text, and reads a lone word after it as a language. */
function stripFence(text: string, alphabet: string): string {
  if (/^`[^`]+`$/.test(text)) return text.slice(1, -1);
  const opened = text.replace(/^(?:`{3,}|~{3,})/, "");
  const isLanguage = opened !== text && /^[\w+-]*$/.test(opened) && !isWholeRow(opened, alphabet);
  if (isLanguage) return "";
  return opened.endsWith("```") ? opened.slice(0, -3) : opened;
}

function withoutRowNumber(words: string[]): string[] {
  const rest = words.slice(1);
  const numbered = /^[1-5][.:)]?$/.test(words[0] ?? "") && rest.length === FLOOR_SIZE;
  return numbered && rest.every((word) => word.length === 1) ? rest : words;
}

/** Takes off what marks a heading: `## Crypt`, `**Crypt**`, `== Crypt ==`, `[Crypt]`, `Crypt:`. */
function withoutEmphasis(text: string): string {
  const inner = text.replace(/^\[(.*)\]$/, "$1");
  return cleanName(inner.replace(/^[#*_=~\s-]+|(?<![#*_=~:\s-])[#*_=~:\s-]+$/g, ""));
}

function strangers(text: string, alphabet: string): number {
  return [...text].filter((letter) => !alphabet.includes(letter.toLowerCase())).length;
}

function isWholeRow(text: string, alphabet: string): boolean {
  return text.length === FLOOR_SIZE && strangers(text, alphabet) === 0;
}

/** True of good rows, and of faulty ones that can be nothing else. */
function isRow(words: string[], alphabet: string): boolean {
  const joined = words.join("");
  if (isWholeRow(joined, alphabet)) return true;
  if (words.length === 1) return strangers(joined, alphabet) === 0 && !CAPITALISED_WORD.test(joined);
  const singles = countSingles(words);
  return singles > words.length / 2 && (singles >= FLOOR_SIZE - 1 || words.every((word) => word.length <= 2));
}

function countSingles(words: string[]): number {
  return words.filter((word) => [...word].length === 1).length;
}

/** Among spaced letters, a longer word is one wrong cell rather than many wrong rooms. */
function lettersIn(words: string[], alphabet: string): string[] {
  const spaced = countSingles(words) > words.length / 2;
  return words.flatMap((word) => (spaced && strangers(word, alphabet) > 0 ? [word] : [...word]));
}

/** True of `nmxni`, but also of the title `mines`. */
function resemblesRow(words: string[], alphabet: string): boolean {
  if (words.length > 1) return words.filter((word) => strangers(word, alphabet) === 0).length >= FLOOR_SIZE - 1;
  const [word = ""] = words;
  if (CAPITALISED_WORD.test(word)) return strangers(word, alphabet) <= 1;
  const { length } = [...word];
  return length === FLOOR_SIZE || strangers(word, alphabet) < length / 2;
}

/** `Minds` is five room letters, but above a spaced grid it is a word. */
export function spellsWord(letters: string[]): boolean {
  return CAPITALISED_WORD.test(letters.join(""));
}
