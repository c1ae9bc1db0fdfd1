import Sqlite from "better-sqlite3";

/** Writes one consistent moment of a database to a missing or empty file, without holding up its writers. */
export function copySqliteFile(from: string, to: string): void {
  const source = new Sqlite(from, { fileMustExist: true });
  try {
    source.prepare("VACUUM INTO ?").run(to);
  } finally {
    source.close();
  }
}
