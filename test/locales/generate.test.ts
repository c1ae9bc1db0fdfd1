import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { faultsIn } from "../../src/locales/sources.mjs";
import { scratchFolder } from "../cli/program.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
const ENGLISH = { hit: "You hit {enemy} {times, plural, one {once} other {# times}}.", bye: "Farewell." };

/** A project with the real machinery, these files, and nothing else. */
function projectWith(files) {
  const folder = scratchFolder();
  for (const name of ["catalogue.ts", "language.ts", "generate.mjs", "sources.mjs"])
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
  it("makes a language of one new folder, with English for what it lacks", () => {
    const node = projectWith({
      "locales/ru/all.json": {
        hit: "{enemy}: {times, plural, one {# удар} few {# удара} many {# ударов} other {# удара}}.",
      },
      "main.ts": `import { languageFor } from "./locales/language.js";
        const russian = await languageFor("ru");
        console.log(russian.t("hit", { enemy: "Орк", times: 5 }), russian.t("bye"));`,
    });
    expect([node(GENERATE), node(TSC), node("dist/src/main.js")]).toEqual([
      { status: 0, output: "" },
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
    ["locales/de/all.json", { hello: "Hallo." }, "de: hello is no English key"],
  ])("names what is wrong with %s holding %j", (path, content, fault) => {
    expect(projectWith({ [path]: content })(GENERATE)).toEqual({ status: 1, output: expect.stringContaining(fault) });
  });
});

it.each([
  ["ru", "{times, plural, one {#} many {#} other {#}}", 'lacks the plural "few"'],
  ["ja", "{times, plural, one {#} other {#}}", 'has no use for "one"'],
  ["fr", "Vous frappez l'{enemy} et l'{enemy}.", "has an apostrophe that swallows a placeholder; use ’"],
  ["de", "Du triffst {villain}.", "is given no {villain}"],
  ["de", "Du triffst {enemy_accusative}.", "uses {enemy_accusative}, but there is no form.accusative"],
])("a translation into %s, %s, is caught before a player sees it", (tag, hit, fault) => {
  expect(faultsIn(tag, { hit }, ENGLISH)).toEqual([`${tag}: hit ${fault}`]);
});
