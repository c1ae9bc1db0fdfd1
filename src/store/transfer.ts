import { connect } from "./connect.js";
import { copyTables, type RowCounts, type TransferProgress } from "./copy-tables.js";
import type { Database, Work } from "./database.js";
import { asUnavailable, unavailable } from "./failures.js";
import { type Location, parseLocation } from "./location.js";
import { pendingMigrations, shippedMigrations } from "./migrations/files.js";
import { appliedMigrations, migrate } from "./migrations/migrate.js";

export type { RowCounts, TransferProgress };

/**
 * Copies one moment of a database into an empty one, all or nothing. Either may be SQLite or PostgreSQL.
 * Fails with `StoreUnavailable`, whose message is fit to print.
 */
export async function transfer(
  fromUrl: string,
  toUrl: string,
  onProgress: (progress: TransferProgress) => void = () => {},
): Promise<RowCounts> {
  const [from, to] = [parseLocation(fromUrl), parseLocation(toUrl)];
  await prepareSource(from);
  await migrate(to);
  return copyDatabase(from, to, onProgress);
}

/** Both must have this release's tables. `first` runs in the target's transaction, before anything is copied. */
export function copyDatabase(
  from: Location,
  to: Location,
  onProgress: (progress: TransferProgress) => void,
  first?: Work<unknown>,
): Promise<RowCounts> {
  return whileConnected(from, (source) =>
    whileConnected(to, (target) =>
      source.snapshot((reader) =>
        target.transaction(async (writer) => {
          await first?.(writer);
          return copyTables({ location: from, client: reader }, { location: to, client: writer }, onProgress);
        }),
      ),
    ),
  );
}

/** Rows are copied as they are, so the source must have this release's tables. */
async function prepareSource(from: Location): Promise<void> {
  const applied = await appliedMigrations(from);
  if (pendingMigrations(from, shippedMigrations(from.dialect), applied).length === 0) return;
  // A file is backed up before it is migrated. A server is not, and an older release may still be using it.
  if (from.dialect === "postgres") {
    throw unavailable(from, "it is from an older release; copy it with that release, or start this one on it first");
  }
  await migrate(from);
}

async function whileConnected<T>(location: Location, work: (database: Database) => Promise<T>): Promise<T> {
  const database = await connect(location, "copy");
  try {
    return await work(database);
  } catch (error) {
    throw asUnavailable(location, error);
  } finally {
    await database.close();
  }
}
