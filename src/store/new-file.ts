import { randomUUID } from "node:crypto";
import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";

/** A copy of the database holds people's data and the game's secrets. */
const EMPTY_PRIVATE_FILE = { flag: "wx", mode: 0o600 };

/** Has `fill` write under another name, so that the file appears whole or not at all. Never overwrites. */
export async function writeNewFile(path: string, fill: (partialPath: string) => void | Promise<void>): Promise<void> {
  if (existsSync(path)) throw new Error("the file already exists");
  const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
  try {
    writeFileSync(partial, "", EMPTY_PRIVATE_FILE);
    await fill(partial);
    // Fails if the name was taken meanwhile; the rename alone would replace that file.
    writeFileSync(path, "", EMPTY_PRIVATE_FILE);
    renameSync(partial, path);
  } finally {
    for (const suffix of ["", "-wal", "-shm"]) if (existsSync(partial + suffix)) rmSync(partial + suffix);
  }
}

/** A name beside `path`, for a copy made now. */
export function timestamped(path: string, ending: string): string {
  return `${path}.${new Date().toISOString().replace(/[-:.]/g, "")}.${ending}`;
}
