import { cleanName } from "../content/reader/decode.js";
import { DUNGEON_LIMITS } from "../content/reader/limits.js";
import type { Unused } from "../content/reader/problem.js";
import { type Reading, readDungeon } from "../content/reader/read-dungeon.js";
import { writeDungeon } from "../content/reader/write-dungeon.js";
import { type Content, speciesListedAs } from "../engine/content.js";
import type { Dungeon } from "../engine/dungeon.js";
import { firstLetters, fitsIn, sameName } from "../engine/names.js";
import { partFinder } from "./dungeon-parts.js";
import { refuse } from "./refused.js";

/** What someone sent. Its name is the one given, else its title, else its file's, else `unnamed`. */
export interface Upload {
  input: Uint8Array | string;
  name: string | undefined;
  fileName: string | undefined;
  unnamed: string;
}

/** A dungeon with its name settled. `source` is the file, as `/dungeon download` gives it. */
export interface DungeonFile {
  name: string;
  source: string;
  floors: number;
  enemies: number;
  dungeon: Dungeon;
}

export function readOrRefuse(input: Uint8Array | string, content: Content): Reading {
  const result = readDungeon(input, partFinder(content));
  return "dungeon" in result ? result : refuse({ why: "bad-dungeon", problems: result.problems });
}

/** The dungeon has a name only if somebody chose one. */
export function readUpload(
  { input, name, fileName = "" }: Upload,
  content: Content,
): { dungeon: Dungeon; unused: Unused[] } {
  const { nameLength } = DUNGEON_LIMITS;
  const { dungeon, unused } = readOrRefuse(input, content);
  if (dungeon.floors.length === 0) refuse({ why: "no-floors" });
  const chosen =
    name === undefined
      ? (dungeon.name ?? (firstLetters(cleanName(fileName), nameLength).trim() || null))
      : cleanName(name);
  if (chosen !== null && (sameName(chosen, "") || !fitsIn(chosen, nameLength))) refuse({ why: "dungeon-name" });
  return { dungeon: { ...dungeon, name: chosen }, unused };
}

/** The stored form is read back first: spelled out in full, a file near a limit could pass it, and never open again. */
export function fileOf(unnamed: Dungeon, name: string, content: Content): DungeonFile {
  const source = writeDungeon({ ...unnamed, name });
  const { dungeon } = readOrRefuse(source, content);
  return { name, source, floors: dungeon.floors.length, enemies: dungeon.enemies.length, dungeon };
}

/** All that a score depends on: the dungeon without its words and pictures. */
function mechanics({ floors, enemies, rooms = [] }: Dungeon, content: Content): string {
  const identity = (name: string): unknown[] => [
    enemies.findIndex((enemy) => enemy.name === name),
    speciesListedAs(content, name)?.id,
  ];
  const placed = rooms.flatMap(({ depth, x, y, monsters, boss, relic, event, person }) =>
    monsters || boss || relic || event || person
      ? JSON.stringify([depth, x, y, monsters?.map(identity), boss?.like, relic, event, Boolean(person)])
      : [],
  );
  return JSON.stringify([
    floors,
    enemies.map(({ name, hp, style, like }) => [identity(name), hp, style, like]),
    placed.sort(),
  ]);
}

export function playsAlike(one: Dungeon, other: Dungeon, content: Content): boolean {
  return mechanics(one, content) === mechanics(other, content);
}
