import type { Dungeon } from "../../engine/dungeon.js";
import { Checker, type Parts } from "./checker.js";
import { FLOOR_ALPHABET, floorGridProblems } from "./floor-problems.js";
import { isFiveByFive, lettersOf } from "./grids.js";
import { DUNGEON_LIMITS } from "./limits.js";
import { outlineFile } from "./outline.js";
import { inReadingOrder, type Problem, type Unused } from "./problem.js";
import { readAdditions } from "./read-additions.js";
import { readEnemy } from "./read-enemy.js";

export { floorProblems } from "./floor-problems.js";
export type { Problem } from "./problem.js";

export type Reading = { dungeon: Dungeon; unused: Unused[] };

/** Reads a file of floors, enemies or both. It never throws, and lists every problem in the order of the file. */
export function readDungeon(input: Uint8Array | string, parts?: Parts): Reading | { problems: Problem[] } {
  const { name, grids, enemies, labelled, problems, unused } = outlineFile(input, FLOOR_ALPHABET);
  const check = new Checker(problems, unused, parts);
  const [extraFloor, extraEnemy] = [grids[DUNGEON_LIMITS.floors], enemies[DUNGEON_LIMITS.enemies]];
  if (extraFloor) problems.push({ kind: "tooManyFloors", line: extraFloor.line, count: grids.length });
  if (extraEnemy) problems.push({ kind: "tooManyEnemies", line: extraEnemy.line, count: enemies.length });
  problems.push(...grids.slice(0, DUNGEON_LIMITS.floors).flatMap(floorGridProblems));

  const dungeon = { name, floors: grids.map(lettersOf), enemies: enemies.flatMap((each) => readEnemy(each, check)) };
  // Rooms can't be told apart in a floor of the wrong shape.
  if (!extraEnemy && grids.every(isFiveByFive)) readAdditions(labelled, dungeon, check);
  if (problems.length + grids.length + enemies.length === 0) problems.push({ kind: "empty" });
  return problems.length > 0 ? { problems: inReadingOrder(problems) } : { dungeon, unused: inReadingOrder(unused) };
}
