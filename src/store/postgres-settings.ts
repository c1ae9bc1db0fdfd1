import pg from "pg";
import type { PostgresLocation } from "./location.js";

/** What every connection to PostgreSQL has in common. PgBouncer refuses any further start-up parameter. */
export function connectionSettings(location: PostgresLocation): pg.ClientConfig {
  return {
    connectionString: location.url,
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
    fallback_application_name: "mirekeep",
  };
}

export type Isolation = "READ COMMITTED" | "REPEATABLE READ";

/**
 * What a transaction begins with. Nothing is set for a session, because behind PgBouncer the next transaction may
 * have another. Prisma's own queries name the public schema, and the raw ones must find the same tables.
 */
export function transactionSettings(isolation: Isolation, timeOutsMs: Record<string, number> = {}): string {
  const timeOuts = Object.entries(timeOutsMs).map(([name, ms]) => `SET LOCAL ${name} = ${ms}`);
  return [`SET TRANSACTION ISOLATION LEVEL ${isolation}`, "SET LOCAL search_path = public", ...timeOuts].join("; ");
}

/** One plain connection, for upkeep that must work whatever tables there are. */
export async function withConnection<T>(
  location: PostgresLocation,
  work: (connection: pg.Client) => Promise<T>,
): Promise<T> {
  const connection = new pg.Client(connectionSettings(location));
  // A broken connection also fails its query, which reports it.
  connection.on("error", () => {});
  try {
    await connection.connect();
    return await work(connection);
  } finally {
    // Rolls back whatever is still open.
    await connection.end();
  }
}
