import { expect, it, onTestFinished, vi } from "vitest";
import { createChat } from "../../../src/cli/app.js";
import { StoreUnavailable } from "../../../src/game/store.js";
import { PrismaStore } from "../../../src/store/prisma-store.js";
import { floor } from "../../engine/plain.js";
import { databaseAt, holdOpen, removedAfterTest, storeAt } from "../../store/fixtures.js";
import { scratchSqliteFile } from "../../support/database.js";
import { connect } from "../../support/discord/connect.js";
import { memoryLog } from "../../support/discord/memory-log.js";
import { canStartPostgres, scratchPostgresServer } from "../../support/postgres.js";
import { openParty, setScene } from "../social/company.js";
import { openTable } from "../table.js";
import { addWalkers, savedSteps, stepsOf } from "./walkers.js";

const stepAll = (walkers) => Promise.all(walkers.map((walker) => walker.step()));

function expectNotSaved(answer): void {
  expect([answer.isPrivate, answer.text]).toEqual([true, expect.stringMatching(/nothing was saved/i)]);
}

async function stepUntilRefused(walker, afterStep = () => {}) {
  for (;;) {
    const answer = await walker.step();
    if (answer.kind !== "update") return answer;
    afterStep();
  }
}

it("2,000 players press at once, and nothing is lost or applied twice", async () => {
  const { store, discord, url } = await openTable();
  const walkers = await addWalkers(store, discord, 2000);
  const database = await databaseAt(url);
  const expectSavedAsAnswered = async () => {
    const runs = await database.query((client) =>
      client.run.findMany({ select: { id: true, revision: true, _count: { select: { turns: true } } } }),
    );
    expect(new Map(runs.map(({ id, revision, _count }) => [id, [Number(revision), _count.turns]]))).toEqual(
      new Map(walkers.map(({ runId, steps }) => [runId, [steps, steps]])),
    );
  };
  // With time-outs stopped, how long a busy machine takes decides nothing.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const doubleTappers = walkers.slice(0, 100);
  await stepAll([...walkers, ...doubleTappers]).finally(() => vi.useRealTimers());
  await expectSavedAsAnswered();
  // PostgreSQL's own time-outs may still have turned some away, and they press again.
  for (const walker of walkers.filter(({ steps }) => steps === 0)) await walker.step();
  await expectSavedAsAnswered();
  expect(new Set(stepsOf(walkers))).toEqual(new Set([1]));
}, 600_000);

it("while SQLite is locked players are told that nothing was saved, and play resumes by itself", async () => {
  const { url } = await removedAfterTest(scratchSqliteFile());
  const { store, discord } = await openTable({ url });
  const walkers = await addWalkers(store, discord, 3);
  await stepAll(walkers);
  const newcomer = discord.person("Annika");
  const home = await newcomer.slash("play");

  const release = await holdOpen(url, (client) => client.run.updateMany({ data: { log: "kept" } }));
  const [start, steps] = await Promise.all([newcomer.press("Quick start", home), stepAll(walkers)]);
  for (const answer of [start, ...steps]) expectNotSaved(answer);
  await release();

  expect([await savedSteps(store, walkers), await store.profile(newcomer.id)]).toEqual([[1, 1, 1], null]);
  await stepAll(walkers);
  expect(await savedSteps(store, walkers)).toEqual([2, 2, 2]);
  expect((await newcomer.press("Quick start", home)).cells).toHaveLength(25);
});

it("while SQLite is full players are told that nothing was saved, and play resumes by itself", async () => {
  const { url } = await removedAfterTest(scratchSqliteFile());
  const [store, database, log] = [await storeAt(url), await databaseAt(url), memoryLog()];
  const { discord } = await connect(createChat(new PrismaStore(database), { log, ratePerSecond: 0 }), { log });
  const walkers = await addWalkers(store, discord, 1);
  const limitPages = (most) => database.query((client) => client.$queryRawUnsafe(`PRAGMA max_page_count = ${most}`));

  await limitPages(1);
  expectNotSaved(await stepUntilRefused(walkers[0]));
  expect(await savedSteps(store, walkers)).toEqual(stepsOf(walkers));
  await limitPages(100_000);
  expect((await walkers[0].step()).cells).toHaveLength(25);
  expect([await savedSteps(store, walkers), log.errors]).toEqual([stepsOf(walkers), []]);
});

it("a party's turn is shown, not reported lost, if the database goes just after it is saved", async () => {
  const { table, people, runOf } = await openParty(2);
  await setScene(table, people[0], floor("s n n f", { heroes: [{}, {}] }));
  const { commit } = PrismaStore.prototype;
  vi.spyOn(PrismaStore.prototype, "commit").mockImplementation(async function (writes) {
    await commit.call(this, writes);
    for (const read of ["guild", "spend"] as const)
      vi.spyOn(PrismaStore.prototype, read).mockRejectedValue(new StoreUnavailable());
  });
  onTestFinished(() => void vi.restoreAllMocks());
  const board = await people[0].slash("move", { direction: "east" });
  expect([board.cells.length, (await runOf(people[0])).floor.at]).toEqual([25, { x: 2, y: 1 }]);
});

it.runIf(canStartPostgres)(
  "when PostgreSQL stops mid-play nothing answered is lost, and play resumes by itself",
  async () => {
    const server = await removedAfterTest(scratchPostgresServer());
    const { store, discord } = await openTable({ url: server.url });
    const walkers = await addWalkers(store, discord, 10);
    let stopping: Promise<void> | undefined;
    const stopOnceUnderWay = () => {
      if (walkers.every(({ steps }) => steps >= 3)) stopping ??= server.stop();
    };
    const refusals = await Promise.all(walkers.map((walker) => stepUntilRefused(walker, stopOnceUnderWay)));
    await stopping;
    for (const answer of [...refusals, await discord.person("Annika").slash("play")]) expectNotSaved(answer);

    await server.start();
    // A turn may have been committed just as its confirmation was cut off. Pressing again must not repeat it.
    for (const [index, saved] of (await savedSteps(store, walkers)).entries())
      expect([0, 1]).toContain(saved - walkers[index].steps);
    for (const answer of await stepAll(walkers)) expect(answer.cells).toHaveLength(25);
    expect(await savedSteps(store, walkers)).toEqual(stepsOf(walkers));
  },
);
