/** Both count from 1. A column is a room or a cell, not a character, so it is the same however a line is spaced. */
export interface Place {
  line: number;
  column: number;
}

/** The rooms that a floor can't be finished without reaching. */
export type Goal = "f" | "b";

type Fault =
  // The file as a whole
  | { kind: "unreadable"; reason: "missing" | "folder" | "refused" }
  | { kind: "tooLarge" }
  | { kind: "tooManyLines" }
  | { kind: "notText" }
  | { kind: "empty" }
  | { kind: "wrongContent"; expected: "floor" | "enemies" | "arena" }
  | { kind: "tooManyFloors"; line: number; count: number }
  | { kind: "tooManyEnemies"; line: number; count: number }
  // Any line
  | { kind: "controlCharacter"; line: number }
  | { kind: "lineTooLong"; line: number }
  | { kind: "strayLine"; line: number; text: string }
  | { kind: "nameTooLong"; line: number; text: string }
  // Grids
  | { kind: "rowLength"; line: number; count: number }
  | { kind: "rowCount"; line: number; lastLine: number; count: number }
  | ({ kind: "unknownLetter"; text: string; alphabet: string } & Place)
  // Floors
  | { kind: "missingRoom"; line: number; letter: "s" | "f" }
  | ({ kind: "repeatedRoom"; letter: "s" | "f" } & Place)
  | ({ kind: "walledOff"; letter: Goal } & Place)
  | ({ kind: "tooFewKeys"; letter: Goal } & Place)
  // Enemies
  | { kind: "totalRow"; line: number }
  | ({ kind: "missingEnemyName" } & Place)
  | ({ kind: "enemyNameTooLong"; text: string } & Place)
  | ({ kind: "badHp"; text: string } & Place)
  | ({ kind: "unknownStyle"; text: string } & Place)
  | ({ kind: "extraCell"; text: string } & Place)
  // Arenas
  | { kind: "placeCount"; line: number; letter: string; count: number; least: number; most: number }
  | ({ kind: "enemyTooClose" } & Place)
  | ({ kind: "cutOff" } & Place);

/** Something wrong with a map file. The screens put it into words. */
export type Problem = Fault & Partial<Place>;

export function inReadingOrder(problems: Problem[]): Problem[] {
  return problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
}
