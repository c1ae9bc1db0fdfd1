import { FLOOR_SIZE } from "../../engine/dungeon.js";
import { type Line, spellsWord } from "./classify-line.js";

/** Decides each line that could be either a row or a title, by whether the grid around it is whole without it. */
export function settleRows(lines: Line[]): Line[] {
  const below = countRowsBelow(lines);
  let above = 0;
  return lines.map((line, at) => {
    const gridsAreWhole = above % FLOOR_SIZE === 0 && (below[at]?.count ?? 0) % FLOOR_SIZE === 0;
    const settled = settle(line, gridsAreWhole, below[at]?.spaced ?? false);
    if (settled.kind === "row") above++;
    else if (settled.kind !== "blank" && !(settled.kind === "prose" && settled.remark)) above = 0;
    return settled;
  });
}

function settle(line: Line, gridsAreWhole: boolean, spacedBelow: boolean): Line {
  if (line.kind === "prose" && line.letters && !gridsAreWhole) {
    return { kind: "row", line: line.line, letters: line.letters, spaced: false };
  }
  if (line.kind === "row" && gridsAreWhole && spacedBelow && !line.spaced && spellsWord(line.letters)) {
    const text = line.letters.join("");
    return { kind: "prose", line: line.line, text, cells: [text], letters: null, remark: false, openEnded: false };
  }
  return line;
}

/** For each line, how many rows follow it, and whether the first of them has gaps between its letters. */
function countRowsBelow(lines: Line[]): { count: number; spaced: boolean }[] {
  let count = 0;
  let touching = 0;
  let block = 0;
  let spaced = false;
  return lines
    .toReversed()
    .map((line) => {
      // A whole block settles the matter, whatever is wrong further down; otherwise blank lines may lie between rows.
      const below = { count: block > 0 && block % FLOOR_SIZE === 0 ? block : count, spaced };
      const topsWholeGrid = below.count > 0 && below.count % FLOOR_SIZE === 0;
      if (line.kind === "blank") touching = 0;
      else if (line.kind === "row" || (line.kind === "prose" && line.letters && !topsWholeGrid)) {
        count++;
        block = ++touching;
        spaced = line.kind === "row" && line.spaced;
      } else {
        count = touching = block = 0;
        spaced = false;
      }
      return below;
    })
    .reverse();
}
