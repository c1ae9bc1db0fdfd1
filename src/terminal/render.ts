import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { printable } from "../screens/map-problems.js";
import type { Button, Menu, Screen } from "../screens/screen.js";
import type { Tone } from "../screens/tone.js";
import { LOOKS, renderBoard } from "./board.js";
import { type Reader, renderMarkdown } from "./markdown.js";
import type { Format } from "./style.js";

const RULE = "─".repeat(40);
const GAP = "  ";

const TONES: Record<Tone, Format> = {
  calm: "cyan",
  crypt: "magenta",
  forge: "yellow",
  danger: "red",
  good: "green",
  gold: "yellow",
  warning: "yellow",
  grave: "gray",
};

export interface Page extends Reader {
  width: number;
  /** Describes the options under a board too, which would otherwise push it off the screen. */
  full?: boolean;
}

/** Controls are numbered straight through the screens, as `controlsOf` lists them. */
export function renderScreens(screens: readonly Screen<string>[], page: Page): string[] {
  const { style, language, width, full } = page;
  let count = 0;
  const nextKey = (): string => `${++count}.`.padStart(3);
  const wrap = (line: string): string[] => (stringWidth(line) > width ? wrapAnsi(line, width).split("\n") : [line]);
  return screens.flatMap(({ tone, text, picture, grid, rows }) => {
    const controls = rows.flatMap((row) => {
      if ("menu" in row && (full || !grid)) return renderMenu(row.menu, nextKey, page).flatMap(wrap);
      const buttons = ("menu" in row ? row.menu.options : row.buttons).map((button) =>
        renderButton(button, nextKey(), page),
      );
      return flow(buttons, width);
    });
    return [
      style.paint(TONES[tone], RULE),
      ...renderMarkdown(text, page).flatMap(wrap),
      ...(picture ? wrap(style.paint("gray", language.t("terminal.picture", { alt: printable(picture.alt) }))) : []),
      ...(grid ? ["", ...renderBoard(grid, style, language)] : []),
      ...(controls.length > 0 ? ["", ...controls] : []),
    ];
  });
}

function renderButton(
  { emoji, label, look = "plain", disabled }: Button<string>,
  key: string,
  { style, language }: Page,
): string {
  const face = printable(emoji ? `${emoji} ${label}` : label);
  if (disabled) return style.paint("gray", `${key} ${language.t("terminal.unavailable", { label: face })}`);
  return `${style.paint("bold", key)} ${look === "plain" ? face : style.paint(LOOKS[look].colour, face)}`;
}

function renderMenu({ placeholder, options }: Menu<string>, nextKey: () => string, page: Page): string[] {
  const { style } = page;
  if (options.length === 0) return [];
  const lines = options.map((option) => {
    const description = option.description ? style.paint("gray", ` · ${printable(option.description)}`) : "";
    return renderButton(option, nextKey(), page) + description;
  });
  return [style.paint("gray", printable(placeholder)), ...lines];
}

/** Fills lines from left to right, so that no button is broken across two. */
function flow(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}${GAP}${item}`;
    if (lines.length > 0 && stringWidth(joined) < width) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}
