import Sqlite from "better-sqlite3";
import { asUnavailable, unavailable } from "../failures.js";
import { parseLocation, type SqliteLocation, sqliteLocation } from "../location.js";
import { pendingMigrations, shippedMigrations } from "../migrations/files.js";
import { appliedMigrations } from "../migrations/migrate.js";

/**
 * Puts a backup in the place of a database that nothing is using, and leaves the backup as it is. Gives the file in
 * which the replaced database was kept, if there was one. Fails with `StoreUnavailable`, whose message is fit to print.
 */
export async function restore(url: string, file: string): Promise<string | null> {
  const [target, backup] = [parseLocation(url), sqliteLocation(file)];
  await requireSound(backup).catch((error: Error) => {
    error.message = `Nothing was restored, as the backup can't be used. ${error.message}`;
    throw error;
  });
  try {
    return target.dialect === "sqlite"
      ? await (await import("./sqlite.js")).restoreSqlite(target, backup)
      : await (await import("./postgres.js")).restorePostgres(target, backup);
  } catch (error) {
    throw asUnavailable(target, error);
  }
}

async function requireSound(backup: SqliteLocation): Promise<void> {
  // Refuses a file that is missing, isn't Mirekeep's, or is from a later release.
  pendingMigrations(backup, shippedMigrations("sqlite"), await appliedMigrations(backup));
  const file = new Sqlite(backup.path, { fileMustExist: true });
  try {
    if (file.pragma("integrity_check", { simple: true }) !== "ok") throw unavailable(backup, "it is damaged");
  } catch (error) {
    throw asUnavailable(backup, error);
  } finally {
    file.close();
  }
}
