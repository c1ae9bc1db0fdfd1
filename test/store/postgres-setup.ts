import { scratchPostgresServer } from "../support/postgres.js";

/** Gives the whole test run a PostgreSQL server, unless it was given one. Returns the teardown. */
export default async function setUp(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.TEST_POSTGRES_URL) return undefined;
  const server = await scratchPostgresServer();
  process.env.TEST_POSTGRES_URL = server.url;
  return server.remove;
}
