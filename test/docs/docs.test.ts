import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { loadContent } from "../../src/content/catalogue.js";
import { reference } from "./reference.js";

const PAGES = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

it("the reference matches the content", async () => {
  await expect(reference(loadContent())).toMatchFileSnapshot("../../docs/reference.md");
});

it("the README links to every page", () => {
  const readme = readFileSync("README.md", "utf8");
  expect(PAGES.filter((page) => !readme.includes(`(${page})`))).toEqual([]);
});

it.each(["README.md", ...PAGES])("%s names only files that exist", (page) => {
  const text = readFileSync(page, "utf8");
  const links = [...text.matchAll(/(?:\]\(|src=")(?!https?:|#)([^)#"]+)/g)].map(([, target]) =>
    join(dirname(page), target),
  );
  const paths = [...text.matchAll(/`((?:src|test|commands|prisma)\/[\w./-]+)`/g)].map(([, path]) => path);
  expect([...links, ...paths].filter((path) => !existsSync(path))).toEqual([]);
});
