import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Path2D } from "@napi-rs/canvas";
import { orThrow } from "../../../engine/or-throw.js";
import { ICON_NAMES } from "./icon-names.js";

/** The side of the square in which every outline is drawn. */
export const ICON_SIDE = 512;

/** Reads the 6 MB set as a file, since importing it would keep all of it in the module cache. */
function readOutlines(): Map<string, Path2D> {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const { icons } = JSON.parse(readFileSync(file, "utf8")) as { icons: Record<string, { body: string }> };
  return new Map(
    ICON_NAMES.map((name) => [name, new Path2D(orThrow(icons[name]?.body.match(/ d="([^"]+)"/)?.[1], `icon ${name}`))]),
  );
}

const OUTLINES = readOutlines();

export function outlineOf(name: string): Path2D {
  return orThrow(OUTLINES.get(name), `icon ${name}`);
}
