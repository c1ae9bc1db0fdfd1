import stringWidth from "string-width";
import type { Language } from "../locales/language.js";
import { printable } from "../screens/map-problems.js";
import { coordinates } from "../screens/run/places.js";
import type { Cell, Look } from "../screens/screen.js";
import type { Format, Style } from "./style.js";

const COLUMNS = [1, 2, 3, 4, 5];
const MARGIN = 3;
const EMOJI_WIDTH = 2;
/** A bracket and a mark on each side of the emoji, and a gap. */
const CELL_WIDTH = EMOJI_WIDTH + 5;

export const LOOKS: Record<Look, { mark: string; colour: Format }> = {
  plain: { mark: " ", colour: "gray" },
  primary: { mark: "*", colour: "blue" },
  good: { mark: "+", colour: "green" },
  danger: { mark: "!", colour: "red" },
};

/** Such as `[2, 3]`. */
export function cellName(index: number): string {
  return coordinates({ x: (index % COLUMNS.length) + 1, y: Math.floor(index / COLUMNS.length) + 1 });
}

export function renderBoard(grid: readonly Cell<string>[], style: Style, language: Language): string[] {
  const heading = COLUMNS.map((column) => `  ${column}`.padEnd(CELL_WIDTH)).join("");
  const lines = [" ".repeat(MARGIN) + heading.trimEnd()];
  for (let row = 0; row * COLUMNS.length < grid.length; row++) {
    const cells = grid.slice(row * COLUMNS.length, (row + 1) * COLUMNS.length);
    lines.push(` ${row + 1} ${cells.map((cell, column) => renderCell(cell, column, style)).join(" ")}`);
  }
  return [...lines, style.paint("gray", " ".repeat(MARGIN) + legendOf(grid, language))];
}

function renderCell({ emoji, look = "plain", disabled }: Cell<string>, column: number, style: Style): string {
  const { mark, colour } = LOOKS[look];
  const [open, close] = disabled ? "  " : "[]";
  const face = printable(emoji);
  // Terminals disagree on the width of an emoji with a variation selector, so the cursor is placed outright.
  const afterFace = MARGIN + column * CELL_WIDTH + 2 + EMOJI_WIDTH;
  const padding = style.moveTo?.(afterFace) ?? " ".repeat(Math.max(0, EMOJI_WIDTH - stringWidth(face)));
  return style.paint(colour, open + mark) + face + padding + style.paint(colour, mark + close);
}

function legendOf(grid: readonly Cell<string>[], language: Language): string {
  const shown = (["danger", "good", "primary"] as const).filter((look) => grid.some((cell) => cell.look === look));
  return (["enabled", ...shown] as const).map((look) => language.t(`terminal.legend.${look}`)).join("   ");
}
