import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { StoreUnavailable } from "../../src/game/store.js";
import { PrismaStore } from "../../src/store/prisma-store.js";
import { canStartPostgres, scratchPostgresServer } from "../support/postgres.js";
import {
  databaseAt,
  dump,
  holdOpen,
  onPostgres,
  player,
  range,
  removedAfterTest,
  startRun,
  storeAt,
  storeWith,
  turn,
} from "./fixtures.js";

test("while another process holds the lock, writes fail, reads go on, and afterwards all is well", async () => {
  const ids = range(5).map((index) => `run-${index}`);
  const { store, url } = await storeWith(...ids.map(startRun));
  const release = await holdOpen(url, (client) => client.run.updateMany({ data: { guildId: null } }));
  const attempts = Promise.allSettled(ids.map((id) => store.commit([turn(id, 0)])));
  expect(await store.run("run-0")).toMatchObject({ revision: 0 });
  expect(await attempts).toEqual(ids.map(() => ({ status: "rejected", reason: expect.any(StoreUnavailable) })));
  await release();
  await store.commit([turn("run-0", 0)]);
});

test("closing finishes the work handed in, and refuses more", async () => {
  const { store, url } = await storeWith(startRun("run"));
  expect(await store.ping()).toBe(true);
  const work = Promise.all([store.commit([turn("run", 0)]), store.commit([player("ann")])]);
  await store.close();
  expect(await (await storeAt(url)).run("run")).toMatchObject({ revision: 1 });
  await work;
  await expect(store.run("run")).rejects.toThrow(StoreUnavailable);
  expect(await store.ping()).toBe(false);
});

test.skipIf(onPostgres).each([
  ["full", "max_page_count = 1", "max_page_count = 100000"],
  ["read-only", "query_only = ON", "query_only = OFF"],
])("a SQLite file that is %s saves nothing, says so once, and recovers", async (_state, breakIt, mendIt) => {
  const database = await databaseAt((await storeWith(startRun("run"))).url);
  const pragma = (setting: string) => database.query((client) => client.$queryRawUnsafe(`PRAGMA ${setting}`));
  const told: string[] = [];
  const store = new PrismaStore(database, { onDown: () => told.push("down"), onUp: () => told.push("up") });
  onTestFinished(() => store.close());
  const large = turn("run", 0, { snapshot: "x".repeat(100_000) });
  await pragma(breakIt);
  await expect(store.commit([large])).rejects.toThrow(StoreUnavailable);
  await expect(store.commit([player("ann"), large])).rejects.toThrow(StoreUnavailable);
  expect(await store.profile("ann")).toBeNull();
  expect([await store.ping(), await store.ping(), told]).toEqual([false, false, ["down"]]);
  await pragma(mendIt);
  // With nobody asking.
  await expect.poll(() => told, { timeout: 20_000 }).toEqual(["down", "up"]);
  expect(await store.ping()).toBe(true);
  await store.commit([large]);
  expect(await store.run("run")).toMatchObject({ revision: 1 });
});

test("a database that reads but can't save is noticed before any player tries, and trials leave nothing", async () => {
  const { store, url } = await storeWith();
  const release = await holdOpen(url, (client) => client.secret.create({ data: { name: "trial", value: "" } }));
  expect([await store.ping(), await store.profile("ann")]).toEqual([false, null]);
  await release();
  await expect.poll(() => store.ping(), { timeout: 20_000 }).toBe(true);
  expect((await dump(url)).Secret).toEqual([]);
});

/** Relays to a server, until told to swallow everything as a dead network would. */
async function relayTo(serverUrl: string): Promise<{ url: string; silent: boolean }> {
  const url = new URL(serverUrl);
  const port = Number(url.port);
  const relay = { url: "", silent: false };
  const forward = (from: Socket, to: Socket): void => {
    from.on("data", (data) => relay.silent || to.write(data));
    from.on("close", () => to.destroy());
    from.on("error", () => to.destroy());
  };
  const listener = createServer((client) => {
    const server = connect(port, url.hostname);
    forward(client, server);
    forward(server, client);
  });
  await new Promise<void>((resolve) => listener.listen(0, url.hostname, resolve));
  onTestFinished(() => void listener.close());
  url.port = String((listener.address() as AddressInfo).port);
  relay.url = url.href;
  return relay;
}

describe.runIf(canStartPostgres)("a PostgreSQL server", () => {
  test("that stops mid-play loses no answered turn, and play resumes when it is back", async () => {
    const server = await removedAfterTest(scratchPostgresServer());
    const store = await storeAt(server.url);
    const ids = range(20).map((index) => `run-${index}`);
    await store.commit(ids.map(startRun));

    let stopping: Promise<void> | undefined;
    const answered = await Promise.all(
      ids.map(async (id) => {
        for (let version = 0; ; version++) {
          if (version === 10) stopping ??= server.stop();
          const failure = await store.commit([turn(id, version)]).catch((error: unknown) => error);
          if (!failure) continue;
          expect(failure).toBeInstanceOf(StoreUnavailable);
          return version;
        }
      }),
    );
    await stopping;
    expect(await store.ping()).toBe(false);
    await expect(store.profile("ann")).rejects.toThrow(StoreUnavailable);
    await expect(store.results("ann", 1)).rejects.toThrow(StoreUnavailable);
    await expect(store.commit([player("ann")])).rejects.toThrow(StoreUnavailable);

    await server.start();
    await expect.poll(() => store.ping(), { timeout: 20_000 }).toBe(true);
    for (const [index, id] of ids.entries()) {
      const revision = (await store.run(id))?.revision ?? -1;
      // The last turn may have been committed just before its answer was lost.
      expect([revision, revision - 1]).toContain(answered[index]);
      expect((await store.history(id))?.turns).toHaveLength(revision);
      await store.commit([turn(id, revision)]);
    }
  });

  test("that goes silent is given up on, and used again when it answers", async () => {
    const relay = await relayTo((await removedAfterTest(scratchPostgresServer())).url);
    const store = await storeAt(relay.url);
    await store.commit([startRun("run")]);
    relay.silent = true;
    // One takes the open connection, and the other must make a new one.
    const attempts = await Promise.allSettled([store.commit([player("ann")]), store.commit([turn("run", 0)])]);
    expect(attempts).toEqual(range(2).map(() => ({ status: "rejected", reason: expect.any(StoreUnavailable) })));
    relay.silent = false;
    await store.commit([turn("run", 0)]);
    expect(await store.profile("ann")).toBeNull();
  });
});
