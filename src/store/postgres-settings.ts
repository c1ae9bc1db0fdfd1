import type { ClientConfig } from "pg";
import type { PostgresLocation } from "./location.js";

/** What every connection to PostgreSQL has in common. */
export function connectionSettings(location: PostgresLocation): ClientConfig {
  return {
    connectionString: location.url,
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
    fallback_application_name: "mirekeep",
    // Prisma's own queries name the public schema, and the raw ones must find the same tables.
    // The row locks in writes/ rely on each statement seeing what was committed before it.
    options: "-c search_path=public -c default_transaction_isolation=read\\ committed",
  };
}
