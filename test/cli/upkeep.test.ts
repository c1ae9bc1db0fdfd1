import type { AddressInfo } from "node:net";
import { Registry } from "prom-client";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { serveHealth } from "../../src/cli/health.js";
import { keepPruned, PRUNE_INTERVAL_MS } from "../../src/cli/pruning.js";
import { withoutSecrets } from "../../src/cli/secrets.js";
import { memoryLog } from "../support/discord/memory-log.js";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  [true, true, true, 200],
  [false, true, true, 503],
  [true, false, true, 503],
  [true, true, false, 503],
])("with gateway %s, answers %s and database %s, /health is %i", async (gateway, answers, database, status) => {
  const probes = { gateway: () => gateway, answers: () => answers, database: async () => database };
  const server = await serveHealth("127.0.0.1", 0, probes, new Registry());
  onTestFinished(() => void server.close());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const response = await fetch(`${origin}/health`);
  expect([response.status, await response.json()]).toEqual([
    status,
    { ok: status === 200, gateway, answers, database },
  ]);
  expect((await fetch(`${origin}/other`)).status).toBe(404);
});

test("pruning runs at once and then hourly, and a failure is only a warning", async () => {
  vi.useFakeTimers({ now: 0 });
  const log = memoryLog();
  const prune = vi.fn(async (_now: number) => {}).mockRejectedValueOnce(new Error("disk full"));
  const stop = keepPruned({ prune }, log);
  await vi.advanceTimersByTimeAsync(PRUNE_INTERVAL_MS);
  stop();
  await vi.advanceTimersByTimeAsync(PRUNE_INTERVAL_MS);
  expect(prune.mock.calls).toEqual([[0], [PRUNE_INTERVAL_MS]]);
  expect([log.warnings, log.errors]).toEqual([[expect.stringContaining("disk full")], []]);
});

test("the token and passwords are hidden", () => {
  vi.stubEnv("DISCORD_TOKEN", "Bot a-long-and-secret.token");
  const text = "a-long-and-secret.token postgresql://ann:p@ss/word@db:5432/game postgres://db/game?password=pass&ssl=1";
  expect(withoutSecrets(text)).toBe("*** postgresql://ann:***@db:5432/game postgres://db/game?password=***&ssl=1");
});
