import { groupBy, partition } from "es-toolkit";
import type { Point } from "../../engine/geometry.js";
import type { Language } from "../../locales/language.js";
import { commas, sentences } from "../words/series.js";

/** The one way in which a room or a cell is named: `[column, row]`, from the top left. */
export function coordinates({ x, y }: Point): string {
  return `[${x}, ${y}]`;
}

/** Where `to` lies, as in "2 north, 1 east". */
export function offsetText(language: Language, from: Point, to: Point): string {
  const [down, across] = [to.y - from.y, to.x - from.x];
  const legs = [
    down !== 0 && language.t(down > 0 ? "run.offset.south" : "run.offset.north", { steps: Math.abs(down) }),
    across !== 0 && language.t(across > 0 ? "run.offset.east" : "run.offset.west", { steps: Math.abs(across) }),
  ];
  return commas(language, legs) || language.t("run.offset.here");
}

/** Some of what is on a board: by emoji where that means all that look alike, and otherwise one by one. */
export function pointedOut<T extends Point & { symbol: string }>(
  all: readonly T[],
  meant: (one: T) => boolean,
  singly = (one: T): string => one.symbol + coordinates(one),
): string {
  const [whole, split] = partition(Object.values(groupBy(all, ({ symbol }) => symbol)), (alike) => alike.every(meant));
  return sentences(whole.map(([first]) => first?.symbol).join(""), ...split.flat().filter(meant).map(singly));
}
