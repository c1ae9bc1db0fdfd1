import { connect } from "./connect.js";
import { parseLocation } from "./location.js";
import { migrate } from "./migrations/migrate.js";
import type { OutageListener } from "./outage-watch.js";
import { type OpenStore, PrismaStore } from "./prisma-store.js";

export type { OpenStore };

export interface OpenOptions extends OutageListener {
  /** Told where a SQLite file was copied before it was migrated. */
  onBackup?(path: string): void;
}

/** Creates or migrates the database as needed. Fails with `StoreUnavailable`, whose message is fit to print. */
export async function openStore(url: string, options: OpenOptions = {}): Promise<OpenStore> {
  const location = parseLocation(url);
  await migrate(location, options);
  return new PrismaStore(await connect(location, "play"), options);
}
