import { once } from "es-toolkit";
import { loadContent } from "../content/catalogue.js";
import { loadFile } from "../content/reader/load-file.js";
import type { Problem, Unused } from "../content/reader/problem.js";
import { looksLikeArena, readArena } from "../content/reader/read-arena.js";
import { readDungeon } from "../content/reader/read-dungeon.js";
import { enemyLine, floorLines, writeDungeon } from "../content/reader/write-dungeon.js";
import type { Dungeon } from "../engine/dungeon.js";
import { partFinder } from "../game/dungeon-parts.js";
import { ENGLISH } from "../locales/language.js";
import { describeProblem, printable, unusedText } from "../screens/map-problems.js";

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
    for (const each of result.unused ?? [])
      out.printError(`${printable(file)}: Not used: ${unusedText(ENGLISH, each)}`);
    for (const [at, lines] of result.sections.entries()) {
      if (printed) out.print("");
      if (at === 0 && files.length > 1) out.print(`// ${printable(file)}`);
      for (const line of lines) out.print(line);
      printed = true;
    }
  }
  return exitCode;
}

/** Floors and enemies alone are printed bare. With additions, they are as a download gives them. */
function sectionsOf(dungeon: Dungeon): string[][] {
  const { name, floors, enemies, ...additions } = dungeon;
  if (Object.keys(additions).length > 0 || enemies.some(({ emoji, like }) => emoji || like))
    return [
      writeDungeon({ ...dungeon, name: null })
        .trimEnd()
        .split("\n"),
    ];
  return [...floors.map(floorLines), enemies.map(enemyLine)].filter((lines) => lines.length > 0);
}

function readSections(file: string): { sections: string[][]; unused?: Unused[] } | { problems: Problem[] } {
  const loaded = loadFile(file);
  if ("problems" in loaded) return loaded;
  // The content is loaded only for a file that names some, as it can't be while a file in maps/ is broken.
  const finder = once(() => partFinder(loadContent()));
  const result = readDungeon(loaded.bytes, {
    find: (kind, name) => finder().find(kind, name),
    names: (kind) => finder().names(kind),
  });
  if ("dungeon" in result) return { sections: sectionsOf(result.dungeon), unused: result.unused };
  if (!looksLikeArena(loaded.bytes)) return result;
  const asArena = readArena(loaded.bytes);
  return "arena" in asArena ? { sections: [floorLines(asArena.arena)] } : asArena;
}
