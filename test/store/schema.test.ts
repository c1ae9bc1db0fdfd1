import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { PRISMA_FOLDER, readSchema, schemaFor } from "../../prisma/dialects.mjs";
import { diffToSchema } from "../../prisma/schema-diff.mjs";
import { parseLocation } from "../../src/store/location.js";
import { makeMigration, shippedMigrations } from "../../src/store/migrations/files.js";
import { migrate } from "../../src/store/migrations/migrate.js";
import { scratchSqliteFile } from "../support/database.js";
import { emptyDatabase, onPostgres, removedAfterTest } from "./fixtures.js";

const dialect = onPostgres ? "postgres" : "sqlite";
const withNewColumn = (schema: string): string => schema.replace("model Secret {", "model Secret {\n  note String?");

/** Prisma's adapter can't read the catalogue's one-byte type, so it is passed off as text. */
function introspectablePool(url: string): pg.Pool {
  const pool = new pg.Pool({ connectionString: url });
  onTestFinished(() => pool.end());
  const send = pool.query.bind(pool);
  async function query(config: pg.QueryConfig): Promise<pg.QueryResult> {
    const result = await send(config);
    for (const field of result.fields) {
      if (field.dataTypeID === pg.types.builtins.CHAR) field.dataTypeID = pg.types.builtins.TEXT;
    }
    return result;
  }
  return Object.assign(pool, { query });
}

/** The SQL that the database still needs in order to match the schema. */
function drift(url: string, schema: string): Promise<string | null> {
  const adapter = onPostgres ? new PrismaPg(introspectablePool(url)) : new PrismaBetterSqlite3({ url });
  return diffToSchema(adapter, "database", schemaFor(dialect, schema));
}

test("the migrations build exactly the tables of schema.prisma", async () => {
  const url = await emptyDatabase();
  await migrate(parseLocation(url));
  expect(await drift(url, readSchema())).toBeNull();
  expect(await drift(url, withNewColumn(readSchema()))).toContain('"note"');
});

test("`npm run migration` was run after the last change to the schema", () => {
  expect(readFileSync(join(PRISMA_FOLDER, "migrated.prisma"), "utf8")).toBe(readSchema());
});

test("both databases have the same migrations", () => {
  const [sqlite, postgres] = [shippedMigrations("sqlite"), shippedMigrations("postgres")];
  expect(postgres.map(({ name }) => name)).toEqual(sqlite.map(({ name }) => name));
});

test("`npm run migration` writes what a changed schema needs, once", async () => {
  const { folder } = await removedAfterTest(scratchSqliteFile());
  const copy = join(folder, "prisma");
  cpSync(PRISMA_FOLDER, copy, { recursive: true });
  symlinkSync(join(PRISMA_FOLDER, "../node_modules"), join(folder, "node_modules"), "junction");
  const schema = withNewColumn(readSchema());
  writeFileSync(join(copy, "schema.prisma"), schema);
  const run = (name: string): string =>
    execFileSync(process.execPath, [join(copy, "new-migration.mjs"), name], { encoding: "utf8" });
  run("add_note");
  expect(run("again")).toContain("no migration is needed");

  const migrations = join(copy, onPostgres ? "postgres/migrations" : "migrations");
  const name = readdirSync(migrations).find((entry) => entry.endsWith("_add_note")) ?? "";
  const written = makeMigration(name, readFileSync(join(migrations, name, "migration.sql"), "utf8"));
  const url = await emptyDatabase();
  await migrate(parseLocation(url), { migrations: [...shippedMigrations(dialect), written] });
  expect(await drift(url, schema)).toBeNull();
});
