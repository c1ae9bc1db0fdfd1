import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cleanName } from "../../src/content/reader/decode.js";
import { floorProblems } from "../../src/content/reader/floor-problems.js";
import { DUNGEON_LIMITS } from "../../src/content/reader/limits.js";
import { readArena } from "../../src/content/reader/read-arena.js";
import { readDungeon } from "../../src/content/reader/read-dungeon.js";
import { writeDungeon } from "../../src/content/reader/write-dungeon.js";
import { type Dungeon, dungeonSchema, STYLES } from "../../src/engine/dungeon.js";
import { describeProblem } from "../../src/screens/map-problems.js";

const RUNS = { seed: 20_250_505, numRuns: 1000 };

/** Everything that means something to the reader. */
const syntax = fc.constantFrom(
  ...`,;|"'“”„#:-*[]\`~ 2mns`,
  ...["```", "//", "sep=", "Name", "HP", "Name,HP", "Dungeon: ", "Name: ", "Floor", "Floor 2", "Total", "Enemies"],
  ...["nmn#i", "s n n n f", "Imp,3,m", ",2", "1. ", "---", "monster"],
);
const pieces = (unit: fc.Arbitrary<string>, maxLength: number) => fc.string({ unit, minLength: 1, maxLength });

const name = (length: number) =>
  fc
    .oneof(pieces(syntax, 5), fc.string({ maxLength: length }), fc.string({ unit: "binary", maxLength: length }))
    .map(cleanName)
    .filter((text) => text !== "" && [...text].length <= length);

const floor = fc
  .tuple(fc.array(fc.constantFrom(..."nnnnmi#dpb"), { minLength: 23, maxLength: 23 }), fc.nat(23), fc.nat(24))
  .map(([rooms, start, finish]) => rooms.toSpliced(start, 0, "s").toSpliced(finish, 0, "f").join(""))
  .filter((letters) => floorProblems(letters).length === 0);

const enemy = fc.record(
  {
    name: name(DUNGEON_LIMITS.enemyNameLength),
    hp: fc.integer({ min: 1, max: 999 }),
    style: fc.constantFrom(...STYLES),
  },
  { requiredKeys: ["name", "hp"] },
);

const dungeon: fc.Arbitrary<Dungeon> = fc
  .record({
    name: fc.option(name(DUNGEON_LIMITS.nameLength)),
    floors: fc.array(floor, { maxLength: 3 }),
    enemies: fc.array(enemy, { maxLength: 5 }),
  })
  .filter(({ floors, enemies }) => floors.length + enemies.length > 0);

function expectAnAnswer(input: Uint8Array | string): void {
  const result = readDungeon(input);
  if ("dungeon" in result) {
    expect(readDungeon(writeDungeon(dungeonSchema.parse(result.dungeon)))).toEqual(result);
    return;
  }
  expect(result.problems).not.toEqual([]);
  for (const problem of result.problems) expect(describeProblem(problem)).toMatch(/^\P{Cc}{20,250}$/u);
}

describe("the reader", () => {
  it("answers arbitrary bytes without throwing", () => {
    const mark = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]);
    const property = fc.property(mark, fc.uint8Array({ maxLength: 200 }), (start, rest) => {
      const bytes = Uint8Array.of(...start, ...rest);
      expectAnAnswer(bytes);
      expect(readArena(bytes)).toHaveProperty("problems");
    });
    fc.assert(property, RUNS);
  });

  it("answers a damaged dungeon with problems, or with one that can be written again", () => {
    const damage = pieces(fc.oneof(syntax, fc.constantFrom("\n", "\t", "\r", "\ud800", "\u0301")), 4);
    const property = fc.property(dungeon.map(writeDungeon), fc.nat(), fc.nat(6), damage, (text, place, cut, added) => {
      const at = place % text.length;
      expectAnAnswer(text.slice(0, at) + added + text.slice(at + cut));
    });
    fc.assert(property, RUNS);
  });

  it("reads back what was written, whatever the names hold", () => {
    const property = fc.property(dungeon, (written) => {
      expect(readDungeon(Buffer.from(writeDungeon(written)))).toEqual({ dungeon: written });
    });
    fc.assert(property, RUNS);
  });

  it("can't be made to see new lines in a written name", () => {
    const text = writeDungeon({ name: "A\nOgre,9", floors: [], enemies: [{ name: "B\rImp,3", hp: 1 }] });
    expect(readDungeon(text)).toEqual({
      dungeon: { name: "A Ogre,9", floors: [], enemies: [{ name: "B Imp,3", hp: 1 }] },
    });
  });
});
