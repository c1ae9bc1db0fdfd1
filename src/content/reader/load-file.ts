import { closeSync, openSync, readSync } from "node:fs";
import { DUNGEON_LIMITS } from "./limits.js";
import type { Problem } from "./problem.js";

/** A map file's bytes. It stops one byte past the limit, enough for the reader to refuse a file of any size. */
export function loadFile(path: string): { bytes: Uint8Array } | { problems: Problem[] } {
  try {
    return { bytes: readStart(path, DUNGEON_LIMITS.bytes + 1) };
  } catch (error) {
    return { problems: [unreadable(error)] };
  }
}

export function unreadable(error: unknown): Problem {
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  if (code === "ENOENT" || code === "ENOTDIR") return { kind: "unreadable", reason: "missing" };
  return { kind: "unreadable", reason: code === "EISDIR" ? "folder" : "refused" };
}

function readStart(path: string, most: number): Uint8Array {
  const bytes = new Uint8Array(most);
  const file = openSync(path, "r");
  try {
    let length = 0;
    // A pipe hands over its bytes in pieces.
    while (length < most) {
      const count = readSync(file, bytes, length, most - length, null);
      if (count === 0) break;
      length += count;
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}
