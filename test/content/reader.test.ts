import { describe, expect, it } from "vitest";
import { DUNGEON_LIMITS } from "../../src/content/reader/limits.js";
import { readDungeon } from "../../src/content/reader/read-dungeon.js";
import type { Dungeon } from "../../src/engine/dungeon.js";

const ROWS = ["nmn#i", "snn#d", "#i#nn", "mnnpn", "n#nmf"];
const OTHER_ROWS = ["#nnns", "nn#nn", "n####", "nbnnn", "fnnn#"];
const FLOOR = ROWS.join("");
const OTHER_FLOOR = OTHER_ROWS.join("");
const ENEMIES = [
  { name: "Goblin", hp: 2 },
  { name: "Giant Rat", hp: 1 },
];

const grid = (between = " ", before = "", after = "", rows = ROWS) =>
  rows.map((row) => before + [...row].join(between) + after).join("\n");
const SPACED = grid();
const OTHER = grid(" ", "", "", OTHER_ROWS);
const utf16 = (text: string) => Buffer.from(text, "utf16le");
const holding = (parts: Partial<Dungeon>) => ({
  dungeon: { name: null, floors: [], enemies: [], ...parts },
  unused: expect.any(Array),
});

describe("a floor", () => {
  it.each<[string, string | Uint8Array]>([
    ["spaces and a final newline", `${SPACED}\n`],
    ["no final newline", SPACED],
    ["letters run together", grid("")],
    ["tabs", grid("\t")],
    ["commas", grid(",")],
    ["commas and spaces", grid(", ")],
    ["semicolons", grid(";")],
    ["quoted cells", grid('","', '"', '"')],
    ["each row quoted as one cell", grid(" ", '"', '"')],
    ["capitals", SPACED.toUpperCase()],
    ["a phone's capital on each line", grid("").replace(/^./gm, (letter) => letter.toUpperCase())],
    ["CRLF", SPACED.replaceAll("\n", "\r\n")],
    ["bare CR", SPACED.replaceAll("\n", "\r")],
    ["trailing spaces", grid(" ", "", "  ")],
    ["trailing separators", grid(";", "", ";")],
    ["indentation", grid(" ", "\t ")],
    ["blank lines around it", `\n\n${SPACED}\n \n\n`],
    ["blank lines between all rows", SPACED.replaceAll("\n", "\n\n")],
    ["one blank line inside", SPACED.replace("\n", "\n\n")],
    ["non-breaking spaces", grid("\u00a0", "", "\u202f")],
    ["zero-width spaces", grid("\u200b")],
    ["UTF-8 with a BOM", Buffer.from(`\ufeff${SPACED}`)],
    ["UTF-16 LE with a BOM", utf16(`\ufeff${SPACED}`)],
    ["UTF-16 BE with a BOM", utf16(`\ufeff${SPACED}`).swap16()],
    ["UTF-16 without a BOM", utf16(SPACED)],
    ["a DOS end-of-file mark", `${SPACED}\r\n\u001a`],
    ["a code fence", `\`\`\`\n${SPACED}\n\`\`\``],
    ["a fence whose language is room letters", `\`\`\`ini\n${SPACED}\n\`\`\``],
    ["a fence on the rows' own lines", `\`\`\`${grid("")}\`\`\``],
    ["Excel's hint and padding", `sep=;\n;;;;;;\n${grid(";", ";", ";;")}\n;;;;;;`],
    ["a Markdown table", grid(" | ", "| ", " |").replace("\n", "\n|---|---|---|---|---|\n")],
    ["lists in brackets", grid("', '", "['", "'],")],
    [
      "rulers",
      `  A B C D E\n${SPACED.split("\n")
        .map((row, at) => `${at + 1} ${row}`)
        .join("\n")}`,
    ],
    ["comments", `// draft\n${SPACED.replace("\n", "\n# the start is below\n")}\n# the end`],
    ["a heading", `Floor 1\n${SPACED}`],
    ["padding up to the size limit", SPACED.padEnd(DUNGEON_LIMITS.bytes)],
  ])("reads the same with %s", (_, file) => {
    expect(readDungeon(file)).toEqual(holding({ floors: [FLOOR] }));
  });
});

describe("events and elites", () => {
  const rows = ["?sn!?", "#?nn!", "!!?n?", "n?n?n", "?!nf?"];
  it.each(["", " ", ","])("may be in every row, with %j between rooms", (between) => {
    const floor = grid(between, "", "", rows);
    const floors = [rows.join(""), rows.join("")];
    expect(readDungeon(`Mind!\n${floor}\n${floor}`)).toEqual(holding({ name: "Mind!", floors }));
  });
});

describe("several floors", () => {
  it.each([
    ["a blank line", `${SPACED}\n\n${OTHER}`],
    ["nothing", `${SPACED}\n${OTHER}`],
    ["numbered headings", `Floor 1\n${SPACED}\nFLOOR 2: the pit\n${OTHER}`],
    ["Markdown headings", `## Floor 1\n${SPACED}\n\n## Floor 2\n${OTHER}`],
    ["headings in two cells", `Floor,1,,,\n${grid(",")}\nFloor,2,,,\n${OTHER}`],
    ["a heading of any words", `${SPACED}\n\nDown, down, down\n${OTHER}`],
    ["a heading that is nearly a row", `${SPACED}\nmines\n${OTHER}`],
    ["dashes", `${SPACED}\n-----\n${OTHER}`],
    ["a fence each", `\`\`\`\n${SPACED}\n\`\`\`\n\`\`\`\n${OTHER}\n\`\`\``],
    ["blank lines everywhere", `${SPACED}\n\n${OTHER}`.replaceAll("\n", "\n\n")],
  ])("may be separated by %s", (_, file) => {
    expect(readDungeon(file)).toEqual(holding({ floors: [FLOOR, OTHER_FLOOR] }));
  });
});

describe("a title", () => {
  it.each([
    ["The Crypt", "The Crypt"],
    ["Dungeon: The Crypt", "The Crypt"],
    ["Name: Rats, 2", "Rats, 2"],
    ["# The Crypt", "The Crypt"],
    ["**The Crypt**", "The Crypt"],
    ["The Crypt,,,,", "The Crypt"],
    ['"Mud, Blood";;;;', "Mud, Blood"],
    ["Swamp, 2nd try", "Swamp, 2nd try"],
    ["The Crypt\nby Ann, for Friday\n", "The Crypt"],
    ["Crypt 2", "Crypt 2"],
    ["Swamp", "Swamp"],
    ["mines", "mines"],
    ["Inn", "Inn"],
    ["Minds", "Minds"],
    ["A very long title that nobody meant to be a name", "A very long title that nobody meant to b"],
  ])("%j above the grid is the name %j", (title, name) => {
    expect(readDungeon(`${title}\n${SPACED}`)).toEqual(holding({ name, floors: [FLOOR] }));
  });

  it.each(["BMX Park", "MZ Keep", "OTTO the Great", "ID3 Hall", "BM Forêt"])("%s is no binary file's mark", (name) => {
    for (const encoding of ["utf8", "latin1", "utf16le"] as const)
      expect(readDungeon(Buffer.from(`${name}\n${SPACED}`, encoding))).toEqual(holding({ name, floors: [FLOOR] }));
  });

  it.each(["Swamp\n\n", "The Crypt\n", "Swamp monsters\n", "Swamp\nName,HP\n"])("%j may top an enemy list", (top) => {
    const name = top.split("\n")[0];
    expect(readDungeon(`${top}Goblin,2\nGiant Rat,1`)).toEqual(holding({ name, enemies: ENEMIES }));
  });
});

describe("an enemy list", () => {
  it.each([
    "Goblin,2\nGiant Rat,1\n",
    "Goblin, 2\rGiant Rat, 1",
    "Goblin;2\r\nGiant Rat;1",
    "Goblin\t\t2\nGiant Rat\t1",
    "Goblin,\t2;\nGiant\u00a0Rat ,1,,",
    '"Goblin","2"\n“Giant Rat”,1',
    '"Goblin,2"\n"Giant Rat,1"',
    "Name,HP\nGoblin,2\nGiant Rat,1",
    "sep=;\nMonster;Hit points;Kind\nGoblin;2,0;\nGiant Rat;1.00;",
    "HP,Name\n2,Goblin\n1,Giant Rat",
    "Id,Name,Type,HP,Notes\n1,Goblin,,2,green\n2,Giant Rat,,1,",
    "Enemies:\n- Goblin, 2 HP\n- Giant Rat, １",
    "| Name | HP |\n| --- | --- |\n| Goblin | 2 |\n| Giant Rat | 1 |",
    "```csv\nGoblin,2\n# Ogre,4\n\nGiant Rat,1\n```",
  ])("reads from %j", (file) => {
    expect(readDungeon(file)).toEqual(holding({ enemies: ENEMIES }));
  });

  it.each([
    ["p", "physical"],
    ["m", "magical"],
    ["R", "ranged"],
    ["Physical", "physical"],
    ["magical", "magical"],
    ["ranged", "ranged"],
  ] as const)("takes %s in the third column as %s", (word, style) => {
    expect(readDungeon(`Imp,3,${word}`)).toEqual(holding({ enemies: [{ name: "Imp", hp: 3, style }] }));
  });

  it.each<[string | Uint8Array, string]>([
    [Buffer.from("F\xe9e d\x92\x9cuf,999", "latin1"), "Fée d’œuf"],
    [utf16("\ufeff竜 🐉,999"), "竜 🐉"],
    ["Fe\u0301e,999", "Fée"],
    ['"Bob, the ""Bold""",999', 'Bob, the "Bold"'],
    ["Bob, the Bold;999", "Bob, the Bold"],
    ["大ネズミ、９９９", "大ネズミ"],
    ["闇、そして霧,999", "闇、そして霧"],
    ["Tom &amp; Jo,999", "Tom &amp; Jo"],
    ["m,999", "m"],
    ["#1 Fan,999", "#1 Fan"],
    ["Level 2 Goblin,999", "Level 2 Goblin"],
    ["**@everyone**,999", "**@everyone**"],
    ["Gob\u202elin,999", "Goblin"],
    [`${"🐀".repeat(32)},999`, "🐀".repeat(32)],
  ])("keeps the name in case %#", (file, name) => {
    expect(readDungeon(file)).toEqual(holding({ enemies: [{ name, hp: 999 }] }));
  });

  it.each([`${SPACED}\nGoblin,2\nGiant Rat,1`, `Goblin,2\nGiant Rat,1\n${SPACED}`])("may touch a floor", (file) => {
    expect(readDungeon(file)).toEqual(holding({ floors: [FLOOR], enemies: ENEMIES }));
  });
});
