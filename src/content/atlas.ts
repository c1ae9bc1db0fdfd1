import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { EnemyEntry } from "../engine/dungeon.js";
import { loadFile, unreadable } from "./reader/load-file.js";
import type { Problem } from "./reader/problem.js";
import { readArena } from "./reader/read-arena.js";
import { readDungeon } from "./reader/read-dungeon.js";

const CAMPAIGN_FLOORS = 9;

/** A file in the maps folder is missing or faulty. */
export class AtlasError extends Error {
  override readonly name = "AtlasError";

  constructor(
    readonly file: string,
    readonly problems: readonly Problem[],
  ) {
    super(`Can't use ${file}: ${[...new Set(problems.map(({ kind }) => kind))].join(", ")}`);
  }
}

/** The maps that ship with the game. There is one, and it never changes: fog and position belong to a run. */
export class Atlas {
  private static instance: Atlas | undefined;

  /** The campaign in order, each floor as 25 letters row by row. */
  readonly floors: readonly string[];
  readonly enemies: readonly EnemyEntry[];
  /** Each is 25 letters row by row. */
  readonly arenas: readonly string[];
  /** Changes when the content does, but not when a file is only written another way. */
  readonly fingerprint: string;

  private constructor() {
    const maps = readMaps(mapsFolder());
    this.floors = Object.freeze(maps.floors);
    this.enemies = Object.freeze(maps.enemies.map((enemy) => Object.freeze(enemy)));
    this.arenas = Object.freeze(maps.arenas);
    this.fingerprint = createHash("sha256").update(JSON.stringify(maps)).digest("hex").slice(0, 12);
    Object.freeze(this);
  }

  /** Reads the files on the first call, which throws an AtlasError if one is broken. */
  static get(): Atlas {
    Atlas.instance ??= new Atlas();
    return Atlas.instance;
  }
}

/** Reads a folder laid out like maps/, or throws an AtlasError for its first broken file. */
export function readMaps(folder: string): { floors: string[]; enemies: EnemyEntry[]; arenas: string[] } {
  return {
    floors: Array.from({ length: CAMPAIGN_FLOORS }, (_, at) => floorIn(join(folder, `floor-${at + 1}.txt`))),
    enemies: enemiesIn(join(folder, "enemies.txt")),
    arenas: arenaFiles(join(folder, "arenas")).map((file) => read(file, readArena).arena),
  };
}

/** The dungeon that comes with the game, for authors to start from. */
export function exampleSource(): string {
  return readFileSync(join(mapsFolder(), "example.txt"), "utf8");
}

/** The package's root is two folders above this module in src/, and three in dist/src/. */
function mapsFolder(): string {
  const fromSource = fileURLToPath(new URL("../../maps", import.meta.url));
  return existsSync(fromSource) ? fromSource : fileURLToPath(new URL("../../../maps", import.meta.url));
}

function floorIn(file: string): string {
  const { floors, enemies } = read(file, readDungeon).dungeon;
  if (floors[0] !== undefined && floors.length === 1 && enemies.length === 0) return floors[0];
  throw new AtlasError(file, [{ kind: "wrongContent", expected: "floor" }]);
}

function enemiesIn(file: string): EnemyEntry[] {
  const { floors, enemies } = read(file, readDungeon).dungeon;
  if (floors.length === 0) return enemies;
  throw new AtlasError(file, [{ kind: "wrongContent", expected: "enemies" }]);
}

function arenaFiles(folder: string): string[] {
  let names: string[];
  try {
    // Hidden files are left by editors and by macOS.
    names = readdirSync(folder).filter((name) => /^[^.].*\.txt$/i.test(name));
  } catch (error) {
    throw new AtlasError(folder, [unreadable(error)]);
  }
  if (names.length === 0) throw new AtlasError(join(folder, "*.txt"), [{ kind: "unreadable", reason: "missing" }]);
  return names.sort().map((name) => join(folder, name));
}

function read<T extends object>(file: string, reader: (bytes: Uint8Array) => T | { problems: Problem[] }): T {
  const loaded = loadFile(file);
  const result = "problems" in loaded ? loaded : reader(loaded.bytes);
  if ("problems" in result) throw new AtlasError(file, result.problems);
  return result;
}
