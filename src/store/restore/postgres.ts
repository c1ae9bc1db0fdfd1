import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { backup as backUp } from "../backup.js";
import { unavailable } from "../failures.js";
import { type PostgresLocation, type SqliteLocation, sqliteLocation } from "../location.js";
import { migrate } from "../migrations/migrate.js";
import { appliedToPostgres } from "../migrations/postgres.js";
import { timestamped } from "../new-file.js";
import { withConnection } from "../postgres-settings.js";
import { identifiers } from "../sql.js";
import { copySqliteFile } from "../sqlite-copy.js";
import { TABLES } from "../tables.js";
import { copyDatabase } from "../transfer.js";

/** The server's own workers have no user. */
const OTHER_SESSIONS = `
  SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL`;

/** What was there is kept as a SQLite file in the working directory. */
export async function restorePostgres(target: PostgresLocation, backup: SqliteLocation): Promise<string | null> {
  const { rowCount } = await withConnection(target, (connection) => connection.query(OTHER_SESSIONS));
  if (rowCount) throw unavailable(target, "it is in use; stop the bot and whatever else is connected, then restore");
  const folder = await mkdtemp(join(tmpdir(), "mirekeep-"));
  try {
    // A backup from an older release must be migrated, so a copy of it is.
    const source = sqliteLocation(join(folder, "backup.db"));
    copySqliteFile(backup.path, source.path);
    await migrate(source);
    const hasTables = (await appliedToPostgres(target)).length > 0;
    const kept = hasTables ? timestamped(resolve("mirekeep.db"), "replaced") : null;
    if (kept) await backUp(target.url, kept);
    await migrate(target);
    await copyDatabase(
      source,
      target,
      () => {},
      (client) => client.$executeRaw`TRUNCATE ${identifiers(TABLES)}`,
    );
    return kept;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
