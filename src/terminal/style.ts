import { styleText } from "node:util";

export type Format = "bold" | "italic" | "dim" | "red" | "green" | "yellow" | "blue" | "magenta" | "cyan" | "gray";

/** What a terminal can do. */
export interface Style {
  paint(format: Format, text: string): string;
  /** Moves the cursor to a column, counted from 0. Null where the cursor can't be moved. */
  moveTo: ((column: number) => string) | null;
}

export function styleFor(isTerminal: boolean, env: NodeJS.ProcessEnv): Style {
  const capable = isTerminal && env.TERM !== "dumb";
  const coloured = capable && !env.NO_COLOR;
  return {
    paint: (format, text) => (coloured && text ? styleText(format, text, { validateStream: false }) : text),
    moveTo: capable ? (column) => `\u001b[${column + 1}G` : null,
  };
}
