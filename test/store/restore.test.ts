import { chownSync, copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { backup } from "../../src/store/backup.js";
import { parseLocation } from "../../src/store/location.js";
import { makeMigration, shippedMigrations } from "../../src/store/migrations/files.js";
import { migrate } from "../../src/store/migrations/migrate.js";
import { openStore } from "../../src/store/open.js";
import { launch, mirekeep, scratchFolder } from "../cli/program.js";
import { openDiscord } from "../support/discord/connect.js";
import { dump, emptyDatabase, onPostgres, player, storeAt, wholeLife } from "./fixtures.js";

/** A database that has Ann and Bob, with nothing connected, and a backup from before Bob came. */
async function backedUp() {
  const [url, cwd] = [await emptyDatabase(), scratchFolder()];
  const store = await openStore(url);
  await store.commit(wholeLife("ann", "run"));
  await backup(url, join(cwd, "backup.db"));
  await store.commit([player("bob")]);
  await store.close();
  const env = { DATABASE_URL: url };
  return { url, cwd, env, restore: (file = "backup.db") => mirekeep(["restore", file], { cwd, env }) };
}

const playersIn = async (url: string) => (await dump(url)).Player.map(({ id }) => id);
const keptBy = ({ stdout }) => /kept as (.+)\n/.exec(stdout)[1];

test("a backup takes the database's place, and both the backup and the old database are kept", async () => {
  const { url, cwd, restore } = await backedUp();
  const bytes = readFileSync(join(cwd, "backup.db"));
  const outcome = await restore();
  expect(outcome).toMatchObject({ code: 0, stderr: "" });
  expect(readFileSync(join(cwd, "backup.db")).equals(bytes)).toBe(true);
  expect(await playersIn(`file:${keptBy(outcome)}`)).toEqual(["ann", "bob"]);
  expect(await dump(url)).toEqual(await dump(`file:${join(cwd, "backup.db")}`));
});

test("a database that a bot is using is left alone, until the bot has gone", async () => {
  const { env, restore } = await backedUp();
  const discord = await openDiscord();
  const bot = launch([], { env: { ...env, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } });
  await bot.printed("online");
  expect(await restore()).toMatchObject({ code: 1, stderr: expect.stringContaining("it is in use") });
  const ann = discord.person("Ann");
  await ann.slash("play");
  await ann.press("Quick start");
  await bot.kill("SIGKILL");
  expect(await playersIn(`file:${keptBy(await restore())}`)).toEqual([ann.id, "ann", "bob"]);
});

test("a backup from an older release restores into an empty database, and is left as it was", async () => {
  const [url, cwd] = [await emptyDatabase(), scratchFolder()];
  copyFileSync("test/fixtures/0.1.0/game.db", join(cwd, "old.db"));
  const outcome = await mirekeep(["restore", "old.db"], { cwd, env: { DATABASE_URL: url } });
  expect(outcome).toEqual({ code: 0, stdout: expect.not.stringContaining("kept"), stderr: "" });
  expect(await (await storeAt(url)).dungeons("900")).toMatchObject([{ name: "Cellar" }]);
  expect(readFileSync(join(cwd, "old.db")).equals(readFileSync("test/fixtures/0.1.0/game.db"))).toBe(true);
});

test("a file that is missing, no database, damaged or from a later release changes nothing", async () => {
  const { url, cwd, restore } = await backedUp();
  const bytes = readFileSync(join(cwd, "backup.db"));
  writeFileSync(join(cwd, "text.db"), "Not a database.\n".repeat(100));
  writeFileSync(join(cwd, "damaged.db"), bytes.fill(0xff, bytes.length - 4096));
  const migrations = [...shippedMigrations("sqlite"), makeMigration("9999_future", "SELECT 1;")];
  await migrate(parseLocation(`file:${join(cwd, "later.db")}`), { migrations });
  const reasons = { missing: /no such file/, text: /not a database/, damaged: /damaged|malformed/, later: /newer/ };
  for (const [name, reason] of Object.entries(reasons)) {
    expect(await restore(`${name}.db`)).toMatchObject({ code: 1, stderr: expect.stringMatching(reason) });
  }
  expect(await playersIn(url)).toEqual(["ann", "bob"]);
});

describe.skipIf(onPostgres)("on SQLite", () => {
  test("a database that can't be opened is replaced, and kept", async () => {
    const { url, restore } = await backedUp();
    writeFileSync(parseLocation(url).path, "Garbage.\n".repeat(100));
    expect(readFileSync(keptBy(await restore()), "utf8")).toContain("Garbage.");
    expect(await playersIn(url)).toEqual(["ann"]);
  });

  test("a database isn't restored from itself", async () => {
    const { url, restore } = await backedUp();
    expect((await restore(url)).stderr).toContain("it is the backup itself");
    expect(readdirSync(join(parseLocation(url).path, ".."))).toEqual(["scratch.db"]);
  });

  test.runIf(process.getuid?.() === 0)("restored by root, it keeps its owner", async () => {
    const { url, restore } = await backedUp();
    const { path } = parseLocation(url);
    chownSync(path, 1234, 1234);
    await restore();
    expect(statSync(path)).toMatchObject({ uid: 1234, gid: 1234 });
  });
});
