import type { Prisma } from "./generated/sqlite/client.js";
import type { Dialect } from "./location.js";

/** Both clients are generated from one schema, so SQLite's type stands for either. */
export type Client = Prisma.TransactionClient;

/** May be run again from the start if SQLite is busy or PostgreSQL ends a deadlock, so it must keep no state outside itself. */
export type Work<T> = (client: Client) => Promise<T>;

/** Prisma on one database. Failures come out as `Conflict` or `StoreUnavailable` where those fit. */
export interface Database {
  readonly dialect: Dialect;
  /** For work whose statements needn't stand or fall together. */
  query<T>(work: Work<T>): Promise<T>;
  transaction<T>(work: Work<T>): Promise<T>;
  /** A transaction whose reads all see one moment. */
  snapshot<T>(work: Work<T>): Promise<T>;
  close(): Promise<void>;
}

/** Play must fail promptly; a copy of the whole database takes as long as it takes. */
export type Purpose = "play" | "copy";

/** The longest delay that a timer accepts. Each driver has its own time-outs, which act sooner than Prisma's. */
const NEVER_MS = 2 ** 31 - 1;

export const CLIENT_OPTIONS = {
  // Any other format captures a stack trace for every query.
  errorFormat: "minimal",
  transactionOptions: { maxWait: NEVER_MS, timeout: NEVER_MS },
} as const;
