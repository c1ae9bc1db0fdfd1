import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { StoreUnavailable } from "../../src/game/store.js";
import { backup } from "../../src/store/backup.js";
import { scratchFolder } from "../cli/program.js";
import { openTable, quickStart } from "../e2e/table.js";
import { canStartPgBouncer, scratchPgBouncer } from "../support/pgbouncer.js";
import { databaseAt, dump, emptyDatabase, holdOpen, player, range, removedAfterTest, storeAt } from "./fixtures.js";

describe.runIf(canStartPgBouncer)("behind PgBouncer in transaction mode", () => {
  async function pooled() {
    const direct = await emptyDatabase();
    return { direct, url: (await removedAfterTest(scratchPgBouncer(direct))).url };
  }

  test("processes start together, and leave no lock or setting on the server's connections", async () => {
    const { direct, url } = await pooled();
    const stores = await Promise.all(range(4).map(() => storeAt(url)));
    await Promise.all(stores.map((store, index) => store.commit([player(`${index}`)])));
    const locks = await (await databaseAt(direct)).query(
      (client) => client.$queryRaw`
        SELECT pid FROM pg_locks JOIN pg_database ON database = oid
        WHERE locktype = 'advisory' AND datname = current_database()`,
    );
    const settings = await (await databaseAt(url)).query(
      (client) => client.$queryRaw`SELECT name FROM pg_settings WHERE source = 'session' AND setting <> reset_val`,
    );
    // That one is PgBouncer's own doing.
    expect([locks, settings]).toEqual([[], [{ name: "application_name" }]]);
  });

  test("a crowd plays, and is backed up", async () => {
    const { url } = await pooled();
    const { discord, store } = await openTable({ url });
    const boards = await Promise.all(range(20).map((index) => quickStart(discord.person(`Player ${index}`))));
    expect(boards.map(({ cells }) => cells.length)).toEqual(boards.map(() => 25));
    expect(await store.ping()).toBe(true);
    const file = join(scratchFolder(), "backup.db");
    await backup(url, file);
    expect((await dump(`file:${file}`)).Run).toHaveLength(20);
  });

  test("a wait for a lock still ends", async () => {
    const { direct, url } = await pooled();
    const store = await storeAt(url);
    await store.commit([player("ann")]);
    await holdOpen(direct, (client) => client.$queryRaw`SELECT id FROM "Player" FOR UPDATE`);
    const failure = await store.commit([player("ann")]).catch((error) => error);
    expect([failure instanceof StoreUnavailable, failure.message]).toEqual([
      true,
      expect.stringMatching(/lock timeout/),
    ]);
  });
});
