import { expect, test } from "vitest";
import { StoreUnavailable } from "../../src/game/store.js";
import { ConnectionQueue } from "../../src/store/connection-queue.js";
import { gate } from "../discord/fixtures.js";

const outage = () => Promise.reject(new StoreUnavailable());
const statuses = async (jobs) => (await Promise.allSettled(jobs)).map(({ status }) => status);

test("work starts in order, as connections come free", async () => {
  const [queue, held, started] = [new ConnectionQueue(2), gate(), []];
  const jobs = [0, 1, 2, 3].map((index) =>
    queue.run(() => {
      started.push(index);
      return held.opened;
    }),
  );
  expect(started).toEqual([0, 1]);
  held.open();
  await Promise.all(jobs);
  expect(started).toEqual([0, 1, 2, 3]);
});

test("an outage fails all that is waiting, and later work is tried afresh", async () => {
  const queue = new ConnectionQueue(1);
  expect(await statuses([queue.run(outage), queue.run(async () => {})])).toEqual(["rejected", "rejected"]);
  expect(await queue.run(async () => "back")).toBe("back");
});

test("one job's time-out fails no other while the database is answering", async () => {
  const [queue, locked, held] = [new ConnectionQueue(2), gate(), gate()];
  const stuck = queue.run(() => locked.opened.then(outage));
  await queue.run(async () => {});
  const others = [queue.run(() => held.opened), queue.run(async () => {})];
  locked.open();
  await expect(stuck).rejects.toThrow(StoreUnavailable);
  held.open();
  expect(await statuses(others)).toEqual(["fulfilled", "fulfilled"]);
});
