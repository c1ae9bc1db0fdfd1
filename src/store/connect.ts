import type { Database, Purpose } from "./database.js";
import { asUnavailable } from "./failures.js";
import type { Location } from "./location.js";

/** Loads only the client and driver that the location needs. The tables must exist already. */
export async function connect(location: Location, purpose: Purpose): Promise<Database> {
  try {
    return location.dialect === "sqlite"
      ? await (await import("./sqlite.js")).connectSqlite(location)
      : await (await import("./postgres.js")).connectPostgres(location, purpose);
  } catch (error) {
    throw asUnavailable(location, error);
  }
}
