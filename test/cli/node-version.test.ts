import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { nodeWarning } from "../../src/cli/node-version.js";

const { engines } = JSON.parse(readFileSync("package.json", "utf8"));

test.each(["20.19.0", "22.12.0", "24.0.0", "24.18.9", "24.24.0", "26.1.0"])("Node.js %s is supported", (version) => {
  expect(nodeWarning(version, engines.node)).toBeNull();
});

test.each([
  ["20.18.3", "needs ^20.19"],
  ["23.1.0", "needs ^20.19"],
  ["24.19.0", "Upgrade to 24.24"],
  ["24.23.7", "Upgrade to 24.24"],
])("Node.js %s is named, with the cure", (version, cure) => {
  expect(nodeWarning(version, engines.node)).toContain(version);
  expect(nodeWarning(version, engines.node)).toContain(cure);
});
