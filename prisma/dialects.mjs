import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {"sqlite" | "postgres"} Dialect */

/** @type {Dialect[]} */
export const DIALECTS = ["sqlite", "postgres"];

export const PRISMA_FOLDER = import.meta.dirname;

export const readSchema = () => readFileSync(join(PRISMA_FOLDER, "schema.prisma"), "utf8");

/**
 * @param {Dialect} dialect
 * @param {string} schema as written, for SQLite
 */
export function schemaFor(dialect, schema) {
  if (dialect === "sqlite") return schema;
  return schema
    .replace(/(provider\s*=\s*)"sqlite"/, '$1"postgresql"')
    .replace("generated/sqlite", "generated/postgres");
}
