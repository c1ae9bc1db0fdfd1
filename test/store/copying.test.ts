import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { StoreUnavailable } from "../../src/game/store.js";
import { backup } from "../../src/store/backup.js";
import { PAGE_ROWS } from "../../src/store/copy-tables.js";
import { type TransferProgress, transfer } from "../../src/store/transfer.js";
import { scratchSqliteFile } from "../support/database.js";
import {
  dump,
  emptyDatabase,
  range,
  removedAfterTest,
  startRun,
  storeAt,
  storeWith,
  turn,
  wholeLife,
} from "./fixtures.js";

const newFile = () => removedAfterTest(scratchSqliteFile());

/** A SQLite file with rows in every table, and more than a page of turns. */
async function livedInFile(): Promise<string> {
  const { url } = await newFile();
  const store = await storeAt(url);
  await store.commit([...wholeLife("ann", "run"), ...wholeLife("bob", "other")]);
  await store.commit(range(PAGE_ROWS).map((index) => turn("run", index + 1)));
  await store.secret("daily");
  await store.spend("posts", 0, 1, 1);
  await store.commit([{ op: "saveSanction", guildId: "guild", playerId: "bob", changes: { masked: true } }]);
  return url;
}

describe("transfer", () => {
  test("every row of every table goes there and back unchanged", async () => {
    const [from, to, back] = [await livedInFile(), await emptyDatabase(), (await newFile()).url];
    const rows = await dump(from);
    const progress: TransferProgress[] = [];
    const counts = await transfer(from, to, (step) => progress.push(step));
    await transfer(to, back);

    expect(await dump(to)).toEqual(rows);
    expect(await dump(back)).toEqual(rows);
    expect(counts).toEqual(Object.fromEntries(Object.entries(rows).map(([table, { length }]) => [table, length])));
    expect(Object.values(counts)).not.toContain(0);
    const total = PAGE_ROWS + 2;
    expect(progress.filter(({ table }) => table === "Turn")).toEqual(
      [PAGE_ROWS, total].map((copied) => ({ table: "Turn", copied, total })),
    );
  });

  test("a failure at the last table leaves the target empty", async () => {
    const [from, to] = [await livedInFile(), await emptyDatabase()];
    const failLate = ({ table }: TransferProgress): void => {
      if (table === "Secret") throw new Error("interrupted");
    };
    await expect(transfer(from, to, failLate)).rejects.toThrow("interrupted");
    expect(Object.values(await dump(to)).flat()).toEqual([]);
  });

  test("a target with rows is refused, even if it is the source", async () => {
    const [from, { url: to }] = [await livedInFile(), await storeWith(startRun("taken"))];
    await expect(transfer(from, to)).rejects.toThrow("it is not empty (Run has rows)");
    await expect(transfer(to, to)).rejects.toThrow("it is not empty");
  });

  test("a source that is missing or holds no game is refused, and no file is made", async () => {
    const { url, folder, path } = await newFile();
    await expect(transfer(url, `file:${folder}/to.db`)).rejects.toThrow("there is no such file");
    await expect(backup(url, `${folder}/to.db`)).rejects.toThrow("there is no such file");
    expect(readdirSync(folder)).toEqual([]);
    writeFileSync(path, "");
    await expect(transfer(url, `file:${folder}/to.db`)).rejects.toThrow("it holds no Mirekeep tables");
  });
});

describe("backup", () => {
  test("one made during play holds a single moment, and play goes on from its restore", async () => {
    const ids = range(10).map((index) => `run-${index}`);
    const { store, url } = await storeWith(...wholeLife("ann", "run"), ...ids.map(startRun));
    const file = await newFile();
    await store.commit(ids.map((id) => turn(id, 0)));
    let playing = true;
    const play = Promise.all(
      ids.map(async (id) => {
        for (let version = 1; playing; version++) await store.commit([turn(id, version)]);
      }),
    );
    await backup(url, file.path).finally(() => {
      playing = false;
    });
    await play;
    expect(readdirSync(file.folder)).toEqual(["scratch.db"]);

    const restoredUrl = await emptyDatabase();
    await transfer(file.url, restoredUrl);
    const restored = await storeAt(restoredUrl);
    expect(await restored.personalData("ann")).toEqual(await store.personalData("ann"));
    for (const id of ids) {
      const revision = (await restored.run(id))?.revision ?? 0;
      expect(revision).toBeGreaterThan(0);
      expect((await restored.history(id))?.turns).toHaveLength(revision);
      await restored.commit([turn(id, revision)]);
    }
  });

  test("it refuses to overwrite a file, or to write into a missing folder", async () => {
    const { url } = await storeWith();
    const { folder, path } = await newFile();
    writeFileSync(path, "precious");
    await expect(backup(url, path)).rejects.toThrow(
      new StoreUnavailable(`Cannot write the backup ${path}: the file already exists.`),
    );
    await expect(backup(url, `${folder}/missing/copy.db`)).rejects.toThrow("its folder does not exist");
    expect(readFileSync(path, "utf8")).toBe("precious");
    expect(readdirSync(folder)).toHaveLength(1);
  });
});
