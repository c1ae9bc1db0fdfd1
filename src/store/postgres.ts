import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { ConnectionQueue } from "./connection-queue.js";
import { CLIENT_OPTIONS, type Client, type Database, type Purpose } from "./database.js";
import { isDeadlock, translateFailure } from "./failures.js";
import { PrismaClient } from "./generated/postgres/client.js";
import type { PostgresLocation } from "./location.js";
import { connectionSettings } from "./postgres-settings.js";

const POOL_SIZE = 10;
const DEADLOCK_RETRIES = 3;
/** How long one query or transaction may hold a connection. */
const LEASE_MS = 8_000;
const PLAY_TIME_OUTS: pg.PoolConfig = {
  lock_timeout: 2_500,
  statement_timeout: 5_000,
  // Frees the locks of a process that froze or lost its network mid-transaction.
  idle_in_transaction_session_timeout: LEASE_MS,
};

export async function connectPostgres(location: PostgresLocation, purpose: Purpose): Promise<Database> {
  const pool = new pg.Pool({
    ...connectionSettings(location),
    max: POOL_SIZE,
    ...(purpose === "play" && PLAY_TIME_OUTS),
  });
  // A broken connection also fails its query, which reports it. An event with no listener would end the process.
  pool.on("error", () => {});
  pool.on("connect", (connection) => connection.on("error", () => {}));
  if (purpose === "play") cutOffSilentConnections(pool);

  const prisma = new PrismaClient({ adapter: new PrismaPg(pool, { disposeExternalPool: true }), ...CLIENT_OPTIONS });
  const asClient = (client: unknown): Client => client as Client;
  const fail = (error: unknown): never => {
    throw translateFailure(location, error);
  };
  const queue = new ConnectionQueue(POOL_SIZE);
  const run = <T>(job: () => Promise<T>): Promise<T> => queue.run(() => retryDeadlocks(job).catch(fail));
  await prisma.$connect();

  return {
    dialect: "postgres",
    query: (work) => run(() => work(asClient(prisma))),
    transaction: (work) => run(() => prisma.$transaction((client) => work(asClient(client)))),
    snapshot: (work) =>
      run(() => prisma.$transaction((client) => work(asClient(client)), { isolationLevel: "RepeatableRead" })),
    close: () => prisma.$disconnect(),
  };
}

/** Commits keep one lock order, but pruning or a host's own session may not. The loser saved nothing. */
function retryDeadlocks<T>(job: () => Promise<T>, retries = DEADLOCK_RETRIES): Promise<T> {
  return job().catch((error: unknown) =>
    retries > 0 && isDeadlock(error) ? retryDeadlocks(job, retries - 1) : Promise.reject(error),
  );
}

/**
 * Bounds the wait for a server that has stopped answering. The driver's own `query_timeout` would put the connection
 * back in the pool with its transaction still open, for the next caller to commit.
 */
function cutOffSilentConnections(pool: pg.Pool): void {
  const leases = new Map<pg.PoolClient, NodeJS.Timeout>();
  pool.on("acquire", (connection) => {
    leases.set(connection, setTimeout(() => connection.connection.stream.destroy(), LEASE_MS).unref());
  });
  pool.on("release", (_error, connection) => {
    clearTimeout(leases.get(connection));
    leases.delete(connection);
  });
}
