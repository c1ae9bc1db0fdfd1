import { createReadStream, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, join, parse, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Download, FileValue } from "../chat/protocol.js";

/** Null unless it is an ordinary file: a pipe or a device could keep the game waiting for ever. */
export function openLocalFile(directory: string, typed: string): FileValue | null {
  const path = resolve(directory, typed);
  try {
    const stats = statSync(path);
    return stats.isFile() ? { fileName: basename(path), size: stats.size, read: (limit) => read(path, limit) } : null;
  } catch {
    return null;
  }
}

async function read(path: string, limit: number): Promise<Download> {
  try {
    // `end` is inclusive, so this reads one byte past the limit.
    const bytes = await buffer(createReadStream(path, { end: limit }));
    return bytes.length > limit ? { failure: "too-large" } : { bytes };
  } catch {
    return { failure: "failed" };
  }
}

/** Never overwrites: a taken name gets a number. Gives the path written. */
export async function saveFile(directory: string, wanted: string, content: string): Promise<string> {
  const { name, ext } = parse(wanted.replace(/[^\p{L}\p{N}._-]+/gu, "_").replace(/^\./, "_"));
  for (let copy = 1; ; copy++) {
    const path = join(directory, copy === 1 ? name + ext : `${name}-${copy}${ext}`);
    try {
      await writeFile(path, content, { flag: "wx" });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}
