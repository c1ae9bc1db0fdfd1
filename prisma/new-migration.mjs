// Writes the next migration for both databases: the difference between migrated.prisma and schema.prisma.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { DIALECTS, PRISMA_FOLDER, readSchema, schemaFor } from "./dialects.mjs";
import { diffToSchema } from "./schema-diff.mjs";

const FOLDERS = { sqlite: "migrations", postgres: "postgres/migrations" };

/**
 * The engine insists on an adapter, though to compare two schemas it needs only the dialect.
 * @param {import("./dialects.mjs").Dialect} provider
 */
function adapterWithoutDatabase(provider) {
  const identity = { provider, adapterName: "none" };
  const connect = async () => ({
    ...identity,
    queryRaw: async () => ({ columnNames: [], columnTypes: [], rows: [] }),
    executeRaw: async () => 0,
    executeScript: async () => {},
    dispose: async () => {},
  });
  return { ...identity, connect, connectToShadowDb: connect };
}

const [name, ...extra] = process.argv.slice(2);
if (!name || extra.length > 0 || !/^[a-z0-9_]+$/.test(name)) {
  console.error("Usage: npm run migration NAME (lower-case letters, digits and underscores)");
  process.exit(1);
}

const migratedFile = join(PRISMA_FOLDER, "migrated.prisma");
const migrated = readFileSync(migratedFile, "utf8");
const schema = readSchema();
const scripts = new Map();
for (const dialect of DIALECTS) {
  const from = { schema: schemaFor(dialect, migrated) };
  scripts.set(dialect, await diffToSchema(adapterWithoutDatabase(dialect), from, schemaFor(dialect, schema)));
}

if ([...scripts.values()].every((script) => script === null)) {
  console.log("The tables are unchanged, so no migration is needed.");
} else {
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  for (const [dialect, script] of scripts) {
    const folder = join(PRISMA_FOLDER, FOLDERS[dialect], `${stamp}_${name}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "migration.sql"), script ?? "-- Nothing changes on this database.\n");
    console.log(`Wrote ${relative(".", folder)}/migration.sql`);
  }
}
writeFileSync(migratedFile, schema);
