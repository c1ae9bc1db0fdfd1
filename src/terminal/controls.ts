import type { Language } from "../locales/language.js";
import { coordinates } from "../screens/run/places.js";
import { type Button, labelled, type Screen } from "../screens/screen.js";
import { nameKey, plainDigits } from "../screens/text.js";
import { cellName } from "./board.js";

const PLACE = /^\[?([1-5])(?:, ?| )([1-5])\]?$/;
/** The first release lettered the columns. */
const LETTERED = /^([a-e])([1-5])$/;

function placeIn(typed: string): string | null {
  const [, column, row] = PLACE.exec(typed) ?? LETTERED.exec(typed) ?? [];
  return column ? coordinates({ x: Number(column) || "abcde".indexOf(column) + 1, y: Number(row) }) : null;
}

/** What can be chosen on the screens in force. */
export interface Controls {
  cells: Button<string>[];
  /** Buttons and menu options, in the order in which they are numbered from 1. */
  numbered: Button<string>[];
}

export type Choice = { control: string } | { refusal: string };

export function controlsOf(screens: readonly Screen<string>[]): Controls {
  return {
    cells: screens.findLast(({ grid }) => grid)?.grid?.map(labelled) ?? [],
    numbered: screens.flatMap(({ rows }) => rows.flatMap((row) => ("menu" in row ? row.menu.options : row.buttons))),
  };
}

function choose({ action, disabled }: Button<string>, name: string, language: Language): Choice {
  return disabled ? { refusal: language.t("terminal.disabled", { name }) } : { control: action };
}

/** Null if what was typed is neither a number nor a cell's name. */
export function chooseByKey({ cells, numbered }: Controls, typed: string, language: Language): Choice | null {
  const key = plainDigits(nameKey(typed));
  const name = placeIn(key);
  if (name) {
    const cell = cells.find((_, index) => cellName(index) === name);
    return cell ? choose(cell, `${name} (${cell.label})`, language) : { refusal: language.t("terminal.no-board") };
  }
  if (!/^\d+$/.test(key)) return null;
  const button = numbered[Number(key) - 1];
  return button
    ? choose(button, button.label, language)
    : { refusal: language.t("terminal.no-such-number", { count: numbered.length }) };
}

/** Null if no label fits. Case is ignored. */
export function chooseByLabel(
  { cells, numbered }: Controls,
  typed: string,
  fit: "whole" | "start",
  language: Language,
): Choice | null {
  const wanted = nameKey(typed);
  const fitting = [
    ...numbered.map((button, index) => ({ button, key: String(index + 1) })),
    ...cells.map((button, index) => ({ button, key: cellName(index) })),
  ].filter(({ button }) => {
    const label = nameKey(button.label);
    return fit === "whole" ? label === wanted : label.startsWith(wanted);
  });
  const usable = fitting.filter(({ button }) => !button.disabled);
  if (new Set(usable.map(({ button }) => button.action)).size > 1) {
    return { refusal: language.t("terminal.ambiguous", { keys: usable.map(({ key }) => key).join(", ") }) };
  }
  const found = usable[0] ?? fitting[0];
  return found ? choose(found.button, found.button.label, language) : null;
}
