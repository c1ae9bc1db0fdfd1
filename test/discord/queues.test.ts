import { expect, test } from "vitest";
import { KeyedQueues } from "../../src/discord/queues.js";
import { gate } from "./fixtures.js";

test("tasks wait only for their own key, survive a failure, and leave nothing behind", async () => {
  const queues = new KeyedQueues();
  const done: string[] = [];
  const slow = gate();
  const failing = queues.run("a", () => slow.opened.then(() => Promise.reject(new Error("broken"))));
  const next = queues.run("a", async () => void done.push("a"));
  await queues.run("b", async () => void done.push("b"));
  expect([done, queues.lengthOf("a")]).toEqual([["b"], 2]);
  slow.open();
  await expect(failing).rejects.toThrow("broken");
  await next;
  expect([done, queues.size]).toEqual([["b", "a"], 0]);
});
