import type { Point } from "../../engine/geometry.js";
import type { Language } from "../../locales/language.js";
import { commas } from "../words/series.js";

export const COLUMNS = "ABCDE";

export function cellName({ x, y }: Point): string {
  return `${COLUMNS.charAt(x - 1)}${y}`;
}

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
