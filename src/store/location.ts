import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { StoreUnavailable } from "../game/store.js";

/** `label` names the database in messages, and never holds a password. */
export type SqliteLocation = { dialect: "sqlite"; path: string; label: string };
export type PostgresLocation = { dialect: "postgres"; url: string; label: string };
export type Location = SqliteLocation | PostgresLocation;
export type Dialect = Location["dialect"];

export function sqliteLocation(file: string): SqliteLocation {
  const path = resolve(file);
  return { dialect: "sqlite", path, label: path };
}

/** No message repeats the URL: in a malformed one, a password could be anywhere. */
export function parseLocation(url: string): Location {
  if (url.startsWith("file:")) return parseFileUrl(url);
  if (/^postgres(ql)?:\/\//.test(url)) return parsePostgresUrl(url);
  throw new StoreUnavailable("The database URL must start with file: or postgresql://.");
}

function parseFileUrl(url: string): SqliteLocation {
  let file: string;
  try {
    file = url.startsWith("file://") ? fileURLToPath(url) : url.slice("file:".length);
  } catch {
    file = "";
  }
  if (file === "" || file.startsWith(":memory:")) {
    throw new StoreUnavailable("The database URL must name a file, as in file:mirekeep.db.");
  }
  return sqliteLocation(file);
}

function parsePostgresUrl(url: string): PostgresLocation {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  // A late @ means that an unescaped / ? or # ended the password early, leaving part of it as host or path.
  if (
    !parsed ||
    `${parsed.pathname}${parsed.hash}`.includes("@") ||
    (!parsed.username && parsed.search.includes("@"))
  ) {
    throw new StoreUnavailable(
      "The database URL is malformed: write postgresql://USER@HOST:PORT/NAME, with any :PASSWORD after the user, percent-encoded.",
    );
  }
  if ((parsed.searchParams.get("schema") ?? "public") !== "public") {
    throw new StoreUnavailable("The database URL names a schema, but Mirekeep keeps its tables in the public one.");
  }
  return { dialect: "postgres", url, label: `postgresql://${parsed.host}${parsed.pathname}` };
}
