import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, it } from "vitest";
import { check } from "../../src/cli/check.js";

const FLOOR = ["n m n # i", "s n n # d", "n i # n n", "m n n p n", "n # n m f"];
const ARENA = ["e . e . e", ". e w e .", ". # . # .", "e . h . g", ". h h h ."];

const folder = mkdtempSync(join(tmpdir(), "check-"));
afterAll(() => rmSync(folder, { recursive: true }));

let saves = 0;
function saved(content: string | Uint8Array): string {
  const file = join(folder, `${saves++}.txt`);
  writeFileSync(file, content);
  return file;
}

async function run(...files: string[]) {
  const printed: string[] = [];
  const complaints: string[] = [];
  const code = await check(files, { print: (line) => printed.push(line), printError: (line) => complaints.push(line) });
  return { code, printed, complaints };
}

describe("mirekeep check", () => {
  it("prints the same however a file was written", async () => {
    const clean = [...FLOOR, "", "Giant Rat,1", "Imp,3,magical"];
    const rows = FLOOR.map((row) => row.toUpperCase().replaceAll(" ", ";"));
    const untidy = ["\ufeffThe Crypt", "Name;HP", '"Giant Rat"; 1;', "Imp;3;M", ...rows].join("\r");
    const expected = { code: 0, printed: clean, complaints: [] };
    expect(await run(saved(clean.join("\n")))).toEqual(expected);
    expect(await run(saved(Buffer.from(untidy, "utf16le")))).toEqual(expected);
  });

  it("prints an arena, and judges a faulty one as an arena", async () => {
    expect(await run(saved(ARENA.join("\n")))).toEqual({ code: 0, printed: ARENA, complaints: [] });
    const { complaints } = await run(saved(ARENA.join("\n").replace("w", ".")));
    expect(complaints).toEqual([expect.stringContaining("has 0 of the letter w")]);
  });

  it("names each of several files, and goes on after a faulty one", async () => {
    const [good, bad, last] = [saved("Imp,3"), saved("Orc,0\nImp,3,x"), saved("Ogre,4")];
    expect(await run(good, bad, last)).toEqual({
      code: 1,
      printed: [`// ${good}`, "Imp,3", "", `// ${last}`, "Ogre,4"],
      complaints: [
        expect.stringContaining(`${bad}: Line 1, column 2: `),
        expect.stringContaining(`${bad}: Line 2, column 3: `),
      ],
    });
  });

  it("passes every shipped file", async () => {
    const maps = fileURLToPath(new URL("../../maps", import.meta.url));
    const names = readdirSync(maps, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".txt"));
    expect(await run(...names.map((name) => join(maps, name)))).toMatchObject({ code: 0, complaints: [] });
  });

  it.each([
    ["no such file", [join(folder, "absent.txt")]],
    ["a folder", [folder]],
    ["larger than 64 KB", [saved("Imp,3\n".repeat(50_000))]],
    ["mirekeep check FILE...", []],
  ])("fails with one line that says %j", async (words, files) => {
    expect(await run(...files)).toEqual({ code: 1, printed: [], complaints: [expect.stringContaining(words)] });
  });

  it("lets no control character reach the terminal", async () => {
    const files = [saved("Orc,3\n\u001b[2JImp,3"), saved("Imp\u009b2J,3"), join(folder, "\u001b[2J.txt")];
    const { printed, complaints } = await run(...files);
    expect(complaints).toHaveLength(3);
    expect([...printed, ...complaints].join("")).not.toMatch(/\p{Cc}/u);
  });
});
