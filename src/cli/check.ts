import { loadFile } from "../content/reader/load-file.js";
import type { Problem } from "../content/reader/problem.js";
import { looksLikeArena, readArena } from "../content/reader/read-arena.js";
import { readDungeon } from "../content/reader/read-dungeon.js";
import { enemyLine, floorLines } from "../content/reader/write-dungeon.js";
import { describeProblem, printable } from "../screens/map-problems.js";

export interface CheckOutput {
  print(line: string): void;
  printError(line: string): void;
}

/** `mirekeep check FILE...`: prints each file as read, or its problems. Resolves to the exit code. */
export async function check(files: string[], out: CheckOutput): Promise<number> {
  if (files.length === 0) {
    out.printError("Name the files to check: mirekeep check FILE...");
    return 1;
  }
  let exitCode = 0;
  let printed = false;
  for (const file of files) {
    const result = readSections(file);
    if ("problems" in result) {
      for (const problem of result.problems) out.printError(`${printable(file)}: ${describeProblem(problem)}`);
      exitCode = 1;
      continue;
    }
    for (const [at, lines] of result.sections.entries()) {
      if (printed) out.print("");
      if (at === 0 && files.length > 1) out.print(`// ${printable(file)}`);
      for (const line of lines) out.print(line);
      printed = true;
    }
  }
  return exitCode;
}

/** Each floor or arena is a section of lines, and the enemies together are one more. */
function readSections(file: string): { sections: string[][] } | { problems: Problem[] } {
  const loaded = loadFile(file);
  if ("problems" in loaded) return loaded;
  const result = readDungeon(loaded.bytes);
  if ("dungeon" in result) {
    const { floors, enemies } = result.dungeon;
    return { sections: [...floors.map(floorLines), enemies.map(enemyLine)].filter((lines) => lines.length > 0) };
  }
  if (!looksLikeArena(loaded.bytes)) return result;
  const asArena = readArena(loaded.bytes);
  return "arena" in asArena ? { sections: [floorLines(asArena.arena)] } : asArena;
}
