import { randomUUID } from "node:crypto";
import pg from "pg";
import { unavailable } from "../failures.js";
import type { PostgresLocation } from "../location.js";
import { connectionSettings } from "../postgres-settings.js";
import {
  APPLIED_MIGRATIONS_QUERY,
  type AppliedMigration,
  createLedgerStatement,
  type Migration,
  pendingMigrations,
  recordMigrationStatement,
} from "./files.js";

/** The advisory lock that Prisma's own migration tool takes. */
const MIGRATION_LOCK = 72_707_369;
/** Long enough for another process to migrate a large database. */
const LOCK_WAIT_MS = 60_000;

export function migratePostgres(location: PostgresLocation, known: Migration[]): Promise<void> {
  return withConnection(location, async (connection) => {
    const { rows } = await connection.query<{ transaction_read_only: string }>("SHOW transaction_read_only");
    if (rows[0]?.transaction_read_only === "on") throw unavailable(location, "it is read-only");
    await connection.query("SELECT pg_advisory_lock($1)", [MIGRATION_LOCK]);
    for (const migration of pendingMigrations(location, known, await readLedger(connection))) {
      await connection.query("BEGIN");
      await connection.query(createLedgerStatement("TIMESTAMPTZ"));
      await connection.query(migration.sql);
      await connection.query(recordMigrationStatement("$1, $2, $3"), [
        randomUUID(),
        migration.name,
        migration.checksum,
      ]);
      await connection.query("COMMIT");
    }
  });
}

export function appliedToPostgres(location: PostgresLocation): Promise<AppliedMigration[]> {
  return withConnection(location, readLedger);
}

async function withConnection<T>(location: PostgresLocation, work: (connection: pg.Client) => Promise<T>): Promise<T> {
  const connection = new pg.Client({ ...connectionSettings(location), lock_timeout: LOCK_WAIT_MS });
  // A broken connection also fails its query, which reports it.
  connection.on("error", () => {});
  try {
    await connection.connect();
    return await work(connection);
  } finally {
    // Frees the lock, and rolls back whatever is still open.
    await connection.end();
  }
}

async function readLedger(connection: pg.Client): Promise<AppliedMigration[]> {
  const ledger = await connection.query("SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  return ledger.rowCount ? (await connection.query<AppliedMigration>(APPLIED_MIGRATIONS_QUERY)).rows : [];
}
