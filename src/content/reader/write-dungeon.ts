import type { Dungeon, EnemyEntry } from "../../engine/dungeon.js";
import { quote } from "./cells.js";
import { cleanName } from "./decode.js";
import { gridOf } from "./grids.js";

/** A name that can't be taken for anything else, and so needs no quotes. */
const PLAIN_NAME = /^\p{L}[^,;|:"“”„`]*$/u;

/** The download form: reading it gives the same dungeon. */
export function writeDungeon({ name, floors, enemies }: Dungeon): string {
  const sections = floors.map((floor, at) => [`Floor ${at + 1}`, ...floorLines(floor)]);
  if (name !== null) sections.unshift([`Dungeon: ${nameCell(name)}`]);
  if (enemies.length > 0) {
    sections.push([enemies.some(({ style }) => style) ? "Name,HP,Kind" : "Name,HP", ...enemies.map(enemyLine)]);
  }
  return `${sections.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

/** A floor or an arena as five lines of five letters with spaces between. */
export function floorLines(floor: string): string[] {
  return gridOf(floor).rows.map(({ letters }) => letters.join(" "));
}

export function enemyLine({ name, hp, style }: EnemyEntry): string {
  return [nameCell(name), hp, ...(style ? [style] : [])].join(",");
}

function nameCell(name: string): string {
  const clean = cleanName(name);
  return PLAIN_NAME.test(clean) ? clean : quote(clean);
}
