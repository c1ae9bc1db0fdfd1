import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { StoreUnavailable } from "../game/store.js";
import { parseLocation } from "./location.js";
import { appliedMigrations } from "./migrations/migrate.js";
import { writeNewFile } from "./new-file.js";
import { copySqliteFile } from "./sqlite-copy.js";
import { transfer } from "./transfer.js";

/**
 * Writes one moment of either kind of database to a new SQLite file, and is safe while the bot runs.
 * Fails with `StoreUnavailable`, whose message is fit to print.
 */
export async function backup(url: string, file: string): Promise<void> {
  const location = parseLocation(url);
  const path = resolve(file);
  // Refuses a source that is missing or not a Mirekeep database.
  await appliedMigrations(location);
  try {
    if (!existsSync(dirname(path))) throw new Error("its folder does not exist");
    await writeNewFile(path, async (partial) => {
      if (location.dialect === "sqlite") copySqliteFile(location.path, partial);
      else await transfer(url, `file:${partial}`);
    });
  } catch (error) {
    if (error instanceof StoreUnavailable || !(error instanceof Error)) throw error;
    throw new StoreUnavailable(`Cannot write the backup ${path}: ${error.message}.`);
  }
}
