import { Conflict, StoreUnavailable } from "../game/store.js";
import type { Location } from "./location.js";

/** A unique or foreign key refused the write, or PostgreSQL ended a deadlock or a serialisation failure. */
const CONFLICT_CODES = /^(SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY|FOREIGNKEY)|23505|23503|40001|40P01)$/;
const SQLITE_OUTAGE_CODES = /^SQLITE_(BUSY|LOCKED|READONLY|IOERR|FULL|CANTOPEN|CORRUPT|NOTADB|NOMEM|PROTOCOL|PERM)/;
/** Connection, login, resources, locks, shutdown, time-outs and I/O; then read-only, idle too long, gone, denied. */
const POSTGRES_OUTAGE_CODES = /^((08|28|53|55|57|58|XX)...|25006|25P03|3D000|42501)$/;
/** The operating system's errors, and Prisma's for a transaction that ran out of time. */
const SYSTEM_OUTAGE_CODES = /^(E(?!RR_)[A-Z_]+|P2028)$/;
const LOST_CONNECTION_KINDS = ["DatabaseNotReachable", "ConnectionClosed", "SocketTimeout", "TlsConnectionError"];
/** The pg driver gives these no code. */
const LOST_CONNECTION_MESSAGES = /Connection terminated|timeout exceeded when trying to connect|is not queryable/;

/** Drivers' messages that name neither the cause nor the cure, and what to say instead. */
const EXPLANATIONS: [RegExp, string][] = [
  [
    /client password must be a/,
    "the server asks for a password, and none was given; put :PASSWORD after the user in the URL, or set PGPASSWORD",
  ],
  [
    /Could not locate the bindings file/,
    "better-sqlite3 was installed without running its install script; in the folder where you installed Mirekeep, run " +
      "npm pkg set allowScripts.better-sqlite3=true --json && npm rebuild better-sqlite3",
  ],
  [
    /NODE_MODULE_VERSION/,
    "better-sqlite3 was built for another version of Node.js; in the folder where you installed Mirekeep, run " +
      "npm rebuild better-sqlite3",
  ],
];

interface DriverFailure {
  code: string;
  kind: string;
  message: string;
}

function property(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}

/** What the driver said, from under however many layers Prisma wrapped it in. */
function driverFailure(error: unknown): DriverFailure {
  const adapterError = property(property(error, "meta"), "driverAdapterError") ?? error;
  const detail = property(adapterError, "name") === "DriverAdapterError" ? property(adapterError, "cause") : undefined;
  const code = String(property(detail, "originalCode") ?? property(error, "code") ?? "");
  const kind = String(property(detail, "kind") ?? "");
  const message = String(property(detail, "originalMessage") ?? (kind || property(error, "message") || code || error));
  return { code, kind, message: message.trim().replace(/\s+/g, " ") };
}

export function isSqliteBusy(error: unknown): boolean {
  return driverFailure(error).code.startsWith("SQLITE_BUSY");
}

export function isSqliteDamaged(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(driverFailure(error).code);
}

export function isDeadlock(error: unknown): boolean {
  return ["40001", "40P01"].includes(driverFailure(error).code);
}

export function unavailable(location: Location, reason: string): StoreUnavailable {
  return new StoreUnavailable(`Cannot use the database ${location.label}: ${reason}.`);
}

/** For start-up and maintenance, where whatever goes wrong is the operator's to mend. */
export function asUnavailable(location: Location, error: unknown): StoreUnavailable {
  if (error instanceof StoreUnavailable) return error;
  const { message } = driverFailure(error);
  return unavailable(location, EXPLANATIONS.find(([obscure]) => obscure.test(message))?.[1] ?? message);
}

/** The store's own error where one fits. Anything else is a bug, and stays as it is. */
export function translateFailure(location: Location, error: unknown): unknown {
  if (error instanceof Conflict || error instanceof StoreUnavailable) return error;
  const { code, kind, message } = driverFailure(error);
  if (CONFLICT_CODES.test(code)) return new Conflict(message);
  const outage =
    [SQLITE_OUTAGE_CODES, POSTGRES_OUTAGE_CODES, SYSTEM_OUTAGE_CODES].some((codes) => codes.test(code)) ||
    LOST_CONNECTION_KINDS.includes(kind) ||
    LOST_CONNECTION_MESSAGES.test(message);
  return outage ? unavailable(location, message) : error;
}
