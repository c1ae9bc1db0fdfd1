import { FLOOR_SIZE, ROOM_LETTERS, STORE_KEYS } from "../../engine/dungeon.js";
import { type Grid, gridOf, isFiveByFive, type Square, shapeProblems, squaresOf } from "./grids.js";
import type { Problem } from "./problem.js";
import { firstOf, neighboursOf, type Region, regionOf, sizeOf, spread, squaresIn } from "./region.js";

export const FLOOR_ALPHABET = ROOM_LETTERS.join("");

/** Why a floor of 25 letters can't be played or finished; empty if it can. Its rows count as lines 1 to 5. */
export function floorProblems(floor: string): Problem[] {
  return floorGridProblems(gridOf(floor));
}

/** The same check for a floor as a file drew it, with that file's line numbers. */
export function floorGridProblems(grid: Grid): Problem[] {
  const squares = squaresOf(grid);
  const ends = [...endProblems(grid, squares, "s"), ...endProblems(grid, squares, "f")];
  const canBeWalked = isFiveByFive(grid) && squares.filter(({ letter }) => letter === "s").length === 1;
  return [...shapeProblems(grid, FLOOR_ALPHABET), ...ends, ...(canBeWalked ? routeProblems(squares) : [])];
}

function endProblems(grid: Grid, squares: Square[], letter: "s" | "f"): Problem[] {
  const found = squares.filter((square) => square.letter === letter);
  if (found.length === 0) return [{ kind: "missingRoom", line: grid.line, letter }];
  // Too many rows may be two floors run together, each rightly with its own.
  if (grid.rows.length > FLOOR_SIZE) return [];
  return found.slice(1).map(({ line, column }) => ({ kind: "repeatedRoom", line, column, letter }));
}

function routeProblems(squares: Square[]): Problem[] {
  const goals = regionOf(squares, "fb");
  const walledOff = goals & ~spread(regionOf(squares, "s"), regionOf(squares, "#"));
  const lockedAway = goalsBeyondKeys(squares, goals & ~walledOff);
  const report = (kind: "walledOff" | "tooFewKeys", region: Region): Problem[] =>
    squaresIn(squares, region).map(({ line, column, letter }) => ({
      kind,
      line,
      column,
      letter: letter === "b" ? "b" : "f",
    }));
  return [...report("walledOff", walledOff), ...report("tooFewKeys", lockedAway)];
}

/**
 * The goals that even the best choice of doors leaves out. Every choice is tried, since one door may lead to more
 * keys while another wastes the last. The finish needs no key of its own, as its warden holds one.
 */
function goalsBeyondKeys(squares: Square[], goals: Region): Region {
  const doors = regionOf(squares, "d");
  const items = regionOf(squares, "i");
  const blocked = regionOf(squares, "#d");
  let fewestMissed = goals;
  // A Set's loop also visits what is added during it.
  const choices = new Set([spread(regionOf(squares, "s"), blocked)]);
  for (const reached of choices) {
    const missed = goals & ~reached;
    if (missed === 0) return 0;
    if (sizeOf(missed) < sizeOf(fewestMissed)) fewestMissed = missed;
    if (sizeOf(reached & doors) >= STORE_KEYS + sizeOf(reached & items)) continue;
    for (let shut = neighboursOf(reached) & doors & ~reached; shut !== 0; shut ^= firstOf(shut)) {
      choices.add(spread(reached | firstOf(shut), blocked));
    }
  }
  return fewestMissed;
}
