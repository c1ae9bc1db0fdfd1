import type { Dungeon } from "../../engine/dungeon.js";
import { FLOOR_ALPHABET, floorGridProblems } from "./floor-problems.js";
import { lettersOf } from "./grids.js";
import { DUNGEON_LIMITS } from "./limits.js";
import { type Outline, outlineFile } from "./outline.js";
import { inReadingOrder, type Problem } from "./problem.js";
import { readEnemy } from "./read-enemy.js";

export { floorProblems } from "./floor-problems.js";
export type { Problem } from "./problem.js";

/** Reads a file of floors, enemies or both. It never throws, and lists every problem in the order of the file. */
export function readDungeon(input: Uint8Array | string): { dungeon: Dungeon } | { problems: Problem[] } {
  const outline = outlineFile(input, FLOOR_ALPHABET.replace(/[?!]/g, ""));
  const readings = outline.enemies.map(readEnemy);
  const problems = [
    ...outline.problems,
    ...limitProblems(outline),
    ...outline.grids.slice(0, DUNGEON_LIMITS.floors).flatMap(floorGridProblems),
    ...readings.flatMap((reading) => ("problems" in reading ? reading.problems : [])),
  ];
  if (problems.length > 0) return { problems: inReadingOrder(problems) };

  const floors = outline.grids.map(lettersOf);
  const enemies = readings.flatMap((reading) => ("enemy" in reading ? [reading.enemy] : []));
  if (floors.length + enemies.length === 0) return { problems: [{ kind: "empty" }] };
  return { dungeon: { name: outline.name, floors, enemies } };
}

function limitProblems({ grids, enemies }: Outline): Problem[] {
  const problems: Problem[] = [];
  const extraFloor = grids[DUNGEON_LIMITS.floors];
  const extraEnemy = enemies[DUNGEON_LIMITS.enemies];
  if (extraFloor) problems.push({ kind: "tooManyFloors", line: extraFloor.line, count: grids.length });
  if (extraEnemy) problems.push({ kind: "tooManyEnemies", line: extraEnemy.line, count: enemies.length });
  return problems;
}
