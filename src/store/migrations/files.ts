import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unavailable } from "../failures.js";
import type { Dialect, Location } from "../location.js";

export interface AppliedMigration {
  name: string;
  checksum: string;
}

export interface Migration extends AppliedMigration {
  sql: string;
}

const FOLDERS: Record<Dialect, string> = { sqlite: "prisma/migrations", postgres: "prisma/postgres/migrations" };

export const APPLIED_MIGRATIONS_QUERY = `
  SELECT migration_name AS name, checksum FROM _prisma_migrations
  WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`;

/** Prisma's own ledger, so that its tools can read the database too. */
export function createLedgerStatement(timeType: string): string {
  return `CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at ${timeType},
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at ${timeType},
    started_at ${timeType} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;
}

/** Takes the placeholders of the id, the name and the checksum. */
export function recordMigrationStatement(placeholders: string): string {
  return `INSERT INTO _prisma_migrations (id, migration_name, checksum, finished_at, applied_steps_count)
    VALUES (${placeholders}, CURRENT_TIMESTAMP, 1)`;
}

/** Searches upward, because this module lies one folder deeper once compiled. */
function migrationsFolder(dialect: Dialect): string {
  for (let folder = import.meta.dirname; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, FOLDERS[dialect]))) return join(folder, FOLDERS[dialect]);
  }
  throw new Error(`the program's ${FOLDERS[dialect]} folder is missing`);
}

export function makeMigration(name: string, sql: string): Migration {
  // A checkout with Windows line endings holds the same migration.
  const checksum = createHash("sha256").update(sql.replaceAll("\r\n", "\n")).digest("hex");
  return { name, sql, checksum };
}

/** Oldest first. */
export function shippedMigrations(dialect: Dialect): Migration[] {
  const folder = migrationsFolder(dialect);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => makeMigration(name, readFileSync(join(folder, name, "migration.sql"), "utf8")));
}

/** Refuses a database whose history is not this program's. */
export function pendingMigrations(location: Location, known: Migration[], applied: AppliedMigration[]): Migration[] {
  for (const { name, checksum } of applied) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) throw unavailable(location, `it is newer than this program (migration ${name}); upgrade Mirekeep`);
    if (migration.checksum !== checksum)
      throw unavailable(location, `migration ${name} has changed since it was applied`);
  }
  return known.filter((migration) => !applied.some(({ name }) => name === migration.name));
}
