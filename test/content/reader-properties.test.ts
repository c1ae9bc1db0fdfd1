import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { cleanName } from "../../src/content/reader/decode.js";
import { floorProblems } from "../../src/content/reader/floor-problems.js";
import { DUNGEON_LIMITS } from "../../src/content/reader/limits.js";
import type { PartKind } from "../../src/content/reader/problem.js";
import { HOMES } from "../../src/content/reader/read-additions.js";
import { readArena } from "../../src/content/reader/read-arena.js";
import { readDungeon as read } from "../../src/content/reader/read-dungeon.js";
import { writeDungeon } from "../../src/content/reader/write-dungeon.js";
import { type Dungeon, dungeonSchema, STYLES } from "../../src/engine/dungeon.js";
import { partFinder, partIds } from "../../src/game/dungeon-parts.js";
import { describeProblem } from "../../src/screens/map-problems.js";

const content = loadContent();
const findPart = partFinder(content);
const readDungeon = (input: Uint8Array | string) => read(input, findPart);

const RUNS = { seed: 20_250_505, numRuns: 400 };

/** Everything that means something to the reader. */
const syntax = fc.constantFrom(
  ...`,;|"'“”„#:-*[]\`~ 2mns`,
  ...["```", "//", "sep=", "Name", "HP", "Name,HP", "Dungeon: ", "Name: ", "Floor", "Floor 2", "Total", "Enemies"],
  ...["nmn#i", "s n n n f", "Imp,3,m", ",2", "1. ", "---", "monster"],
  ...["Story: ", "Room [1, 2]", "Room 1,2:", "Boss: ", "Says: ", "Monster: ", "🐙", "?", "!", "."],
);
const pieces = (unit: fc.Arbitrary<string>, maxLength: number) => fc.string({ unit, minLength: 1, maxLength });

const name = (length: number) =>
  fc
    .oneof(pieces(syntax, 5), fc.string({ maxLength: length }), fc.string({ unit: "binary", maxLength: length }))
    .map(cleanName)
    .filter((text) => text !== "" && [...text].length <= length);

const floor = fc
  .tuple(fc.array(fc.constantFrom(..."nnnnmi#dpb?!"), { minLength: 23, maxLength: 23 }), fc.nat(23), fc.nat(24))
  .map(([rooms, start, finish]) => rooms.toSpliced(start, 0, "s").toSpliced(finish, 0, "f").join(""))
  .filter((letters) => floorProblems(letters).length === 0);

const emoji = fc.constantFrom("🐙", "🕷️", "🧙🏽‍♀️", "🇧🇷", "1️⃣", "#️⃣");
const part = (kind: PartKind) => fc.constantFrom(...partIds(content, kind));
const text = fc.array(name(40), { minLength: 1, maxLength: 3 });
const passage = text.map((lines) => lines.join("\n"));
const figure = fc.record({ name: name(DUNGEON_LIMITS.enemyNameLength), emoji }, { requiredKeys: ["name"] });

const enemy = fc.record(
  {
    name: name(DUNGEON_LIMITS.enemyNameLength),
    hp: fc.integer({ min: 1, max: 999 }),
    style: fc.constantFrom(...STYLES),
    emoji,
    like: part("species"),
  },
  { requiredKeys: ["name", "hp"] },
);

const contents = fc.record(
  {
    text: passage,
    monster: fc.array(fc.nat(), { minLength: 1, maxLength: DUNGEON_LIMITS.monstersInRoom }),
    boss: fc.tuple(figure, part("boss")).map(([who, like]) => ({ ...who, like })),
    relic: part("relic"),
    event: part("event"),
    person: fc.tuple(figure, text).map(([who, lines]) => ({ ...who, lines })),
  },
  { requiredKeys: [] },
);

const dungeon: fc.Arbitrary<Dungeon> = fc
  .record(
    {
      name: fc.option(name(DUNGEON_LIMITS.nameLength)),
      floors: fc.array(floor, { maxLength: 3 }),
      enemies: fc.array(enemy, { maxLength: 5 }),
      intro: passage,
      ending: passage,
      lastText: passage,
      plans: fc.uniqueArray(fc.tuple(fc.nat(74), contents), { selector: ([place]) => place, maxLength: 12 }),
    },
    { requiredKeys: ["name", "floors", "enemies"] },
  )
  .filter(({ floors, enemies }) => floors.length + enemies.length > 0)
  .map(({ plans = [], lastText, ...rest }) => {
    const { floors, enemies } = rest;
    const rooms = plans
      .toSorted(([a], [b]) => a - b)
      .flatMap(([place, wishes]) => {
        const letter = floors.join("")[place] ?? "#";
        const { monster, ...held } = Object.fromEntries(
          Object.entries(wishes).filter(([what]) => HOMES[what]?.includes(letter) ?? true),
        );
        const monsters = monster?.map((pick) => enemies[pick % enemies.length]?.name ?? "Giant Rat");
        const at = { depth: Math.floor(place / 25) + 1, x: (place % 5) + 1, y: Math.floor((place % 25) / 5) + 1 };
        return letter === "#" ? [] : { ...at, ...held, ...(monsters && { monsters }) };
      });
    const floorTexts = lastText && floors.length > 0 && { floorTexts: { [floors.length]: lastText } };
    return { ...rest, ...floorTexts, ...(rooms.length > 0 && { rooms }) };
  });

function expectAnAnswer(input: Uint8Array | string): void {
  const result = readDungeon(input);
  if ("dungeon" in result) {
    expect(readDungeon(writeDungeon(dungeonSchema.parse(result.dungeon)))).toEqual({ ...result, unused: [] });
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
      expect(readDungeon(Buffer.from(writeDungeon(written)))).toEqual({ dungeon: written, unused: [] });
    });
    fc.assert(property, RUNS);
  });

  it("can't be made to see new lines in a written name", () => {
    const text = writeDungeon({ name: "A\nOgre,9", floors: [], enemies: [{ name: "B\rImp,3", hp: 1 }] });
    expect(readDungeon(text)).toEqual({
      dungeon: { name: "A Ogre,9", floors: [], enemies: [{ name: "B Imp,3", hp: 1 }] },
      unused: [],
    });
  });
});
