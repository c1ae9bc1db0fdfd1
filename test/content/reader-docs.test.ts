import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { DUNGEON_LIMITS } from "../../src/content/reader/limits.js";
import { readArena } from "../../src/content/reader/read-arena.js";
import { readDungeon } from "../../src/content/reader/read-dungeon.js";
import { writeDungeon } from "../../src/content/reader/write-dungeon.js";
import { partFinder } from "../../src/game/dungeon-parts.js";
import { MAX_SUBMISSIONS } from "../../src/game/submissions.js";
import { describeProblem } from "../../src/screens/map-problems.js";

const page = readFileSync(new URL("../../docs/maps.md", import.meta.url), "utf8").replaceAll("\r\n", "\n");

function examples(label: string): string[] {
  const blocks = page.matchAll(new RegExp(`\`\`\`${label}\\n([^\`]*)\`\`\``, "g"));
  return [...blocks].map(([, text = ""]) => text.replace(/^ +/gm, ""));
}

describe("docs/maps.md", () => {
  it("opens with a dungeon in the download form", () => {
    const [first = ""] = examples("dungeon");
    const result = readDungeon(first);
    expect("dungeon" in result ? writeDungeon(result.dungeon) : result).toBe(first);
  });

  it("shows only dungeons and arenas that load", () => {
    expect(examples("dungeon").map((text) => readDungeon(text))).toMatchObject([
      { dungeon: { floors: { length: 2 }, enemies: { length: 3 } } },
      { dungeon: { floors: { length: 1 }, enemies: { length: 1 } } },
    ]);
    expect(examples("arena").map(readArena)).toEqual([{ arena: expect.any(String) }]);
  });

  it("shows every addition in one dungeon, with nothing left unused", () => {
    expect(readDungeon(examples("story").join(""), partFinder(loadContent()))).toMatchObject({
      dungeon: { intro: expect.any(String), rooms: { length: 5 }, enemies: [{ like: "crocodile" }, { emoji: "🐍" }] },
      unused: [],
    });
  });

  it("quotes the real answer to its faulty file", () => {
    const result = readDungeon(examples("faulty").join(""));
    const sentences = "problems" in result ? result.problems.map(describeProblem) : [];
    expect(sentences).toEqual(examples("problems").join("").trim().split("\n"));
  });

  it.each([
    `| File | ${DUNGEON_LIMITS.bytes / 1024} KB`,
    `| Floors | ${DUNGEON_LIMITS.floors} |`,
    `| Rooms with a \`Room\` line | ${DUNGEON_LIMITS.rooms} |`,
    `| anywhere | ${DUNGEON_LIMITS.longText} characters |`,
    `| ${DUNGEON_LIMITS.linesOfText}, of ${DUNGEON_LIMITS.shortText} characters |`,
    `| Submissions waiting | ${MAX_SUBMISSIONS} on a server`,
    `| Enemies | ${DUNGEON_LIMITS.enemies} |`,
    `| Dungeon name | ${DUNGEON_LIMITS.nameLength} characters`,
    `| Name | 1 to ${DUNGEON_LIMITS.enemyNameLength} characters`,
    `| Dungeons on a server | ${DUNGEON_LIMITS.perServer} |`,
  ])("states the limit %s", (row) => {
    expect(page).toContain(row);
  });
});
