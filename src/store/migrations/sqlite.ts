import { randomUUID } from "node:crypto";
import { accessSync, constants, existsSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { unavailable } from "../failures.js";
import type { SqliteLocation } from "../location.js";
import { timestamped, writeNewFile } from "../new-file.js";
import { retryWhileBusy } from "../sqlite-busy.js";
import { copySqliteFile } from "../sqlite-copy.js";
import { DURABILITY_PRAGMAS } from "../sqlite-settings.js";
import {
  APPLIED_MIGRATIONS_QUERY,
  type AppliedMigration,
  createLedgerStatement,
  type Migration,
  pendingMigrations,
  recordMigrationStatement,
} from "./files.js";

/** Long enough for another process to back up and migrate a large file. */
const LOCK_WAIT_MS = 60_000;

export async function migrateSqlite(
  location: SqliteLocation,
  known: Migration[],
  onBackup?: (path: string) => void,
): Promise<void> {
  requireWritable(location);
  // It holds people's data and the game's secrets. SQLite gives its other files the same mode.
  if (!existsSync(location.path)) writeFileSync(location.path, "", { flag: "a", mode: 0o600 });
  const file = new Sqlite(location.path, { timeout: 0 });
  const patiently = <T>(step: () => T): Promise<T> => retryWhileBusy(LOCK_WAIT_MS, step);
  const pending = (): Migration[] => pendingMigrations(location, known, readLedger(file));
  try {
    // Read first, so that a database which is refused is also left untouched.
    const [firstPending] = await patiently(pending);
    await patiently(() => file.pragma("journal_mode = WAL"));
    if (!firstPending) return;
    for (const pragma of DURABILITY_PRAGMAS) file.pragma(pragma);
    // Has no effect inside a transaction. Left on, rebuilding a table would cascade to its children's rows.
    file.pragma("foreign_keys = OFF");
    const hadTables = firstPending !== known[0];
    for (;;) {
      await patiently(() => file.exec("BEGIN IMMEDIATE"));
      // Another process may have migrated while this one waited for the lock.
      const [next] = pending();
      if (!next) return;
      if (hadTables && next === firstPending) {
        const copy = await backUp(location);
        onBackup?.(copy);
      }
      apply(location, file, next);
      file.exec("COMMIT");
    }
  } finally {
    // Rolls back whatever is still open.
    file.close();
  }
}

export function appliedToSqlite(location: SqliteLocation): AppliedMigration[] {
  if (!existsSync(location.path)) throw unavailable(location, "there is no such file");
  const file = new Sqlite(location.path, { fileMustExist: true });
  try {
    return readLedger(file);
  } finally {
    file.close();
  }
}

/** SQLite opens a read-only file without complaint, and would fail only at the first turn. */
function requireWritable(location: SqliteLocation): void {
  const folder = dirname(location.path);
  if (!existsSync(folder)) throw unavailable(location, "its folder does not exist");
  if (!isWritable(folder)) throw unavailable(location, "its folder is not writable");
  if (!existsSync(location.path)) return;
  if (!statSync(location.path).isFile()) throw unavailable(location, "it is not a file");
  if (!isWritable(location.path)) throw unavailable(location, "the file is not writable");
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function readLedger(file: Sqlite.Database): AppliedMigration[] {
  const ledger = file.prepare("SELECT 1 FROM sqlite_schema WHERE name = '_prisma_migrations'").get();
  return ledger ? file.prepare<[], AppliedMigration>(APPLIED_MIGRATIONS_QUERY).all() : [];
}

async function backUp({ path }: SqliteLocation): Promise<string> {
  const copy = timestamped(path, "bak");
  await writeNewFile(copy, (partial) => copySqliteFile(path, partial));
  return copy;
}

function apply(location: SqliteLocation, file: Sqlite.Database, migration: Migration): void {
  file.exec(createLedgerStatement("DATETIME"));
  file.exec(migration.sql);
  const orphan = file.prepare<[], { table: string }>("PRAGMA foreign_key_check").get();
  if (orphan) throw unavailable(location, `migration ${migration.name} would break a foreign key of ${orphan.table}`);
  file.prepare(recordMigrationStatement("?, ?, ?")).run(randomUUID(), migration.name, migration.checksum);
}
