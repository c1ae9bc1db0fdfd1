import type { Dungeon, EnemyEntry, RoomPlan } from "../../engine/dungeon.js";
import { spelled } from "../../engine/ids.js";
import { quote, unquote } from "./cells.js";
import { emojiOf } from "./checker.js";
import { cleanName } from "./decode.js";
import { gridOf } from "./grids.js";
import { readDungeon } from "./read-dungeon.js";
import { isWholeEnemy } from "./read-enemy.js";

/** The download form: reading it gives the same dungeon. */
export function writeDungeon(dungeon: Dungeon): string {
  const { name, intro, ending, floors, floorTexts, rooms = [], enemies } = dungeon;
  const used = ({ emoji, like, style }: EnemyEntry): number => (emoji || like ? 5 : style ? 3 : 2);
  const header = ["Name", "HP", "Kind", "Emoji", "Like"].slice(0, Math.max(0, ...enemies.map(used))).join();
  const sections = [
    [...told("Dungeon:", name && cleanName(name)), ...told("Intro:", intro), ...told("Ending:", ending)],
    ...floors.flatMap((floor, at) => [
      [`Floor ${at + 1}`, ...floorLines(floor), ...told("Story:", floorTexts?.[at + 1])],
      ...rooms.filter(({ depth }) => depth === at + 1).map(roomLines),
    ]),
    header ? [header, ...enemies.map(enemyLine)] : [],
  ];
  return `${sections.flatMap((lines) => lines.join("\n") || []).join("\n\n")}\n`;
}

/** A floor or an arena as five lines of five letters with spaces between. */
export function floorLines(floor: string): string[] {
  return gridOf(floor).rows.map(({ letters }) => letters.join(" "));
}

/** The name is quoted only if the reader would otherwise take it for something else. */
export function enemyLine({ name, hp, style, emoji, like }: EnemyEntry): string {
  const clean = cleanName(name);
  const rest = `,${[hp, style, emoji, like && spelled(like)].join()}`.replace(/,+$/, "");
  const plain = readDungeon(`Name,HP,Kind,Emoji,Notes\n${clean}${rest}`);
  return ("dungeon" in plain && plain.dungeon.enemies[0]?.name === clean ? clean : quote(clean)) + rest;
}

function roomLines({ x, y, text, monsters, boss, relic, event, person }: RoomPlan): string[] {
  const cell = (name: string): string =>
    /^\p{L}[\p{L}\p{M}\d '’.-]*$/u.test(name) && !name.split(" ").some(emojiOf) ? name : quote(name);
  const cells = (label: string, name: string, ...rest: (string | undefined)[]): string =>
    `${label} ${[cell(name), ...rest].filter(Boolean).join(", ")}`;
  return [
    `Room [${x}, ${y}]`,
    ...told("Story:", text),
    ...(boss ? [cells("Boss:", boss.name, boss.emoji, spelled(boss.like))] : []),
    ...(monsters ?? []).map((name) => cells("Monster:", name)),
    ...told("Relic:", relic && spelled(relic)),
    ...told("Event:", event && spelled(event)),
    ...(person ? [cells("Person:", person.name, person.emoji), ...told("Says:", person.lines.join("\n"))] : []),
  ];
}

/** A line for each line of the text, in quotes only if it would otherwise be trimmed or taken for something else. */
function told(label: string, text: string | null | undefined): string[] {
  const plain = (line: string): boolean =>
    !/^[,;]|[,;|`]$/.test(line) && unquote(line) === line && !isWholeEnemy(`${label} ${line}`);
  return text ? text.split("\n").map((line) => `${label} ${plain(line) ? line : quote(line)}`) : [];
}
