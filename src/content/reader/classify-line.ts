import { FLOOR_SIZE } from "../../engine/dungeon.js";
import { filled, splitCells, splitWords, trimPadding, unquote } from "./cells.js";
import { cleanName } from "./decode.js";
import { type Header, readHeader } from "./read-enemy.js";

export type Line = { line: number; text: string; raw: string } & (
  | { kind: "section" | "floorHeading" | "total" | "enemy" }
  | { kind: "header"; header: Header }
  | { kind: "label"; label: string; value: string }
  // One word, such as `mines`, is doubtful: it may be a mistyped row or a title.
  | { kind: "row"; letters: string[]; doubtful: boolean }
  | { kind: "words"; label?: string }
);

const IGNORED = /^(?:\/\/|"?sep=.?"?$|[-=_*~+|:—–\s]{3,}$|$)/i;
const NAME_LABEL = /^(?:dungeon(?: name)?|title|name) *:[\s,;]*(.+)$/i;
const LABEL = /^(intro(?:duction)?|ending|story|text|monsters?|boss|relic|event|person|says) *:[\s,;]*(.+)$/i;
const ROOM_LABEL = /^(room)[ :]*(\[.*\].*|\(? *\p{Nd}[ ,;]+\p{Nd} *(?:[):].*)?)$/iu;
const FLOOR_HEADING = /^(?:floor|level|map|stage|arena)[\s,;#]*(?:\d+|one|two|three|[ivx]+)\b(?!.*[,;\t]\S)/i;
const FLOOR_AND_NUMBER = /^(?:floor|level)[\s,;]+\d+$/i;
const SECTION = /^(?:floors?|maps?|enemies|monsters|bestiary)$/i;
const TOTAL = /^(?:grand )?totals?:?\s*[,;\t][\s,;]*\d+$/i;
const COLUMN_RULER = /^(?:abcde|12345)$/i;
const NUMERIC = /^[-+−]?[\p{Nd}.,]+(?: ?hp)?$/iu;
/** Words that start so are a note, if they are neither a title nor a row. */
export const REMARK = /^#(?![\d,;\t])/;
const WORD = /^\p{Lu}\p{Ll}+$|^\p{L}*[?!]+$/u;

/** Says what a line is, or null if it holds nothing. `alphabet` holds the letters that its grids use. */
export function classifyLine(raw: string, line: number, alphabet: string): Line | null {
  const bare = trimPadding(stripFence(trimPadding(raw), alphabet));
  // A spreadsheet quotes a whole line that was pasted into one cell.
  const [only = "", another] = filled(splitCells(bare));
  const text = another === undefined ? trimPadding(only) : bare;
  if (IGNORED.test(bare) || text === "") return null;
  const here = { line, text, raw };
  const cells = splitCells(text);
  const values = filled(cells);
  const hasHp = NUMERIC.test(values[1] ?? "");

  const [, label, value = ""] = LABEL.exec(text) ?? ROOM_LABEL.exec(text) ?? [];
  if (label) return { ...here, kind: "label", label: label.toLowerCase().replace("monsters", "monster"), value };
  const header = hasHp || /^dungeon:/i.test(text) ? null : readHeader(cells, raw, line);
  if (header) return { ...here, kind: "header", header };
  const name = NAME_LABEL.exec(text)?.[1];
  if (name) return { ...here, kind: "label", label: "name", value: cleanName(unquote(name)) };
  if (FLOOR_AND_NUMBER.test(text)) return { ...here, kind: "floorHeading" };
  if (TOTAL.test(text)) return { ...here, kind: "total" };

  const words = splitWords(text.replace(/^[1-5][.:)]?(?=(?:[\s,;|"']+[^\s,;|"']){5}["']?$)/, ""));
  const row = asRow(words, alphabet);
  const nameless = /^ *[,;\t]/.test(raw) && NUMERIC.test(values[0] ?? "");
  const listed = hasHp || nameless;
  if (COLUMN_RULER.test(words.join("")) && (!hasHp || values.length > 3)) return null;
  if (row && (!listed || (values.length > 3 && values.every(({ length }) => length === 1))))
    return { ...here, kind: "row", ...row };
  if (listed && !REMARK.test(text)) return { ...here, kind: "enemy" };
  if (SECTION.test(withoutEmphasis(text))) return { ...here, kind: "section" };
  return { ...here, kind: FLOOR_HEADING.test(withoutEmphasis(text)) ? "floorHeading" : "words" };
}

/** Takes off what marks a heading: `## Crypt`, `**Crypt**`, `== Crypt ==`, `[Crypt]`, `Crypt:`. */
export function withoutEmphasis(text: string): string {
  const inner = text.replace(/^\[(.*)\]$/, "$1");
  return cleanName(inner.replace(/^[#*_=~\s-]+|(?<![#*_=~:\s-])[#*_=~:\s-]+$/g, ""));
}

/** Discord lets a fence share a line with the text, and reads a lone word after it as a language. */
function stripFence(text: string, alphabet: string): string {
  if (/^`[^`]+`$/.test(text)) return text.slice(1, -1);
  const opened = text.replace(/^(?:`{3,}|~{3,})/, "");
  if (opened !== text && /^[\w+-]*$/.test(opened) && !isWholeRow([...opened], alphabet)) return "";
  return opened.replace(/```$/, "");
}

function strangers(letters: string[], alphabet: string): number {
  return letters.filter((letter) => !alphabet.includes(letter.toLowerCase())).length;
}

export function isWholeRow(letters: string[], alphabet: string): boolean {
  return letters.length === FLOOR_SIZE && strangers(letters, alphabet) === 0;
}

/** A row, good or faulty, is one word of about the right letters, or mostly single letters with gaps between. */
function asRow(words: string[], alphabet: string): { letters: string[]; doubtful: boolean } | null {
  const [word = ""] = words;
  const letters = [...words.join("")];
  const strange = strangers(letters, alphabet);
  if (words.length === 1) {
    if (/[?!]$/.test(word) && WORD.test(word) && letters.length !== FLOOR_SIZE) return null;
    const near = WORD.test(word) ? strange <= 1 : letters.length === FLOOR_SIZE || strange < letters.length / 2;
    return near ? { letters, doubtful: strange > 0 || WORD.test(word) } : null;
  }
  if (isWholeRow(letters, alphabet)) return { letters, doubtful: false };
  const singles = words.filter((each) => [...each].length === 1).length;
  const spaced = singles > words.length / 2 && (singles >= FLOOR_SIZE - 1 || words.every(({ length }) => length <= 2));
  // Among spaced letters, a longer word is one wrong cell rather than many wrong rooms.
  return spaced ? { letters: words, doubtful: false } : null;
}
