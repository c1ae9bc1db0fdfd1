import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../cli/program.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
const ENGLISH = { hit: "You hit {enemy} {times, plural, one {once} other {# times}}.", bye: "Farewell." };

/** A project with the real machinery, these files, and nothing else. */
function projectWith(files) {
  const folder = scratchFolder();
  for (const name of ["catalogue.ts", "language.ts", "generate.mjs", "faults.mjs", "sources.mjs"])
    cpSync(join(ROOT, "src/locales", name), join(folder, "src/locales", name));
  for (const name of ["tsconfig.json", "package.json"]) cpSync(join(ROOT, name), join(folder, name));
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  for (const [path, content] of Object.entries({ "locales/en/all.json": ENGLISH, ...files })) {
    mkdirSync(dirname(join(folder, "src", path)), { recursive: true });
    writeFileSync(join(folder, "src", path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return (...args) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
    return { status, output: stdout + stderr };
  };
}

const GENERATE = "src/locales/generate.mjs";

describe("the build", { timeout: 60_000 }, () => {
  it("makes a language of one new folder, with English for what it lacks or would break on", () => {
    const node = projectWith({
      "locales/ru/all.json": {
        hit: "{enemy}: {times, plural, one {# удар} few {# удара} many {# ударов} other {# удара}}.",
        bye: "Прощай, {name}.",
      },
      "main.ts": `import { languageFor } from "./locales/language.js";
        const russian = await languageFor("ru");
        console.log(russian.t("hit", { enemy: "Орк", times: 5 }), russian.t("bye"));`,
    });
    expect([node(GENERATE), node(TSC), node("dist/src/main.js")]).toEqual([
      { status: 0, output: "ru/all.json: bye is given no {name}\n" },
      { status: 0, output: "" },
      { status: 0, output: "Орк: 5 ударов. Farewell.\n" },
    ]);
  });

  it("fails on a wrong key, and on an argument that is missing or of the wrong type", () => {
    const node = projectWith({
      "main.ts": [
        'import { ENGLISH } from "./locales/language.js";',
        'ENGLISH.t("hit", { enemy: "Orc", times: 1 });',
        'ENGLISH.t("miss");',
        'ENGLISH.t("hit");',
        'ENGLISH.t("hit", { enemy: "Orc" });',
        'ENGLISH.t("hit", { enemy: "Orc", times: "1" });',
        'ENGLISH.t(Math.random() ? "hit" : "bye");',
      ].join("\n"),
    });
    node(GENERATE);
    const lines = [...node(TSC).output.matchAll(/^src\/main\.ts\((\d+)/gm)].map(([, line]) => Number(line));
    expect(lines).toEqual([3, 4, 5, 6, 7]);
  });

  it.each([
    ["locales/en/more.json", { bye: "Bye." }, "more.json: bye is also in another file"],
    ["locales/en/more.json", { open: "{enemy" }, "more.json: open: "],
    ["locales/en/more.json", "{", "more.json: "],
    ["locales/en/more.json", { left: "{n, plural, other {#}}" }, 'en/more.json: left lacks the plural "one"'],
  ])("names what is wrong with %s holding %j", (path, content, fault) => {
    expect(projectWith({ [path]: content })(GENERATE)).toEqual({ status: 1, output: expect.stringContaining(fault) });
  });
});
