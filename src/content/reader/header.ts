import { filled } from "./cells.js";

/** Where an enemy list keeps each value, counting cells from 0. */
export interface Columns {
  name: number;
  hp: number;
  style: number | null;
}

const NAME = /name|enem|monster|creature|mob|foe/i;
const HP = /^(?:(?:base|max)[ _-]?)?(?:hp|health|hit[ _-]?points|life)\b/i;
const STYLE = /kind|type|style|class/i;
const NOTES = /note|comment|description|remark/i;

/** The columns that a header row names, "usual" for those of a list with no header, or null if it is no header. */
export function readHeader(cells: string[]): Columns | "usual" | null {
  const hp = cells.findIndex((cell) => HP.test(cell));
  const style = cells.findIndex((cell) => STYLE.test(cell));
  const name = cells.findIndex((cell, at) => NAME.test(cell) && at !== hp && at !== style);
  if (name < 0 || hp < 0) return null;
  // A third column under an unknown heading may still hold the kinds, so it is read rather than skipped.
  const [first, second, third = "", ...more] = filled(cells);
  if (first === cells[name] && second === cells[hp] && !NOTES.test(third) && more.length === 0) return "usual";
  return { name, hp, style: style < 0 ? null : style };
}
