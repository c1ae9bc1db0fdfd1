import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { match, suggestions } from "../../src/chat/matching.js";
import { firstLetters, letters, nameKey, sameName, shortened } from "../../src/engine/names.js";
import { CharacterSheet } from "../../src/engine/sheet/character-sheet.js";
import { isolated, literal } from "../../src/screens/text.js";

const RUNS = { seed: 17, numRuns: 500 };
const anyText = fc.oneof(fc.string({ unit: "grapheme" }), fc.string({ unit: "binary" }));

describe("two names", () => {
  it.each([
    ["ぽーしょん", "ポーション"],
    ["Rat's Nest", "Rat’s Nest"],
    ["Forêt", "foret"],
    ["Crypt 2", "Crypt ２"],
    ["Crypt 12", "crypt ١٢"],
    ["Half-Orc “Den”", 'half–orc  "den"'],
    ["Straße", "STRASSE"],
    ["Łódź Ærø", "lodz aero"],
    ["İstanbul Kapı", "istanbul kapi"],
    ["Đường Hầm", "duong ham"],
    ["Οδυσσέας", "ΟΔΥΣΣΕΑΣ"],
    ["Ёжик", "ежик"],
    ["ダンジョン", "ﾀﾞﾝｼﾞｮﾝ"],
    ["던전", "던전".normalize("NFD")],
    ["مُحَمَّد", "محـمد"],
    ["שָׁלוֹם", "שלום"],
    ["Love ❤️", "love ❤"],
  ])("are the same if they are %s and %s", (stored, typed) => {
    const candidates = [stored, `${stored} II`].map((name, value) => ({ name, value }));
    expect(sameName(stored, typed)).toBe(true);
    expect(match(typed, "dungeon", candidates)).toBe(0);
    expect(suggestions(typed, candidates)).toHaveLength(2);
  });

  it.each([
    ["かき", "がき"],
    ["कम", "काम"],
    ["мой", "мои"],
    ["ปา", "ป่า"],
    ["Crypt 2", "Crypt 3"],
    ["🐙", "🦑"],
  ])("differ if they are %s and %s", (one, other) => {
    expect(sameName(one, other)).toBe(false);
  });

  it("have one key however they are composed", () => {
    const property = fc.property(anyText, (name) => nameKey(name.normalize("NFD")) === nameKey(name.normalize("NFC")));
    fc.assert(property, RUNS);
  });

  it("that were stored before they became the same can each be had by its own spelling", () => {
    const candidates = ["Crypt 2", "Crypt ２"].map((name, value) => ({ name, value }));
    expect(candidates.map(({ name }) => match(name, "dungeon", candidates))).toEqual([0, 1]);
  });
});

describe("a sheet", () => {
  const identify = (answers) => {
    const sheet = new CharacterSheet();
    return { problems: sheet.identify(answers, true), sheet };
  };

  it.each(["１２", "١٢", "۱۲", "१२", "๑๒", "𝟙𝟚"])("takes %s as level 12", (level) => {
    expect(identify({ level, race: "Ｅｌｆ", gender: "Ｆ" })).toMatchObject({
      problems: [],
      sheet: { level: 12, race: "elf", gender: "F" },
    });
  });

  it("counts a name's letters as people see them, under a cap on bytes", () => {
    const name = "ễ".normalize("NFD").repeat(32);
    expect(identify({ name })).toMatchObject({ problems: [], sheet: { name } });
    expect(identify({ name: `${name}e` }).problems).toMatchObject([{ why: "bad-name", length: 33 }]);
    expect(identify({ name: `e${"\u0301".repeat(99)}` }).problems).toMatchObject([{ why: "ornate-name" }]);
  });
});

describe("a name that is cut", () => {
  it("keeps a flag whole", () => {
    expect(shortened("Bob 🇧🇷🇯🇵 the Bold", 5)).toBe("Bob 🇧🇷…");
  });

  it("is whole letters from its start", () => {
    const property = fc.property(anyText, fc.nat(8), (name, most) => {
      const kept = letters(firstLetters(name, most));
      expect(kept).toEqual(letters(name).slice(0, Math.min(most, kept.length)));
    });
    fc.assert(property, RUNS);
  });
});

describe("a name in a line", () => {
  it.each(["علي", "דוד 2", "Bo\u200f"])("is fenced in, once, if it is %s", (name) => {
    expect([literal(name), literal(isolated(name))]).toEqual(Array(2).fill(`\u2068${name}\u2069`));
  });

  it("can't close its own fence, and is left alone if it needs none", () => {
    expect(literal("\u2069علي\u202e")).toBe("\u2068علي \u2069");
    expect(literal("Bo 李")).toBe("Bo 李");
  });
});
