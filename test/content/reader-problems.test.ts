import { describe, expect, it, onTestFinished, vi } from "vitest";
import { floorProblems } from "../../src/content/reader/floor-problems.js";
import { DUNGEON_LIMITS, MAX_FILLED_LINES } from "../../src/content/reader/limits.js";
import type { Problem } from "../../src/content/reader/problem.js";
import { readArena } from "../../src/content/reader/read-arena.js";
import { readDungeon } from "../../src/content/reader/read-dungeon.js";
import { describeProblem } from "../../src/screens/map-problems.js";

const GOOD = "snnnn/nnnnn/nnnnn/nnnnn/nnnnf";
const ARENA = "e.e.e/.ewe./.#.#./e.h.g/.hhh.";

/** A slash stands for a line end, so that each case fits one line. */
const file = (text: string) => text.replaceAll("/", "\n");
const problemsOf = (result: object): Problem[] => ("problems" in result ? (result.problems as Problem[]) : []);
const places = (problems: Problem[]) =>
  problems.map(({ kind, line, column }) => [kind, line, column].filter(Boolean).join(" ")).join(", ");

function expectProblems(problems: Problem[], expected: string): void {
  expect(places(problems)).toBe(expected);
  for (const problem of problems) {
    const place = problem.line ? `Line ${problem.line}${problem.column ? `, column ${problem.column}` : ""}: ` : "";
    // One line of two sentences or more: what is wrong, then the cure.
    expect(describeProblem(problem)).toMatch(new RegExp(`^${place}.+\\. [A-Z].+$`));
  }
}

describe("a faulty dungeon", () => {
  it.each([
    ["a short row", "snnnn/nnnn/nnnnn/nnnnn/nnnnf", "rowLength 2"],
    ["a short first row", "Snn/nnnnn/nnnnn/nnnnn/nnnnf", "rowLength 1"],
    ["a long row", "snnnn/nnnnn/n n n n n n/nnnnn/nnnnf", "rowLength 3"],
    ["an empty cell", "s,n,,n,n/nnnnn/nnnnn/nnnnn/nnnnf", "rowLength 1"],
    ["four rows", "Crypt//snnnn/nnnnn/nnnnn/nnnnf", "rowCount 3"],
    ["six rows", `nnnnn/${GOOD}`, "rowCount 1"],
    ["six rows, the first short", `nnnn/${GOOD}`, "rowCount 1, rowLength 1"],
    ["four rows, then six", `snnnn/nnnnn/nnnnn/nnnnf//nnnnn/${GOOD}`, "rowCount 1, rowCount 6"],
    ["a short floor after a title and a good one", `mines/${GOOD}//snnnn/nnnnf`, "rowCount 8"],
    ["an unknown letter", "snnnn/n n x n n/nnnnn/nnnnn/nnnnf", "unknownLetter 2 3"],
    ["an unknown letter in the first row", "snxnn/nnnnn/nnnnn/nnnnn/nnnnf", "unknownLetter 1 3"],
    ["an unknown letter in the last row", "snnnf/nnnnn/nnnnn/nnnnn/nnnn🐀", "unknownLetter 5 5"],
    ["an unknown letter after rock", "snnnn/#xnnn/nnnnn/nnnnn/nnnnf", "unknownLetter 2 2"],
    ["a digit for a room", "snnnn/n,1,n,n,n/nnnnn/nnnnn/nnnnf", "unknownLetter 2 2"],
    ["a word for a room", "snnnn/n,n,boss,n,n/nnnnn/nnnnn/nnnnf", "unknownLetter 2 3"],
    [
      "a fault in every row",
      "s.nnn/n.nnn/n.nnn/n.nnn/n.nnf",
      [1, 2, 3, 4, 5].map((n) => `unknownLetter ${n} 2`).join(", "),
    ],
    ["no start", GOOD.replace("s", "n"), "missingRoom 1"],
    ["no finish", `${GOOD}//${GOOD.replace("f", "n")}`, "missingRoom 7"],
    ["two starts", "snnnn/nnnsn/nnnnn/nnnnn/nnnnf", "repeatedRoom 2 4"],
    ["two finishes", "snnnn/nfnnn/nnnnn/nnnnn/nnnnf", "repeatedRoom 5 5"],
    ["a finish open only diagonally", "Crypt/snnnn/nnnnn/nnnnn/nnnn#/nnn#f", "walledOff 6 5"],
    ["a boss walled off", "snn#b/nnnn#/nnnnn/nnnnn/nnnnf", "walledOff 1 5"],
    ["a finish behind three doors", "sdddf/#####/nnnnn/nnnnn/nnnnn", "tooFewKeys 1 5"],
    ["a missing HP", "Goblin,/Orc,3", "badHp 1 2"],
    ["a missing HP before a kind", "Orc,3/Imp,,m", "badHp 2 2"],
    ["a bad HP above a floor", `Goblin,two/${GOOD}`, "badHp 1 2"],
    ["a bad HP in a moved column", "Name,Kind,HP/Imp,m,0", "badHp 2 3"],
    ["a missing name", "Orc,3/,4", "missingEnemyName 2 1"],
    ["a name alone", "Orc,3/Imp/Ogre,4", "strayLine 2"],
    ["a name alone on the first line", "Giant Rat/Orc,3", "strayLine 1"],
    ["a name alone above a floor", `Orc,3/Goblin/${GOOD}`, "strayLine 2"],
    ["a name like a heading", "Orc,3/Level 2 Goblin/Ogre,4", "strayLine 2"],
    ["no comma", `${GOOD}/Goblin 2`, "strayLine 6"],
    ["an unknown kind", "Imp,3,x", "unknownStyle 1 3"],
    ["a fourth value", "Imp,3,m,9", "extraColumn 1 4"],
    ["a total", "Imp,3/Orc,4/Total,7", "totalRow 3"],
    ["a long enemy name", `${"x".repeat(33)},2`, "enemyNameTooLong 1 1"],
    ["a long name", `Dungeon: ${"x".repeat(41)}/${GOOD}`, "nameTooLong 1"],
    ["an endless line", `Imp,3/${"x".repeat(1001)}`, "lineTooLong 2"],
    ["a colour code", "Imp,3/\u001b[31mOrc,4", "controlCharacter 2"],
    ["nothing", " /Name,HP/", "empty"],
    ["21 floors", `${GOOD}/`.repeat(21), "tooManyFloors 101"],
    ["101 enemies", "Imp,3/".repeat(101), "tooManyEnemies 101"],
    [
      "many faults at once",
      "Imp,0//snnnn/nnqnn/nnnnn/nnnn#/nnn#f//nnnnn/nnn/nnnnf/Orc,3,z",
      "badHp 1 2, unknownLetter 4 3, walledOff 7 5, rowCount 9, missingRoom 9, rowLength 10, unknownStyle 12 3",
    ],
  ])("reports %s", (_, text, expected) => {
    expectProblems(problemsOf(readDungeon(file(text))), expected);
  });

  it.each(["0", "1000", "-2", "2.5", "2,5", "1.000", "two", "1e2", "0x10", "NaN"])("refuses an HP of %s", (hp) => {
    expect(readDungeon(`Goblin;${hp}\nOrc;3`)).toEqual({ problems: [{ kind: "badHp", line: 1, column: 2, text: hp }] });
  });

  it.each(["\n", "\r\n", "\r"])("counts lines that end in %j", (end) => {
    expect(places(problemsOf(readDungeon(["```", "", "Orc,3", "Imp,0"].join(end))))).toBe("badHp 4 2");
  });

  it.each([
    ["a picture", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), "notText"],
    ["a workbook", Buffer.from("PK\x03\x04\x14\x06\x08", "latin1"), "notText"],
    ["rich text", Buffer.from("{\\rtf1\\ansi Goblin,2}"), "notText"],
    ["UTF-16 cut in half", Buffer.from("\ufeffOrc,3", "utf16le").subarray(0, -1), "badHp 1 2"],
    ["one line too many, without reading any", Buffer.from("a\n".repeat(MAX_FILLED_LINES + 1)), "tooManyLines"],
    ["one byte too many", Buffer.from("Orc,3".padEnd(DUNGEON_LIMITS.bytes + 1)), "tooLarge"],
  ])("refuses %s", (_, bytes, expected) => {
    expectProblems(problemsOf(readDungeon(bytes)), expected);
  });

  it("is not one at the limits", () => {
    const result = readDungeon(file(`Dungeon: ${"x".repeat(40)}/${`${GOOD}/`.repeat(20)}${"Imp,3/".repeat(100)}`));
    expect(result).toMatchObject({ dungeon: { floors: { length: 20 }, enemies: { length: 100 } } });
  });

  it("is not one for its blank lines and notes, however many", () => {
    expect(readDungeon(`${",,\n// a note\n".repeat(MAX_FILLED_LINES + 1)}Orc,3`)).toHaveProperty("dungeon");
  });

  it("has a line of combining marks refused before they are put in order", () => {
    const normalize = vi.spyOn(String.prototype, "normalize");
    onTestFinished(() => normalize.mockRestore());
    const problems = problemsOf(readDungeon(`a${"\u0301".repeat(16_000)}${"\u0316".repeat(16_000)}`));
    expect(normalize).not.toHaveBeenCalled();
    expectProblems(problems, "lineTooLong 1");
  });

  it("is quoted briefly", () => {
    const [sentence] = problemsOf(readDungeon(`Orc,${"x".repeat(900)}`)).map(describeProblem);
    expect(sentence).toContain(`"${"x".repeat(24)}…"`);
  });
});

describe("the keys on a floor", () => {
  it.each([
    ["the store's keys open two doors", "sddnf/#####/nnnnn/nnnnn/nnnnn", ""],
    ["an item before the doors opens a third", "sdddf/i####/#nnnn/nnnnn/nnnnn", ""],
    ["an item between the doors counts", "sddid/####f/nnnn#/nnnnn/nnnnn", ""],
    ["an item after the doors does not", "sdddi/####f/nnnn#/nnnnn/nnnnn", "tooFewKeys 2 5"],
    ["an item walled off does not", "sdddf/#####/iiiii/nnnnn/nnnnn", "tooFewKeys 1 5"],
    ["a side vault may hold more keys than it costs", "sdddf/d####/ii#nn/##nnn/nnnnn", ""],
    ["a side vault may only give back its key", "sdddf/d####/in#nn/##nnn/nnnnn", "tooFewKeys 1 5"],
    ["doors off the way cost nothing", "sddnf/d####/ddddd/ddddd/ddddd", ""],
    ["a boss and the finish share the keys", "sddnf/d####/b#nnn/#nnnn/nnnnn", "tooFewKeys 1 5"],
    ["nobody walks off one edge onto the other", "nnn#s/f#n##/#nnnn/nnnnn/nnnnn", "walledOff 2 1"],
  ])("%s", (_, floor, expected) => {
    expectProblems(floorProblems(floor.replaceAll("/", "")), expected);
  });
});

describe("an arena", () => {
  it("is read in the same forms as a floor", () => {
    const rows = ARENA.split("/").map((row) => [...row.toUpperCase()].join(";"));
    const saved = Buffer.from(`\ufeffAmbush\r${rows.join("\r")}`, "utf16le");
    expect(readArena(saved)).toEqual({ arena: ARENA.replaceAll("/", "") });
  });

  it.each([
    ["a floor's letter", ARENA.replace(".", "n"), "unknownLetter 1 2"],
    ["three hero places", ARENA.replace("h", "."), "placeCount 1"],
    ["an enemy beside a hero", "e.e.e/.ewe./.#.#./.eh.g/.hhh.", "enemyTooClose 4 2"],
    ["a sealed corner", "e#e.e/#ewe./...../e.h.g/.hhh.", "cutOff 1 1"],
    ["a second grid", `${ARENA}//${ARENA}`, "wrongContent 7"],
  ])("is refused with %s", (_, text, expected) => {
    expectProblems(problemsOf(readArena(file(text))), expected);
  });
});
