import { describe, expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { DUNGEON_LIMITS } from "../../src/content/reader/limits.js";
import { readDungeon } from "../../src/content/reader/read-dungeon.js";
import { writeDungeon } from "../../src/content/reader/write-dungeon.js";
import { playsAlike } from "../../src/game/dungeon-files.js";
import { partFinder, partIds, partName } from "../../src/game/dungeon-parts.js";
import { describeProblem } from "../../src/screens/map-problems.js";

const content = loadContent();
/** Five lines. A slash stands for a line end, so that each case fits one line. */
const FLOOR = "smbpn/i#nnn/nnnnn/nnnnn/nnnnf";
const read = (text: string) => readDungeon(text.replaceAll("/", "\n"), partFinder(content));
const roomsIn = (text: string) => read(`${FLOOR}/${text}`).dungeon.rooms;
const { longText, shortText } = DUNGEON_LIMITS;

describe("text", () => {
  it("belongs to the dungeon, a floor or a room, by where it stands", () => {
    const file = `Story: One./Intro: Two./Floor 1/Story: Above./${FLOOR}/Text: Below./Room 5,1: Here./Story: More./${FLOOR}/Story: Next./Ending: Done.`;
    expect(read(file)).toMatchObject({
      dungeon: {
        intro: "One.\nTwo.",
        floorTexts: { 1: "Above.\nBelow.", 2: "Next." },
        rooms: [{ depth: 1, x: 5, y: 1, text: "Here.\nMore." }],
        ending: "Done.",
      },
      unused: [],
    });
  });

  it.each(['"Story: Mud, and a monster, life is short",,,', 'story:;"Mud, and a monster, life is short"'])(
    "is read from a spreadsheet's %s",
    (line) => expect(read(`${line}/${FLOOR}`).dungeon.intro).toBe("Mud, and a monster, life is short"),
  );

  it("is downloaded as it was typed", () => {
    const line = 'Intro: "Run," she said';
    expect(writeDungeon(read(`${line}/${FLOOR}`).dungeon)).toContain(`${line}\n`);
  });

  it("that runs on above the first floor is refused before it can be an enemy", () => {
    expect(read(`Intro: The hut has legs/and it has walked here for years, 300/${FLOOR}`).problems).toMatchObject([
      { kind: "runsOn", line: 2 },
    ]);
    expect(read(`Intro: The hut has legs/Giant Rat, 3/${FLOOR}`).dungeon.enemies).toHaveLength(1);
  });

  it("may be as long as its limit, in letters as people see them", () => {
    expect(read(`Intro: ${"é".repeat(longText)}/${FLOOR}/Story: ${"🐙".repeat(shortText)}`)).toHaveProperty("dungeon");
  });
});

describe("a room", () => {
  it.each([
    "Room [2, 1]",
    "room[2,1]:",
    "Room 2,1:",
    "Room 2,1",
    "Room: 2, 1",
    "Room (2, 1)",
    "Room: [2, 1]",
    "Room 2 1",
    "Room ２ １:",
    '"Room [2, 1]";;',
  ])("can be written %s", (line) => {
    expect(roomsIn(`${line}/Monster: Imp`)).toEqual([{ depth: 1, x: 2, y: 1, monsters: ["Imp"] }]);
  });

  it("names monsters, its own and built-in, by the one rule for names", () => {
    expect(roomsIn("Room [2, 1]/Monsters: rat’s fee, GIANT RAT/Rat's Fée,2")[0].monsters).toEqual([
      "Rat's Fée",
      "Giant Rat",
    ]);
  });

  it("holds a boss or a person, with or without an emoji", () => {
    expect(
      roomsIn('Room [3, 1]/Boss: "Ink, the Bold", 🕷, the bone king/Room [4, 1]/Person: Tam/Says: “Hello.”'),
    ).toMatchObject([
      { boss: { name: "Ink, the Bold", emoji: "🕷️", like: "bone-king" } },
      { person: { name: "Tam", lines: ["Hello."] } },
    ]);
  });

  it.each([
    ["Vasilisa 👧", { name: "Vasilisa", emoji: "👧" }],
    ["👧 Old Vasilisa", { name: "Old Vasilisa", emoji: "👧" }],
    ['"Vasilisa 👧"', { name: "Vasilisa 👧" }],
    ["Number 1", { name: "Number 1" }],
  ])("takes an emoji that stands beside a name out of it, in %s", (typed, figure) => {
    expect(roomsIn(`Room [3, 1]/Boss: ${typed}, Mire Hag/Room [4, 1]/Person: ${typed}`)).toMatchObject([
      { boss: figure },
      { person: figure },
    ]);
  });

  it.each([
    ["Room [1, 2]/Relic: Curch Bell", "Church Bell"],
    ["Name,HP,Like/Crab,2,Crocodil", "Crocodile"],
    ["Room [3, 1]/Boss: Ink, Hag", "Mire Hag"],
    ["Room [2, 1]/Monster: Bel Crab/Bell Crab,2", "Bell Crab"],
  ])("suggests what was meant in %s", (text, meant) => {
    expect(read(`${FLOOR}/${text}`).problems.map(describeProblem)).toEqual([
      expect.stringContaining(`Did you mean ${meant}?`),
    ]);
  });

  it.each(["species", "boss", "relic", "event"] as const)("finds every %s by its name in play", (kind) => {
    const ids = partIds(content, kind);
    expect(ids.length).toBeGreaterThan(2);
    expect(ids.map((id) => partFinder(content).find(kind, partName(kind, id)))).toEqual(ids);
  });
});

describe("a faulty addition", () => {
  it.each([
    [`Intro: ${"x".repeat(longText + 1)}`, "textTooLong 6"],
    [`Room [1, 1]: ${"x".repeat(shortText + 1)}`, "textTooLong 6"],
    ["Story: x/".repeat(6), "textTooLong 11"],
    ["Room [2, 2]", "badRoom 6"],
    ["Room [6, 1]", "badRoom 6"],
    ["Room [two]", "badRoom 6"],
    ["Room [2, 1]/Room E1/Event: Echo", "badRoom 7"],
    ["Story: The hut has legs/and it has walked here for years, 300", "runsOn 7"],
    ["Room [4, 1]/Person: Tam/Says: It has legs/And walks.", "runsOn 9"],
    ["Boss: Ink, 🐙, Mire Hag", "noRoom 6"],
    ["Room [1, 3]/Boss: Ink, 🐙, Mire Hag", "wrongRoom 7"],
    ["Room [3, 1]/Boss: Ink, 🐙", "unknownPart 7"],
    ["Room [3, 1]/Boss: Ink", "unknownPart 7"],
    ["Room [3, 1]/Boss: Ink, Mire Hag/Boss: Blot, Mire Hag", "tooMany 8"],
    ["Room [2, 1]/Monster: Imp, 2", "unknownPart 7"],
    ["Room [2, 1]/Monster: Imp, Imp, Imp/Monster: Imp, Imp", "tooMany 8"],
    ["Room [1, 2]/Relic: Excalibur", "unknownPart 7"],
    ["Room [4, 1]/Says: Hello.", "noPerson 7"],
    [`Room [4, 1]/Person: Tam${"/Says: Hm.".repeat(6)}`, "tooMany 13"],
    [`Room [4, 1]/Person: ${"x".repeat(33)}`, "enemyNameTooLong 7"],
    ["Name,HP,Like/Elver,2,Moose", "unknownPart 7"],
    ...[":octopus:", "<:ink:123456789012345678>", "🐙🐙", "x", "7", "🇦", "\u{1faea}"].map((emoji) => [
      `Name,HP,Emoji/Elver,2,${emoji}`,
      "badEmoji 7",
    ]),
  ])("is reported: %s", (text, expected) => {
    const { problems } = read(`${FLOOR}/${text}`);
    expect(problems.map(({ kind, line }) => `${kind} ${line}`)).toEqual([expected]);
    expect(describeProblem(problems[0])).toMatch(/^Line \d+.*: .+\. [A-Z].+$/);
  });

  it("is reported once for too many rooms", () => {
    const rooms = Array.from({ length: 15 }, (_, at) => `Room [${(at % 5) + 1}, ${Math.floor(at / 5) + 3}]`).join("/");
    expect(read(`${FLOOR}/${rooms}/`.repeat(7)).problems).toMatchObject([{ kind: "tooMany", what: "room" }]);
  });
});

describe("a column", () => {
  it.each([
    ["Newt,Plip plop,5/Toad,Croak,3", "extraColumn", 1, 2],
    ["Newt,5,m,gold/Toad,3,r,key", "extraColumn", 1, 4],
    ["Name,HP,Kind/,2,m/,3,r", "missingEnemyName", 2, 1],
    ["Name,Kind,HP,Notes/,m,2,x/,r,3,y", "missingEnemyName", 2, 1],
    [",2/,3", "missingEnemyName", 1, 1],
  ])("that is extra or empty is named once, in %s", (text, kind, line, column) => {
    expect(read(text).problems).toMatchObject([{ kind, line, column }]);
  });
});

describe("what isn't used", () => {
  it.each([
    [`Crypt/by Ann/${FLOOR}`, ["by Ann"]],
    [`Crypt/Dungeon: Tomb/Dungeon: Vault/${FLOOR}`, ["Crypt", "Dungeon: Vault"]],
    [
      `Crypt/Boss: the queen/Floor 1: the pit/${FLOOR}/# later/The Deep/${FLOOR}`,
      ["Boss: the queen", "Floor 1: the pit", "# later", "The Deep"],
    ],
    ["Name,HP,Kind,Drops,Empty/Imp,3,m,gold,/Orc,4,p,axe,", ["Drops"]],
    ["Name,HP,Drops/Imp,3,gold/Orc,4,axe", ["Drops"]],
    [`Crypt/## Floor 1/${FLOOR}/Enemies:/Name,HP,Attack/Imp,3,m`, []],
  ])("is named, in %s", (text, expected) => {
    expect(read(text).unused.map((each) => each.text)).toEqual(expected);
  });
});

it("an enemy whose name looks like a label is an enemy, as it was before there were labels", () => {
  const { enemies } = read(`${FLOOR}/Name,HP/Boss: Ogre,9/Story: Teller,2,magical/Room 1:,3/Room: 3, 1`).dungeon;
  expect(enemies.map(({ name }) => name)).toEqual(["Boss: Ogre", "Story: Teller", "Room 1:", "Room: 3"]);
});

describe("a dungeon plays as before", () => {
  const before = `Intro: Hi./${FLOOR}/Room [2, 1]/Monster: Elvar/Room [3, 1]/Boss: Ink, 🐙, Mire Hag/Elvar,2/Goblim,3`;
  it.each([
    ["Hi.", "Hello.", true],
    ["Elvar", "Elver", true],
    ["Ink, 🐙", "Blot, 🦑", true],
    ["Room [2, 1]", "Room [1, 1]: Damp./Room [2, 1]", true],
    ["Goblim", "Goblin", false],
    ["Elvar,2", "Elvar,3", false],
    ["Monster: Elvar", "Monster: Goblim", false],
    ["Mire Hag", "Bone King", false],
    ["i#", "n#", false],
  ])("with %s changed to %s: %s", (from, to, alike) => {
    expect(playsAlike(read(before).dungeon, read(before.replaceAll(from, to)).dungeon, content)).toBe(alike);
  });
});
