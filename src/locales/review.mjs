// One language's folder, held against the English.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { breakages, isGrammar, lengthOf, omissions } from "./faults.mjs";
import { readLimits } from "./limits.mjs";
import { ROOT, readFolder } from "./sources.mjs";

/** A line for each message: its key, and fingerprints of the English and of the translation that was made from it. */
const FINGERPRINTS = "fingerprints.txt";

function fingerprint(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 6);
}

function open(tag, root) {
  const { messages: english, files: englishFiles } = readFolder(join(root, "en"));
  const { messages, files } = readFolder(join(root, tag));
  const path = join(root, tag, FINGERPRINTS);
  const lines = existsSync(path) ? readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean) : [];
  const recorded = new Map(lines.map((line) => line.split(" ")).map(([key, from, to]) => [key, { from, to }]));
  const wanted = Object.keys(english).filter((key) => !isGrammar(key, english, english));
  const translated = wanted.filter((key) => key in messages);
  return { english, englishFiles, messages, files, path, recorded, wanted, translated };
}

/** `faults` and `missing` each name a file and a key. What is missing is no fault: it is shown in English. */
export function review(tag, root = ROOT) {
  const { english, englishFiles, messages, files, recorded, wanted, translated } = open(tag, root);
  const limitOf = readLimits();
  const tracked = new Set(tag === "en" ? [] : translated);
  const excess = (key) => {
    const [limit, length] = [limitOf(key), lengthOf(messages[key])];
    return length > limit ? [`is at least ${length} characters long, and Discord allows ${limit}`] : [];
  };
  const age = (key) => {
    if (!tracked.has(key)) return [];
    if (!recorded.has(key)) return ["has no fingerprint; run with --record"];
    const stale = recorded.get(key).from !== fingerprint(english[key]);
    return stale ? [`was translated before its English became ${JSON.stringify(english[key])}`] : [];
  };
  const faults = Object.keys(messages).flatMap((key) =>
    [...breakages(tag, key, messages, english), ...omissions(key, messages, english), ...excess(key), ...age(key)].map(
      (fault) => `${tag}/${files[key]}: ${key} ${fault}`,
    ),
  );
  const missing = wanted.filter((key) => !(key in messages)).map((key) => `${tag}/${englishFiles[key]}: ${key}`);
  return { faults, missing, total: wanted.length };
}

/** Records what is new or reworded. A translation left as it was stays stale, unless `stillRight` names it. */
export function record(tag, stillRight = [], root = ROOT) {
  const { english, messages, path, recorded, translated } = open(tag, root);
  const lines = translated.toSorted().map((key) => {
    const [before, to] = [recorded.get(key), fingerprint(messages[key])];
    const untouched = before?.to === to && !stillRight.includes(key);
    return `${key} ${untouched ? before.from : fingerprint(english[key])} ${to}\n`;
  });
  writeFileSync(path, lines.join(""));
}
