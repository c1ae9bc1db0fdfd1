import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { StoreUnavailable } from "../../src/game/store.js";
import { openStore } from "../../src/store/open.js";
import { scratchSqliteFile } from "../support/database.js";
import { canStartPostgres, freePort, scratchPostgresServer } from "../support/postgres.js";
import {
  databaseAt,
  emptyDatabase,
  onPostgres,
  player,
  range,
  removedAfterTest,
  startRun,
  storeAt,
} from "./fixtures.js";

async function refusal(url: string): Promise<string> {
  const error = await openStore(url).catch((error: unknown) => error);
  expect(error).toBeInstanceOf(StoreUnavailable);
  const { message } = error as Error;
  expect(message).not.toMatch(/\n|hunter2/);
  return message;
}

test.each([
  ["", "must start with"],
  ["mirekeep.db", "must start with"],
  ["mysql://ann:hunter2@127.0.0.1/game", "must start with"],
  ["file:", "must name a file"],
  ["file::memory:", "must name a file"],
  ["postgresql://ann:hunter2@127.0.0.1:port/game", "malformed"],
  ["postgresql://ann:12/hunter2@127.0.0.1/game", "malformed"],
  ["postgresql://ann:12?hunter2@127.0.0.1/game", "malformed"],
  ["postgresql://ann:12#hunter2@127.0.0.1/game", "malformed"],
  ["postgresql://ann:hunter2@127.0.0.1/game?schema=other", "names a schema"],
])("the URL %j is refused", async (url, reason) => {
  expect(await refusal(url)).toContain(reason);
});

test("a missing folder, a folder and a file of text are refused, and left as they were", async () => {
  const { url, folder, path } = await removedAfterTest(scratchSqliteFile());
  expect(await refusal(`file:${folder}/missing/game.db`)).toContain("its folder does not exist");
  expect(await refusal(`file:${folder}`)).toContain("it is not a file");
  const text = "Not a database.\n".repeat(100);
  writeFileSync(path, text);
  expect(await refusal(url)).toBe(`Cannot use the database ${path}: file is not a database.`);
  expect(readFileSync(path, "utf8")).toBe(text);
  expect(readdirSync(folder)).toHaveLength(1);
});

// Permissions don't bind root.
test.runIf(process.getuid?.())("an unwritable file or folder is refused", async () => {
  const { url, folder, path } = await removedAfterTest(scratchSqliteFile());
  writeFileSync(path, "", { mode: 0o400 });
  expect(await refusal(url)).toContain("the file is not writable");
  chmodSync(folder, 0o500);
  const message = await refusal(url).finally(() => chmodSync(folder, 0o700));
  expect(message).toContain("its folder is not writable");
});

test("an unreachable server is named, without its password", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  const message = await refusal(`postgresql://ann:hunter2@${address}/game?password=hunter2`);
  expect(message).toBe(`Cannot use the database postgresql://${address}/game: connect ECONNREFUSED ${address}.`);
});

test.runIf(canStartPostgres)("a wrong or missing password and a missing database are named", async () => {
  const server = await removedAfterTest(scratchPostgresServer());
  expect(await refusal(Object.assign(new URL(server.url), { password: "hunter2" }).href)).toContain(
    "password authentication failed",
  );
  expect(await refusal(Object.assign(new URL(server.url), { password: "" }).href)).toContain("asks for a password");
  expect(await refusal(Object.assign(new URL(server.url), { pathname: "gone" }).href)).toContain(
    '"gone" does not exist',
  );
});

test("both forms of a file URL name the same file", async () => {
  const { folder } = await removedAfterTest(scratchSqliteFile());
  await (await storeAt(`file:${folder}/my game.db`)).commit([player("ann")]);
  expect(await (await storeAt(pathToFileURL(`${folder}/my game.db`).href)).profile("ann")).not.toBeNull();
});

test("several stores may open an empty database at once", async () => {
  const url = await emptyDatabase();
  const stores = await Promise.all(range(4).map(() => storeAt(url)));
  expect(await Promise.all(stores.map((store) => store.ping()))).toEqual([true, true, true, true]);
});

test.skipIf(process.platform === "win32")("a new SQLite file can be read by its owner alone", async () => {
  const { url, path, remove } = await scratchSqliteFile();
  await (await openStore(url)).close();
  expect(statSync(path).mode & 0o777).toBe(0o600);
  await remove();
});

test.skipIf(onPostgres)("SQLite syncs every commit in full, on macOS too", async () => {
  const url = await emptyDatabase();
  await storeAt(url);
  const settings = await (await databaseAt(url)).query(
    (client) => client.$queryRaw`SELECT * FROM pragma_synchronous, pragma_fullfsync`,
  );
  expect(settings).toEqual([{ synchronous: 2n, fullfsync: 1n }]);
});

test.skipIf(onPostgres)("SQLite prepares a statement once, whatever its values", async () => {
  const prepare = vi.spyOn(Sqlite.prototype, "prepare");
  onTestFinished(() => prepare.mockRestore());
  const store = await storeAt(await emptyDatabase());
  const saveAndRead = async (id: string) => {
    await store.commit([player(id)]);
    expect((await store.profile(id)).id).toBe(id);
    return prepare.mock.calls.length;
  };
  const before = prepare.mock.calls.length;
  const first = await saveAndRead("ann");
  expect([first > before, await saveAndRead("bob")]).toEqual([true, first]);
});

test.runIf(onPostgres)("a server's own search path and isolation level don't matter", async () => {
  const url = await emptyDatabase();
  await storeAt(url);
  const name = new URL(url).pathname.slice(1);
  await (await databaseAt(url)).query(async (client) => {
    await client.$executeRawUnsafe(`ALTER DATABASE ${name} SET search_path = elsewhere`);
    await client.$executeRawUnsafe(`ALTER DATABASE ${name} SET default_transaction_isolation = serializable`);
  });
  const store = await storeAt(url);
  await store.commit([startRun("run")]);
  expect(await store.run("run")).toMatchObject({ status: "live" });
  const level = await (await databaseAt(url)).transaction(
    (client) => client.$queryRaw`SELECT current_setting('transaction_isolation') AS level`,
  );
  expect(level).toEqual([{ level: "read committed" }]);
});
