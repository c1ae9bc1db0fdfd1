import { type Grid, isFiveByFive, lettersOf, shapeProblems, squaresOf } from "./grids.js";
import { outlineFile } from "./outline.js";
import { inReadingOrder, type Problem } from "./problem.js";
import { firstOf, neighboursOf, regionOf, spread, squaresIn } from "./region.js";

/** Floor, obstacle, and the places for heroes, enemies, gold and a weapon. */
export const ARENA_ALPHABET = ".#hegw";

const PLACES = [
  { letter: "h", least: 4, most: 4 },
  { letter: "e", least: 6, most: 6 },
  { letter: "g", least: 1, most: 2 },
  { letter: "w", least: 1, most: 1 },
];

/** Reads a file of one arena, as 25 letters row by row. It never throws. */
export function readArena(input: Uint8Array | string): { arena: string } | { problems: Problem[] } {
  const { grids, enemies, problems } = outlineFile(input, ARENA_ALPHABET);
  const [grid, secondGrid] = grids;
  if (!grid) return { problems: problems.length > 0 ? problems : [{ kind: "wrongContent", expected: "arena" }] };

  const all = [...problems, ...shapeProblems(grid, ARENA_ALPHABET), ...layoutProblems(grid)];
  const extra = secondGrid ?? enemies[0];
  if (extra) all.push({ kind: "wrongContent", expected: "arena", line: extra.line });
  return all.length > 0 ? { problems: inReadingOrder(all) } : { arena: lettersOf(grid) };
}

/** Whether a file was meant as an arena, faulty or not: it places heroes and enemies, and draws few rooms. */
export function looksLikeArena(input: Uint8Array | string): boolean {
  const letters = outlineFile(input, ARENA_ALPHABET).grids.map(lettersOf).join("");
  const own = [...letters].filter((letter) => ARENA_ALPHABET.includes(letter));
  return /[he]/.test(letters) && !/[sf]/.test(letters) && own.length > letters.length * 0.75;
}

function layoutProblems(grid: Grid): Problem[] {
  if (!isFiveByFive(grid)) return [];
  const squares = squaresOf(grid);
  const problems: Problem[] = [];
  for (const place of PLACES) {
    const count = squares.filter(({ letter }) => letter === place.letter).length;
    if (count < place.least || count > place.most) {
      problems.push({ kind: "placeCount", line: grid.line, count, ...place });
    }
  }
  const heroes = regionOf(squares, "h");
  for (const { line, column } of squaresIn(squares, neighboursOf(heroes) & regionOf(squares, "e"))) {
    problems.push({ kind: "enemyTooClose", line, column });
  }
  const obstacles = regionOf(squares, "#");
  const cutOff = heroes === 0 ? 0 : ~spread(firstOf(heroes), obstacles) & ~obstacles;
  for (const { line, column } of squaresIn(squares, cutOff)) problems.push({ kind: "cutOff", line, column });
  return problems;
}
