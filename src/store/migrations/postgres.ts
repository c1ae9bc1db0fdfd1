import { randomUUID } from "node:crypto";
import type pg from "pg";
import { unavailable } from "../failures.js";
import type { PostgresLocation } from "../location.js";
import { transactionSettings, withConnection } from "../postgres-settings.js";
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
const BEGIN = `BEGIN; ${transactionSettings("READ COMMITTED", { lock_timeout: LOCK_WAIT_MS })}`;

export function migratePostgres(location: PostgresLocation, known: Migration[]): Promise<void> {
  return withConnection(location, async (connection) => {
    const { rows } = await connection.query<{ transaction_read_only: string }>("SHOW transaction_read_only");
    if (rows[0]?.transaction_read_only === "on") throw unavailable(location, "it is read-only");
    for (;;) {
      await connection.query(BEGIN);
      // A session's lock would stay with PgBouncer's connection after this process had gone.
      await connection.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
      const [next] = pendingMigrations(location, known, await readLedger(connection));
      if (next) {
        await connection.query(createLedgerStatement("TIMESTAMPTZ"));
        await connection.query(next.sql);
        await connection.query(recordMigrationStatement("$1, $2, $3"), [randomUUID(), next.name, next.checksum]);
      }
      await connection.query("COMMIT");
      if (!next) return;
    }
  });
}

export function appliedToPostgres(location: PostgresLocation): Promise<AppliedMigration[]> {
  return withConnection(location, async (connection) => {
    await connection.query(BEGIN);
    const applied = await readLedger(connection);
    await connection.query("COMMIT");
    return applied;
  });
}

async function readLedger(connection: pg.Client): Promise<AppliedMigration[]> {
  const ledger = await connection.query("SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  return ledger.rowCount ? (await connection.query<AppliedMigration>(APPLIED_MIGRATIONS_QUERY)).rows : [];
}
