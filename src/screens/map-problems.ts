import { DUNGEON_LIMITS, MAX_ENEMY_HP, MAX_LINE_LENGTH } from "../content/reader/limits.js";
import type { Problem } from "../content/reader/problem.js";
import { FLOOR_SIZE, STORE_KEYS } from "../engine/dungeon.js";

const QUOTE_LENGTH = 24;

const ROOMS = { s: "start (s)", f: "finish (f)", b: "boss (b)" };

const UNREADABLE = {
  missing: "There is no such file. Check its name and folder.",
  folder: "This is a folder, not a file. Name the files inside it.",
  refused: "The file can't be opened. Check that you have permission to read it.",
};

const EXPECTED = {
  floor: "This file must hold one floor and no enemies. Move anything else to its own file.",
  enemies: "This file must hold only enemies. Move the floors to their own files.",
  arena: "This file must hold one arena of five rows. Move anything else to its own file.",
};

/** One line of plain text: where the problem is, what it is, and its cure. It may quote the file, so escape it. */
export function describeProblem(problem: Problem): string {
  if (problem.line === undefined) return explain(problem);
  const column = problem.column === undefined ? "" : `, column ${problem.column}`;
  return `Line ${problem.line}${column}: ${explain(problem)}`;
}

/** Replaces whatever could move a terminal's cursor, break a line or turn the text around. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "\ufffd");
}

function explain(problem: Problem): string {
  switch (problem.kind) {
    case "unreadable":
      return UNREADABLE[problem.reason];
    case "tooLarge":
      return `The file is larger than ${DUNGEON_LIMITS.bytes / 1024} KB. Keep only the floors and enemies, as plain text.`;
    case "notText":
      return "This is not a text file. Save it as plain text (.txt) or as CSV.";
    case "empty":
      return "The file is empty of floors and enemies. Write five rows of five letters, or lines such as Goblin,2.";
    case "wrongContent":
      return EXPECTED[problem.expected];
    case "tooManyFloors":
      return `There are ${problem.count} floors, and the limit is ${DUNGEON_LIMITS.floors}. Remove those from here on.`;
    case "tooManyEnemies":
      return `There are ${problem.count} enemies, and the limit is ${DUNGEON_LIMITS.enemies}. Remove those from here on.`;
    case "controlCharacter":
      return "This line holds a control character, which is not text. Delete the line and type it again.";
    case "lineTooLong":
      return `This line is longer than ${MAX_LINE_LENGTH} characters. Put each row and each enemy on a line of its own.`;
    case "strayLine":
      return `${quoted(problem.text)} is not a row, and has no HP after a comma. Write an enemy as Goblin,2, a title as Dungeon: My Title, or put // before a note.`;
    case "nameTooLong":
      return `The name ${quoted(problem.text)} is too long. Shorten it to ${DUNGEON_LIMITS.nameLength} characters.`;
    case "rowLength":
      return `This row has ${counted(problem.count, "letter")} and needs ${FLOOR_SIZE}. ${addOrRemove(problem.count, "letter")}.`;
    case "rowCount": {
      const cure = problem.count > FLOOR_SIZE ? ", or put a blank line where the next map starts" : "";
      return `The map from here to line ${problem.lastLine} has ${counted(problem.count, "row")} and needs ${FLOOR_SIZE}. ${addOrRemove(problem.count, "row")}${cure}.`;
    }
    case "unknownLetter":
      return `${quoted(problem.text)} is an unknown letter. Use one of: ${[...problem.alphabet].join(" ")}`;
    case "missingRoom":
      return `The floor that begins here has no ${ROOMS[problem.letter]}. Change one room to ${problem.letter}.`;
    case "repeatedRoom":
      return `This is a second ${ROOMS[problem.letter]} on one floor. Keep one, and change the other to n.`;
    case "walledOff":
      return `The ${ROOMS[problem.letter]} is walled off from the start. Change a # to n to open a way; nobody walks diagonally.`;
    case "tooFewKeys":
      return `The ${ROOMS[problem.letter]} is behind more doors than there can be keys: ${STORE_KEYS} from the store, and one for each i within reach. Remove a d, or add an i before the doors.`;
    case "totalRow":
      return "This looks like a spreadsheet's total, not an enemy. Delete the line, or put quotes around the name.";
    case "missingEnemyName":
      return "This enemy has no name before its HP. Write it like Goblin,2.";
    case "enemyNameTooLong":
      return `The name ${quoted(problem.text)} is too long. Shorten it to ${DUNGEON_LIMITS.enemyNameLength} characters.`;
    case "badHp":
      return `${problem.text ? `${quoted(problem.text)} can't be HP` : "The HP is missing"}. Write a whole number from 1 to ${MAX_ENEMY_HP}, as in Goblin,2.`;
    case "unknownStyle":
      return `${quoted(problem.text)} is not a kind of enemy. Write p (physical), m (magical) or r (ranged), or leave it out.`;
    case "extraCell":
      return `${quoted(problem.text)} is one value too many. Keep only Name,HP,Kind, and put quotes around a name with a comma.`;
    case "placeCount": {
      const needed = problem.least === problem.most ? problem.least : `${problem.least} to ${problem.most}`;
      return `The arena that begins here has ${problem.count} of the letter ${problem.letter}. Give it ${needed}.`;
    }
    case "enemyTooClose":
      return "This enemy place (e) is next to a hero place (h). Move it at least two steps from every h.";
    case "cutOff":
      return "This cell is cut off from the heroes. Change a # to a dot to open a way.";
  }
}

function quoted(text: string): string {
  const letters = [...printable(text)];
  return `"${letters.slice(0, QUOTE_LENGTH).join("")}${letters.length > QUOTE_LENGTH ? "…" : ""}"`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function addOrRemove(count: number, noun: string): string {
  return `${count < FLOOR_SIZE ? "Add" : "Remove"} ${counted(Math.abs(FLOOR_SIZE - count), noun)}`;
}
