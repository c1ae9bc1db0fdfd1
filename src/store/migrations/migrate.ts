import { asUnavailable, unavailable } from "../failures.js";
import type { Location } from "../location.js";
import { type AppliedMigration, type Migration, shippedMigrations } from "./files.js";

export interface MigrateOptions {
  /** Told where a SQLite file was copied before its tables were changed. */
  onBackup?(path: string): void;
  /** The program's own, unless given. */
  migrations?: Migration[];
}

/** Brings the tables up to date, creating a SQLite file if there is none. Any number of processes may do so at once. */
export async function migrate(location: Location, options: MigrateOptions = {}): Promise<void> {
  try {
    const known = options.migrations ?? shippedMigrations(location.dialect);
    if (location.dialect === "sqlite")
      await (await import("./sqlite.js")).migrateSqlite(location, known, options.onBackup);
    else await (await import("./postgres.js")).migratePostgres(location, known);
  } catch (error) {
    throw asUnavailable(location, error);
  }
}

/** Of a database that must have been set up already. Changes nothing, and creates no file. */
export async function appliedMigrations(location: Location): Promise<AppliedMigration[]> {
  try {
    const applied =
      location.dialect === "sqlite"
        ? (await import("./sqlite.js")).appliedToSqlite(location)
        : await (await import("./postgres.js")).appliedToPostgres(location);
    if (applied.length === 0) throw unavailable(location, "it holds no Mirekeep tables");
    return applied;
  } catch (error) {
    throw asUnavailable(location, error);
  }
}
