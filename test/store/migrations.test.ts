import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeDungeon } from "../../src/content/reader/write-dungeon.js";
import { parseLocation } from "../../src/store/location.js";
import { type Migration, makeMigration, shippedMigrations } from "../../src/store/migrations/files.js";
import { appliedMigrations, migrate } from "../../src/store/migrations/migrate.js";
import { openStore } from "../../src/store/open.js";
import { scratchSqliteFile } from "../support/database.js";
import {
  databaseAt,
  dump,
  emptyDatabase,
  onPostgres,
  removedAfterTest,
  storeAt,
  storeWith,
  wholeLife,
} from "./fixtures.js";

const shipped = shippedMigrations(onPostgres ? "postgres" : "sqlite");

function migrateFurther(url: string, further: Migration[], onBackup?: (path: string) => void): Promise<void> {
  return migrate(parseLocation(url), { migrations: [...shipped, ...further], onBackup });
}

const addTable = (name: string): Migration =>
  makeMigration(`99990101000000_${name}`, `CREATE TABLE ${name} (id TEXT);`);

test("a database newer than the program is refused", async () => {
  const { url } = await storeWith();
  await migrateFurther(url, [addTable("future")]);
  await expect(openStore(url)).rejects.toThrow("it is newer than this program (migration 99990101000000_future)");
});

test("a migration edited after it was applied is refused, whatever its line endings", async () => {
  const { url } = await storeWith();
  await migrateFurther(url, [makeMigration("next", "SELECT 1;\n")]);
  await migrateFurther(url, [makeMigration("next", "SELECT 1;\r\n")]);
  await expect(migrateFurther(url, [makeMigration("next", "SELECT 2;\n")])).rejects.toThrow("next has changed");
});

test("a migration that fails is undone, and those before it stay", async () => {
  const { url } = await storeWith(...wholeLife("ann", "run"));
  const before = await dump(url);
  const broken = makeMigration("broken", 'DELETE FROM "Turn"; SELECT * FROM missing;');
  await expect(migrateFurther(url, [addTable("sound"), broken])).rejects.toThrow("missing");
  expect(await dump(url)).toEqual(before);
  expect(await appliedMigrations(parseLocation(url))).toHaveLength(shipped.length + 1);
});

test("runners that start at once apply each migration once, with one backup of a file", async () => {
  const { url } = await storeWith();
  const backups: string[] = [];
  await Promise.all(
    [1, 2, 3].map(() => migrateFurther(url, [addTable("one"), addTable("two")], (path) => backups.push(path))),
  );
  expect(await appliedMigrations(parseLocation(url))).toHaveLength(shipped.length + 2);
  expect(backups).toHaveLength(onPostgres ? 0 : 1);
});

describe.skipIf(onPostgres)("on SQLite", () => {
  test("rebuilding a table as Prisma does keeps its children's rows", async () => {
    const { url } = await storeWith(...wholeLife("ann", "run"));
    const before = await dump(url);
    const rebuild = `
      PRAGMA defer_foreign_keys=ON;
      PRAGMA foreign_keys=OFF;
      CREATE TABLE "new_Guild" ("id" TEXT NOT NULL PRIMARY KEY, "privatePlay" BOOLEAN NOT NULL, "tieflingRule" BOOLEAN NOT NULL,
        "idleSince" BIGINT, "expiresAt" BIGINT, "playChannelId" TEXT, "recapChannelId" TEXT, "recapRefused" BOOLEAN,
        "championRoleId" TEXT, "championRefused" BOOLEAN, "heraldedDay" TEXT, "language" TEXT);
      INSERT INTO "new_Guild" SELECT "id", "privatePlay", "tieflingRule", "idleSince", "expiresAt", "playChannelId",
        "recapChannelId", "recapRefused", "championRoleId", "championRefused", "heraldedDay", "language" FROM "Guild";
      DROP TABLE "Guild";
      ALTER TABLE "new_Guild" RENAME TO "Guild";
      PRAGMA foreign_keys=ON;
      PRAGMA defer_foreign_keys=OFF;`;
    await migrateFurther(url, [makeMigration("rebuild", rebuild)]);
    expect(before.Dungeon).toHaveLength(1);
    expect(await dump(url)).toEqual(before);
  });

  test("a migration that would orphan rows is undone", async () => {
    const { store, url } = await storeWith(...wholeLife("ann", "run"));
    await expect(migrateFurther(url, [makeMigration("purge", 'DELETE FROM "Player";')])).rejects.toThrow("foreign key");
    expect(await store.profile("ann")).not.toBeNull();
  });

  test("a file is backed up as it was before a migration, and at no other start", async () => {
    const { url, folder, path } = await removedAfterTest(scratchSqliteFile());
    await (await storeAt(url)).commit(wholeLife("ann", "run"));
    await storeAt(url);
    expect(readdirSync(folder).filter((name) => name.endsWith(".bak"))).toEqual([]);

    const before = await dump(url);
    const backups: string[] = [];
    await migrateFurther(url, [makeMigration("forget", 'DELETE FROM "Turn";')], (copy) => backups.push(copy));
    expect(backups.map((copy) => copy.replace(/\.\w+\.bak$/, ""))).toEqual([path]);
    expect(await dump(`file:${backups[0]}`)).toEqual(before);
  });
});

test("dungeons stored before their sizes were get them", async () => {
  const url = await emptyDatabase();
  await migrate(parseLocation(url), { migrations: shipped.slice(0, 1) });
  const sizes = [
    [1, 0],
    [20, 100],
    [3, 1],
  ];
  await (await databaseAt(url)).transaction(async (client) => {
    await client.$executeRaw`INSERT INTO "Guild" VALUES ('guild', FALSE, TRUE)`;
    for (const [place, [floors, enemies]] of sizes.entries()) {
      const source = writeDungeon({
        name: "Floor 1",
        floors: Array(floors).fill("sf".padEnd(25, "n")),
        enemies: Array(enemies).fill({ name: "Floor 2", hp: 3 }),
      });
      const id = `${place}`;
      await client.$executeRaw`INSERT INTO "Dungeon" VALUES (${id}, 'guild', ${place}, ${id}, ${id}, ${source})`;
    }
  });
  expect((await (await storeAt(url)).dungeons("guild")).map(({ floors, enemies }) => [floors, enemies])).toEqual(sizes);
});
