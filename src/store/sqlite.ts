import { setImmediate as nextLoopTurn } from "node:timers/promises";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { CLIENT_OPTIONS, type Database, type Work } from "./database.js";
import { translateFailure } from "./failures.js";
import { PrismaClient } from "./generated/sqlite/client.js";
import type { SqliteLocation } from "./location.js";
import { retryWhileBusy } from "./sqlite-busy.js";

const LOCK_WAIT_MS = 2_000;
const LONGEST_STRETCH_MS = 20;

export async function connectSqlite(location: SqliteLocation): Promise<Database> {
  // No busy time-out: the driver would spend it blocking the event loop, once for each waiting caller.
  const adapter = new PrismaBetterSqlite3({ url: `file:${location.path}`, fileMustExist: true, timeout: 0 });
  const client = new PrismaClient({ adapter, ...CLIENT_OPTIONS });

  // The driver is synchronous, so a long queue would never let the event loop send an answer, or defer one.
  let breathedAt = performance.now();
  async function breathe(): Promise<void> {
    if (performance.now() - breathedAt < LONGEST_STRETCH_MS) return;
    await nextLoopTurn();
    breathedAt = performance.now();
  }

  // All callers share one connection, so a statement sent during another's transaction would become part of it.
  let queue: Promise<unknown> = Promise.resolve();
  function inTurn<T>(job: () => Promise<T>): Promise<T> {
    const done = queue.then(breathe).then(job);
    queue = done.catch(() => {});
    return done;
  }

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
    // With less, a power cut could take back turns that were already answered.
    await client.$executeRaw`PRAGMA synchronous = FULL`;
    // In KiB. The operating system caches the file too, so a larger cache would only cost memory.
    await client.$executeRaw`PRAGMA cache_size = -4000`;
  });

  return {
    dialect: "sqlite",
    query: (work) => run(() => work(client)),
    transaction,
    snapshot: transaction,
    close: () => inTurn(() => client.$disconnect()),
  };
}
