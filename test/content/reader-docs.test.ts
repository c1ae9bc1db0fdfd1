import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DUNGEON_LIMITS } from "../../src/content/reader/limits.js";
import { readArena } from "../../src/content/reader/read-arena.js";
import { readDungeon } from "../../src/content/reader/read-dungeon.js";
import { writeDungeon } from "../../src/content/reader/write-dungeon.js";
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
    expect(examples("dungeon").map(readDungeon)).toMatchObject([
      { dungeon: { floors: { length: 2 }, enemies: { length: 3 } } },
      { dungeon: { floors: { length: 1 }, enemies: { length: 1 } } },
    ]);
    expect(examples("arena").map(readArena)).toEqual([{ arena: expect.any(String) }]);
  });

  it("quotes the real answer to its faulty file", () => {
    const result = readDungeon(examples("faulty").join(""));
    const sentences = "problems" in result ? result.problems.map(describeProblem) : [];
    expect(sentences).toEqual(examples("problems").join("").trim().split("\n"));
  });

  it.each([
    `| File | ${DUNGEON_LIMITS.bytes / 1024} KB`,
    `| Floors | ${DUNGEON_LIMITS.floors} |`,
    `| Enemies | ${DUNGEON_LIMITS.enemies} |`,
    `| Dungeon name | ${DUNGEON_LIMITS.nameLength} characters`,
    `| Name | 1 to ${DUNGEON_LIMITS.enemyNameLength} characters`,
    `| Dungeons on a server | ${DUNGEON_LIMITS.perServer} |`,
  ])("states the limit %s", (row) => {
    expect(page).toContain(row);
  });
});
