import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { Atlas, AtlasError, readMaps } from "../../src/content/atlas.js";

const MAPS = fileURLToPath(new URL("../../maps", import.meta.url));
const CELLS = Array.from({ length: 25 }, (_, at) => at);
const atlas = Atlas.get();

const rowOf = (cell: number) => Math.floor(cell / 5);
const distance = (a: number, b: number) => Math.abs(rowOf(a) - rowOf(b)) + Math.abs((a % 5) - (b % 5));
const cellsOf = (map: string, letters: string) => CELLS.filter((cell) => letters.includes(map.charAt(cell)));
const exits = (map: string, from: number) => CELLS.filter((cell) => distance(from, cell) === 1 && map[cell] !== "#");
const withRock = (map: string, cell: number) => `${map.slice(0, cell)}#${map.slice(cell + 1)}`;

/** The steps to each cell that can be walked to. */
function stepsFrom(map: string, start: number): Map<number, number> {
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps) {
    for (const next of exits(map, cell)) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

/** Every way to the finish that enters no room twice, as the letters on it. */
function routes(floor: string, path = [floor.indexOf("s")]): string[] {
  const here = path.at(-1) ?? 0;
  if (floor[here] === "f") return [path.map((cell) => floor[cell]).join("")];
  return exits(floor, here).flatMap((next) => (path.includes(next) ? [] : routes(floor, [...path, next])));
}

/** The same string for a map however it is turned or mirrored. */
function shapeOf(map: string): string {
  const turn = (from: string) => CELLS.map((cell) => from[(4 - (cell % 5)) * 5 + rowOf(cell)]).join("");
  const mirror = (from: string) => CELLS.map((cell) => from[rowOf(cell) * 5 + 4 - (cell % 5)]).join("");
  const turns = [map, turn(map), turn(turn(map)), turn(turn(turn(map)))];
  return [...turns, ...turns.map(mirror)].sort()[0] ?? "";
}

const rockPatterns = (maps: readonly string[]) => new Set(maps.map((map) => shapeOf(map.replace(/[^#]/g, "."))));

function itemsBeyondDoor(floor: string): number {
  const outside = stepsFrom(floor.replace("d", "#"), floor.indexOf("s"));
  return cellsOf(floor, "i").filter((cell) => !outside.has(cell)).length;
}

describe("the atlas", () => {
  it("is one object that nothing can change", () => {
    expect(Atlas.get()).toBe(atlas);
    expect([atlas, atlas.floors, atlas.arenas, atlas.enemies, ...atlas.enemies].every(Object.isFrozen)).toBe(true);
    expect(atlas.fingerprint).toMatch(/^[0-9a-f]{12}$/);
  });

  function copyOfMaps(): string {
    const folder = mkdtempSync(join(tmpdir(), "maps-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    cpSync(MAPS, folder, { recursive: true });
    return folder;
  }

  it("reads the same maps after an editor has rewritten a file and left litter", () => {
    const folder = copyOfMaps();
    const file = join(folder, "floor-1.txt");
    writeFileSync(file, `\ufeff${readFileSync(file, "utf8").toUpperCase().replaceAll("\n", "\r")}`, "utf16le");
    writeFileSync(join(folder, "arenas", "._den.txt"), "\0");
    expect(readMaps(folder)).toEqual({ floors: atlas.floors, enemies: atlas.enemies, arenas: atlas.arenas });
  });

  it.each([
    ["floor-4.txt", "snnnn\nnnnnn\nnnnnn\nnnnnn\nnnnnn", { kind: "missingRoom", line: 1, letter: "f" }],
    ["floor-4.txt", "Goblin,2", { kind: "wrongContent", expected: "floor" }],
    ["floor-9.txt", null, { kind: "unreadable", reason: "missing" }],
    ["enemies.txt", "", { kind: "empty" }],
    ["enemies.txt", "snnnn\nnnnnn\nnnnnn\nnnnnn\nnnnnf", { kind: "wrongContent", expected: "enemies" }],
    ["arenas/den.txt", "Goblin,2", { kind: "wrongContent", expected: "arena" }],
    ["arenas", null, { kind: "unreadable", reason: "missing" }],
  ])("names a broken %s and its problem", (name, text, problem) => {
    const folder = copyOfMaps();
    const file = join(folder, name);
    if (text === null) rmSync(file, { recursive: true });
    else writeFileSync(file, text);
    expect(() => readMaps(folder)).toThrow(AtlasError);
    expect(() => readMaps(folder)).toThrow(expect.objectContaining({ file, problems: [problem] }));
  });
});

describe("the campaign", () => {
  it("has nine floors, no two with the same walls", () => {
    expect(atlas.floors).toHaveLength(9);
    expect(rockPatterns(atlas.floors).size).toBe(9);
  });

  it("opens with a monster one step away and an item within three", () => {
    const [floor = ""] = atlas.floors;
    const steps = stepsFrom(floor, floor.indexOf("s"));
    const nearest = (letter: string) => Math.min(...cellsOf(floor, letter).map((cell) => steps.get(cell) ?? 25));
    expect(nearest("m")).toBe(1);
    expect(nearest("i")).toBeLessThanOrEqual(3);
  });

  it("hides a further item beyond the door on two or three floors", () => {
    expect([2, 3]).toContain(atlas.floors.filter(itemsBeyondDoor).length);
  });

  describe.each(atlas.floors.map((floor, at) => ({ floor, depth: at + 1 })))("floor $depth", ({ floor, depth }) => {
    const hasBoss = depth % 3 === 0;
    const count = (letter: string) => cellsOf(floor, letter).length;
    const steps = stepsFrom(floor, floor.indexOf("s"));

    it("is stocked with two or three fights and items, a person and a door", () => {
      expect([2, 3]).toContain(count("m") + count("b"));
      expect([..."bpd"].map(count)).toEqual([Number(hasBoss), 1, 1]);
      expect([2, 3]).toContain(count("i") - itemsBeyondDoor(floor));
    });

    it("has four to seven rocks, which cut off no room", () => {
      expect([4, 5, 6, 7]).toContain(count("#"));
      expect(steps.size).toBe(25 - count("#"));
    });

    it("has its finish six to nine steps away, with a choice of routes", () => {
      expect([6, 7, 8, 9]).toContain(steps.get(floor.indexOf("f")));
      expect(routes(floor).length).toBeGreaterThan(1);
    });

    it("has a fight, any boss and no door on every route", () => {
      for (const route of routes(floor)) {
        expect(route).toContain("m");
        expect(route.includes("b")).toBe(hasBoss);
        expect(route).not.toContain("d");
      }
    });

    it("keeps nothing behind the finish, and only a vault behind the door", () => {
      const reach = (shut: string) => stepsFrom(floor.replace(shut, "#"), floor.indexOf("s")).size;
      expect(reach("f")).toBe(steps.size - 1);
      expect(reach("d")).toBe(steps.size - 1 - itemsBeyondDoor(floor));
      expect(exits(floor, floor.indexOf("d"))).toHaveLength(1 + itemsBeyondDoor(floor));
    });
  });
});

describe("the arenas", () => {
  it("are at least fourteen, no two with the same obstacles", () => {
    expect(atlas.arenas.length).toBeGreaterThanOrEqual(14);
    expect(rockPatterns(atlas.arenas).size).toBe(atlas.arenas.length);
  });

  describe.each(atlas.arenas)("%s", (arena) => {
    const heroes = cellsOf(arena, "h");

    it("has its places and one to four obstacles", () => {
      expect([..."hew"].map((letter) => cellsOf(arena, letter).length)).toEqual([4, 6, 1]);
      expect([1, 2]).toContain(cellsOf(arena, "g").length);
      expect([1, 2, 3, 4]).toContain(cellsOf(arena, "#").length);
    });

    it("starts the heroes together in the lower rows, out of any enemy's reach", () => {
      for (const hero of heroes) {
        expect(rowOf(hero)).toBeGreaterThanOrEqual(3);
        expect(Math.max(...heroes.map((other) => distance(hero, other)))).toBeLessThanOrEqual(3);
        expect(Math.min(...cellsOf(arena, "e").map((enemy) => distance(hero, enemy)))).toBeGreaterThanOrEqual(2);
      }
    });

    it("has no cell where one character blocks the way to another", () => {
      const open = cellsOf(arena, ".hegw");
      for (const taken of open) {
        const start = open.find((cell) => cell !== taken) ?? 0;
        expect(stepsFrom(withRock(arena, taken), start).size).toBe(open.length - 1);
      }
    });
  });
});

describe("the enemy list", () => {
  it("has ten weak enemies for the marsh, then twenty for the acts below", () => {
    expect(new Set(atlas.enemies.map(({ name }) => name)).size).toBe(30);
    expect(atlas.enemies.slice(0, 2)).toEqual([
      { name: "Goblin", hp: 2 },
      { name: "Giant Rat", hp: 1 },
    ]);
    for (const [at, { hp }] of atlas.enemies.entries()) expect(at < 10 ? [1, 2, 3] : [2, 3, 4]).toContain(hp);
  });
});
