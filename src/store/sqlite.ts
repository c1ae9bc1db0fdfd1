import { setImmediate as nextLoopTurn } from "node:timers/promises";
import AsyncLock from "async-lock";
import { CLIENT_OPTIONS, type Database, type Work } from "./database.js";
import { translateFailure } from "./failures.js";
import { PrismaClient } from "./generated/sqlite/client.js";
import type { SqliteLocation } from "./location.js";
import { ReusingSqliteAdapter } from "./sqlite-adapter.js";
import { retryWhileBusy } from "./sqlite-busy.js";
import { DURABILITY_PRAGMAS } from "./sqlite-settings.js";

const LOCK_WAIT_MS = 2_000;
const LONGEST_STRETCH_MS = 20;

export async function connectSqlite(location: SqliteLocation): Promise<Database> {
  // No busy time-out: the driver would spend it blocking the event loop, once for each waiting caller.
  const adapter = new ReusingSqliteAdapter({ url: `file:${location.path}`, fileMustExist: true, timeout: 0 });
  const client = new PrismaClient({ adapter, ...CLIENT_OPTIONS });

  // The driver is synchronous, so a long queue would never let the event loop send an answer, or defer one.
  let breathedAt = performance.now();
  async function breathe(): Promise<void> {
    if (performance.now() - breathedAt < LONGEST_STRETCH_MS) return;
    await nextLoopTurn();
    breathedAt = performance.now();
  }

  // All callers share one connection, so a statement sent during another's transaction would become part of it.
  const queue = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
  const inTurn = <T>(job: () => Promise<T>): Promise<T> => queue.acquire("connection", () => breathe().then(job));

  async function run<T>(job: () => Promise<T>): Promise<T> {
    try {
      return await retryWhileBusy(LOCK_WAIT_MS, () => inTurn(job));
    } catch (error) {
      throw translateFailure(location, error);
    }
  }

  const transaction = <T>(work: Work<T>): Promise<T> => run(() => client.$transaction(work));

  await run(async () => {
    await client.$executeRaw`PRAGMA foreign_keys = ON`;
    for (const pragma of DURABILITY_PRAGMAS) await client.$executeRawUnsafe(`PRAGMA ${pragma}`);
    // In KiB. The operating system caches the file too, so a larger cache would only cost memory.
    await client.$executeRaw`PRAGMA cache_size = -4000`;
    // From its first read until it closes, a connection holds the lock by which a restore knows that it is there.
    await client.$queryRaw`SELECT 1 FROM sqlite_schema LIMIT 1`;
  });

  return {
    dialect: "sqlite",
    query: (work) => run(() => work(client)),
    transaction,
    snapshot: transaction,
    close: () => inTurn(() => client.$disconnect()),
  };
}
