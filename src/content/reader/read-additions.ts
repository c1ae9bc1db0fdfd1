import { type Dungeon, FLOOR_SIZE, type RoomPlan } from "../../engine/dungeon.js";
import { spelled } from "../../engine/ids.js";
import { fitsIn, nameKey, plainDigits } from "../../engine/names.js";
import { filled, splitCells, unquote } from "./cells.js";
import { type Checker, emojiOf } from "./checker.js";
import { DUNGEON_LIMITS } from "./limits.js";

/** A line such as `Relic: Red Thirst`. `depth` is the floor that it is written under, or 0 above the first. */
export type Labelled = { line: number; text: string; label: string; value: string; depth: number };

const { longText, shortText, linesOfText, monstersInRoom, rooms: mostRooms } = DUNGEON_LIMITS;
const ROOM = /^[[(]? *(\p{Nd}+)[\s,;]+(\p{Nd}+) *[\]):]*[\s,;]*(.*)$/u;
/** The letters of the rooms that each thing can be in. */
export const HOMES: Record<string, string> = {
  monster: "mb",
  boss: "b",
  relic: "nidmb!",
  event: "n?",
  person: "p",
  says: "p",
};

/** Adds to a dungeon what its labelled lines say. */
export function readAdditions(lines: Labelled[], dungeon: Dungeon, check: Checker): void {
  const names = dungeon.enemies.map(({ name }) => name);
  const listed = new Map(names.toReversed().map((name) => [nameKey(name), name]));
  const monster = (line: number, text: string): string => {
    const name = names.includes(text)
      ? text
      : (listed.get(nameKey(text)) ?? spelled(check.part("monster", { line, text }, names)));
    return names.includes(name) ? name : (listed.get(nameKey(name)) ?? name);
  };
  let room: RoomPlan | undefined;
  for (const each of lines) {
    const { line, depth, label } = each;
    const add = (before: string | undefined, most: number, value = each.value): string => {
      const text = (before ? `${before}\n` : "") + unquote(value).replaceAll("\t", " ").trim();
      if (text.split("\n").length <= linesOfText && fitsIn(text, most)) return text;
      check.fault({ kind: "textTooLong", line, most });
      return before ?? "";
    };
    if (unquote(each.value).trim() === "") continue;
    if (room?.depth !== depth) room = undefined;
    const telling = label === "story" || label === "text";
    if (label === "ending") dungeon.ending = add(dungeon.ending, longText);
    else if (label.startsWith("intro") || (telling && depth === 0)) dungeon.intro = add(dungeon.intro, longText);
    else if (depth === 0 || depth > dungeon.floors.length) check.unused.push({ kind: "line", line, text: each.text });
    else if (label === "room") {
      const [, x = "", y = "", text = ""] = ROOM.exec(each.value) ?? [];
      room = openRoom(dungeon, { depth, x: Number(plainDigits(x)), y: Number(plainDigits(y)) }, line, check);
      if (unquote(text).trim()) room.text = add(room.text, shortText, text);
    } else if (telling && room) room.text = add(room.text, shortText);
    else if (telling)
      dungeon.floorTexts = { ...dungeon.floorTexts, [depth]: add(dungeon.floorTexts?.[depth], shortText) };
    else if (!room) check.fault({ kind: "noRoom", line, text: each.text });
    else if (label !== "says") place(each, room, dungeon, check, monster);
    else if (!room.person) check.fault({ kind: "noPerson", line });
    else if (room.person.lines.push(add("", shortText)) > linesOfText)
      check.fault({ kind: "tooMany", line, what: "says", most: linesOfText });
  }
}

function letterOf({ floors }: Dungeon, { depth, x, y }: RoomPlan): string | undefined {
  const inside = [x, y].every((place) => place >= 1 && place <= FLOOR_SIZE);
  return inside ? floors[depth - 1]?.[(y - 1) * FLOOR_SIZE + x - 1] : undefined;
}

function openRoom(dungeon: Dungeon, at: RoomPlan, line: number, check: Checker): RoomPlan {
  dungeon.rooms ??= [];
  const known = dungeon.rooms.find(({ depth, x, y }) => depth === at.depth && x === at.x && y === at.y);
  if ((letterOf(dungeon, at) ?? "#") === "#") check.fault({ kind: "badRoom", line });
  if (!known && dungeon.rooms.push(at) === mostRooms + 1)
    check.fault({ kind: "tooMany", line, what: "room", most: mostRooms });
  return known ?? at;
}

function place(
  { line, label, value }: Labelled,
  room: RoomPlan,
  dungeon: Dungeon,
  check: Checker,
  monster: (line: number, text: string) => string,
): void {
  const [letter = "#", homes = ""] = [letterOf(dungeon, room), HOMES[label]];
  if (letter !== "#" && !homes.includes(letter)) check.fault({ kind: "wrongRoom", line, letter, homes });
  if (label in room) check.fault({ kind: "tooMany", line, what: label, most: 1 });
  const cells = filled(splitCells(value));
  if (label === "relic" || label === "event") room[label] = check.part(label, { line, text: unquote(value) });
  else if (label === "monster") {
    room.monsters = [
      ...(room.monsters ?? []),
      ...cells.slice(0, monstersInRoom + 1).map((text) => monster(line, text)),
    ];
    if (room.monsters.length > monstersInRoom)
      check.fault({ kind: "tooMany", line, what: label, most: monstersInRoom });
  } else {
    const like =
      label === "boss" ? check.part("boss", { line, text: cells.length > 1 ? (cells.pop() ?? "") : "" }) : "";
    // An emoji may stand beside a name without a comma, unless the name is in quotes.
    const words = cells.length > 1 || /^["“„']/.test(value) ? [] : (cells[0] ?? "").split(" ");
    const beside = words.length > 1 && [words.at(-1), words[0]].find((word = "") => emojiOf(word));
    const [name = "", ...rest] = beside
      ? [
          words
            .filter((word) => word !== beside)
            .join(" ")
            .trim(),
          beside,
        ]
      : cells;
    check.name({ line, text: name });
    if (name === "") check.fault({ kind: "strayLine", line, text: value });
    const figure = { name, ...check.emoji({ line, text: rest.join(", ") }) };
    if (label === "boss") room.boss = { ...figure, like };
    else room.person = { ...figure, lines: [] };
  }
}
