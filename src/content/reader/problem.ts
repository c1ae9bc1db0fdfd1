/** Both count from 1. A column is a room or a cell, not a character, so it is the same however a line is spaced. */
export interface Place {
  line: number;
  column: number;
}

/** The rooms that a floor can't be finished without reaching. */
export type Goal = "f" | "b";

/** The game's own parts that a dungeon can name. A `monster` is a species to place, and a `species` one to borrow from. */
export type PartKind = "monster" | "species" | "boss" | "relic" | "event";

/** Something in a good file that the dungeon doesn't hold. */
export type Unused = { kind: "line" | "column"; line: number; column?: number; text: string };

type Fault =
  // The file as a whole
  | { kind: "unreadable"; reason: "missing" | "folder" | "refused" }
  | { kind: "tooLarge" | "tooManyLines" | "notText" | "empty" }
  | { kind: "wrongContent"; expected: "floor" | "enemies" | "arena" }
  | { kind: "tooManyFloors" | "tooManyEnemies"; line: number; count: number }
  // Any line
  | { kind: "controlCharacter" | "lineTooLong"; line: number }
  | { kind: "strayLine" | "nameTooLong"; line: number; text: string }
  // Grids
  | { kind: "rowLength"; line: number; count: number }
  | { kind: "rowCount"; line: number; lastLine: number; count: number }
  | ({ kind: "unknownLetter"; text: string; alphabet: string } & Place)
  // Floors
  | { kind: "missingRoom"; line: number; letter: "s" | "f" }
  | ({ kind: "repeatedRoom"; letter: "s" | "f" } & Place)
  | ({ kind: "walledOff" | "tooFewKeys"; letter: Goal } & Place)
  // Enemies
  | { kind: "totalRow"; line: number }
  | ({ kind: "missingEnemyName"; text: string } & Place)
  | ({ kind: "badHp" | "unknownStyle" | "extraColumn"; text: string } & Place)
  // Additions
  | { kind: "enemyNameTooLong" | "badEmoji" | "noRoom" | "runsOn"; line: number; text: string }
  | { kind: "unknownPart"; line: number; text: string; part: PartKind; guess: string | undefined }
  | { kind: "badRoom" | "noPerson"; line: number }
  | { kind: "wrongRoom"; line: number; letter: string; homes: string }
  | { kind: "textTooLong"; line: number; most: number }
  | { kind: "tooMany"; line: number; what: string; most: number }
  // Arenas
  | { kind: "placeCount"; line: number; letter: string; count: number; least: number; most: number }
  | ({ kind: "enemyTooClose" | "cutOff" } & Place);

/** Something wrong with a map file. The screens put it into words. */
export type Problem = Fault & Partial<Place>;

export function inReadingOrder<T extends Partial<Place>>(found: T[]): T[] {
  return found.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
}
