// Which messages Discord limits the length of. The screens' source says which are labels, so no list goes stale.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./sources.mjs";

const BY_PROPERTY = { label: 80, description: 100, hint: 100, placeholder: 150 };
const USE = /\b(label|description|hint|placeholder)(?::| =)\s[^;{}\n]*?\b(?:t|lookUp)\(\s*["`]([^"`]+)["`]/g;

/** Commands' descriptions and choices, and the titles and labels of forms. */
const BY_KEY = [
  [/^command\./, 100],
  [/^page\.(creator\.form|sheet\.form|sheet\.field\.[^.]+|paste\.(title|name|text))$/, 45],
  [/^page\.sheet\.field\.[^.]+\.hint$/, 100],
];

/** Returns a function from a key to its limit, which is Infinity for most. */
export function readLimits(screens = join(ROOT, "../screens")) {
  const used = readdirSync(screens, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => [...readFileSync(join(screens, file), "utf8").matchAll(USE)])
    .map(([, property, key]) => [patternOf(key), BY_PROPERTY[property]]);
  const limits = [...BY_KEY, ...used];
  return (key) => Math.min(...limits.filter(([pattern]) => pattern.test(key)).map(([, limit]) => limit));
}

function patternOf(template) {
  const parts = template.split(/\$\{[^}]*\}/).map((part) => part.replace(/[^\w-]/g, "\\$&"));
  return new RegExp(`^${parts.join("[^.]+")}$`);
}
