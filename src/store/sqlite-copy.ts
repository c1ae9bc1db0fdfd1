import Sqlite from "better-sqlite3";
import { DURABILITY_PRAGMAS } from "./sqlite-settings.js";

/** Writes one consistent moment of a database to a missing or empty file, without holding up its writers. */
export function copySqliteFile(from: string, to: string): void {
  const source = new Sqlite(from, { fileMustExist: true });
  try {
    for (const pragma of DURABILITY_PRAGMAS) source.pragma(pragma);
    source.prepare("VACUUM INTO ?").run(to);
  } finally {
    source.close();
  }
}
