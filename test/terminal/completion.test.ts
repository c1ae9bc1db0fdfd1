import { expect, test } from "vitest";
import { complete, type Vocabulary } from "../../src/terminal/completion.js";
import { COMMANDS } from "../discord/fixtures.js";

const ITEMS = ["iron sword", "iron helm", "potion"];

const vocabulary: Vocabulary = {
  commands: COMMANDS,
  phrases: ["Quick start", "Pack"],
  suggest: async ({ typed }) => ITEMS.filter((item) => item.includes(typed)).map((value) => ({ name: value, value })),
};

test.each<[string, string[], string]>([
  ["p", ["play", "Pack"], "p"],
  ["/mo", ["/move "], "/mo"],
  ["quick s", ["Quick start"], "quick s"],
  ["character ", ["create ", "list"], ""],
  ["move n", ["north"], "n"],
  ["get ", ITEMS, ""],
  ["get iron ", ["iron sword", "iron helm"], "iron "],
  ["get iron s", ["iron sword"], "iron s"],
  ["get helm", ["iron helm"], "helm"],
  ['get "iron s', ['"iron sword"'], '"iron s'],
  ["buy item=ir", ['"iron sword"', '"iron helm"'], "ir"],
  ["buy potion ", ["amount="], ""],
  ["attack po", ["potion"], "po"],
  ["character create ", ["name=", "race=", "level="], ""],
  ["character create name=Zed race=o", ["orc"], "o"],
  ["dance ", [], "dance "],
])("%j completes to %j", async (line, candidates, replaced) => {
  expect(await complete(line, vocabulary)).toEqual([candidates, replaced]);
});
