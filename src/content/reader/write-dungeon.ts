import type { Dungeon, EnemyEntry } from "../../engine/dungeon.js";
import { quote } from "./cells.js";
import { cleanName } from "./decode.js";
import { gridOf } from "./grids.js";
import { readDungeon } from "./read-dungeon.js";

/** The download form: reading it gives the same dungeon. */
export function writeDungeon({ name, floors, enemies }: Dungeon): string {
  const sections = floors.map((floor, at) => [`Floor ${at + 1}`, ...floorLines(floor)]);
  if (name !== null) sections.unshift([titleLine(name)]);
  if (enemies.length > 0) {
    sections.push([enemies.some(({ style }) => style) ? "Name,HP,Kind" : "Name,HP", ...enemies.map(enemyLine)]);
  }
  return `${sections.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

/** A floor or an arena as five lines of five letters with spaces between. */
export function floorLines(floor: string): string[] {
  return gridOf(floor).rows.map(({ letters }) => letters.join(" "));
}

/** `Name,HP` or `Name,HP,kind`. The name is quoted only if the reader would otherwise take it for something else. */
export function enemyLine({ name, hp, style }: EnemyEntry): string {
  const clean = cleanName(name);
  const rest = style ? `,${hp},${style}` : `,${hp}`;
  const plain = readDungeon(clean + rest);
  const survives = "dungeon" in plain && plain.dungeon.enemies[0]?.name === clean;
  return (survives ? clean : quote(clean)) + rest;
}

function titleLine(name: string): string {
  const clean = cleanName(name);
  return `Dungeon: ${/^[\p{L}\p{N}][\p{L}\p{N} '’!?.-]*$/u.test(clean) ? clean : quote(clean)}`;
}
