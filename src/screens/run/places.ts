import { groupBy } from "es-toolkit";
import type { Point } from "../../engine/geometry.js";
import type { Language } from "../../locales/language.js";
import { commas } from "../words/series.js";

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

/** Some of what is on a board, by emoji; and by place too, where others look the same. */
export function pointedOut<T extends Point & { symbol: string }>(
  all: readonly T[],
  meant: (one: T) => boolean,
): string {
  const named = Object.entries(groupBy(all, ({ symbol }) => symbol)).flatMap(([symbol, alike]) => {
    const some = alike.filter(meant);
    if (some.length === alike.length) return symbol;
    return some.length ? `${symbol}${some.map(coordinates).join("")}` : [];
  });
  return named.join("");
}
