import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { ConnectionQueue } from "./connection-queue.js";
import { CLIENT_OPTIONS, type Client, type Database, type Purpose, type Work } from "./database.js";
import { isDeadlock, translateFailure } from "./failures.js";
import { PrismaClient } from "./generated/postgres/client.js";
import type { PostgresLocation } from "./location.js";
import { connectionSettings, type Isolation, transactionSettings } from "./postgres-settings.js";

const POOL_SIZE = 10;
const DEADLOCK_RETRIES = 3;
/** How long one query or transaction may hold a connection. */
const LEASE_MS = 8_000;
/** Shorter than the pool keeps an idle connection, so that a restore always finds a running process connected. */
const HEARTBEAT_MS = 5_000;
const PLAY_TIME_OUTS = {
  lock_timeout: 2_500,
  statement_timeout: 5_000,
  // Frees the locks of a process that froze or lost its network mid-transaction.
  idle_in_transaction_session_timeout: LEASE_MS,
};

export async function connectPostgres(location: PostgresLocation, purpose: Purpose): Promise<Database> {
  const pool = new pg.Pool({ ...connectionSettings(location), max: POOL_SIZE });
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
  const inTransaction = (isolation: Isolation): Database["transaction"] => {
    const settings = transactionSettings(isolation, purpose === "play" ? PLAY_TIME_OUTS : {});
    return (work) =>
      run(() =>
        prisma.$transaction(async (client) => {
          await client.$executeRawUnsafe(settings);
          return work(asClient(client));
        }),
      );
  };
  // The row locks in writes/ rely on each statement seeing what was committed before it.
  const transaction = inTransaction("READ COMMITTED");
  const alone = <T>(work: Work<T>): Promise<T> => run(() => work(asClient(prisma)));
  const query = await alone(hasUsualDefaults).then(
    (usual) => (usual ? alone : transaction),
    (error: unknown) => prisma.$disconnect().then(() => Promise.reject(error)),
  );
  // An outage is reported by the work that it fails.
  const beat = (): Promise<unknown> => alone((client) => client.$executeRaw`SELECT 1`).catch(() => {});
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();

  return {
    dialect: "postgres",
    query,
    transaction,
    snapshot: inTransaction("REPEATABLE READ"),
    close() {
      clearInterval(heartbeat);
      return prisma.$disconnect();
    },
  };
}

/** Whether a lone statement finds our tables and runs at read committed, and so needs no transaction to say so. */
async function hasUsualDefaults(client: Client): Promise<boolean> {
  const [row] = await client.$queryRaw<{ usual: boolean | null }[]>`
    SELECT to_regclass('"Run"') = to_regclass('public."Run"')
      AND current_setting('transaction_isolation') = 'read committed' AS usual`;
  return row?.usual === true;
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
