import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it } from "vitest";
import { launch, scratchFolder } from "../../cli/program.js";
import { gate, PATIENTLY } from "../../discord/fixtures.js";
import { emptyDatabase } from "../../store/fixtures.js";
import { openDiscord } from "../../support/discord/connect.js";
import { controlFor, quickStart } from "../table.js";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The built program, with its health port open. */
async function openProgram(more = {}) {
  const [discord, port] = [await openDiscord(), await freePort()];
  const env = {
    DATABASE_URL: await emptyDatabase(),
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    RATE_LIMIT_PER_SECOND: "0",
    HEALTH_PORT: String(port),
    ...more,
  };
  const program = launch([], { env });
  await program.printed("online");
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  const metrics = async () => {
    const samples = (await (await get("/metrics")).text()).split("\n").filter((line) => /^\w/.test(line));
    return Object.fromEntries(samples.map((line) => line.split(" ")).map(([name, value]) => [name, Number(value)]));
  };
  return { discord, program, get, metrics, ann: discord.person("Annika") };
}

it("/metrics counts presses, deferrals and refusals, and shows the queues and the event loop", async () => {
  const { discord, ann, get, metrics } = await openProgram();
  const board = await quickStart(ann);
  discord.inject({ status: 502 });
  await ann.press(controlFor(board, { verb: "walk" }), board);
  const upload = gate();
  discord.uploadsWaitFor = upload.opened;
  const exported = ann.slash("data export");
  await expect.poll(metrics, PATIENTLY).toMatchObject({
    'mirekeep_requests_total{kind="press",fate="answered"}': 2,
    'mirekeep_answer_seconds_count{kind="press"}': 2,
    'mirekeep_discord_refusals_total{status="502"}': 1,
    'mirekeep_queue_depth{queue="requests"}': 1,
    'mirekeep_queue_depth{queue="game"}': 0,
    'mirekeep_queue_depth{queue="answers"}': 1,
    'mirekeep_queue_depth{queue="pictures"}': 0,
    mirekeep_errors_total: 0,
    nodejs_eventloop_lag_p99_seconds: expect.any(Number),
  });
  expect((await metrics()).mirekeep_deferrals_total).toBeGreaterThan(0);
  expect((await get("/metrics")).headers.get("content-type")).toContain("text/plain");
  upload.open();
  await exported;
});

it("/health fails during a long ban, which is logged", async () => {
  const { discord, ann, get, program } = await openProgram();
  expect((await get("/health")).status).toBe(200);
  discord.outage = { status: 429, headers: { "retry-after": "3600" } };
  ann.slash("play").catch(() => {});
  await program.printed("rate limited for 3600 seconds");
  const health = await get("/health");
  expect([health.status, await health.json()]).toEqual([
    503,
    { ok: false, gateway: true, answers: false, database: true },
  ]);
});

it("of 60 maps asked for at once, some are drawn and the rest come as text", async () => {
  const { ann, metrics } = await openProgram();
  await quickStart(ann);
  // The worker is started first, so that a busy machine has time for the crowd's pictures.
  await expect.poll(async () => (await ann.slash("map")).pictures, { timeout: 60_000 }).toHaveLength(1);
  const before = (await metrics()).mirekeep_pictures_left_out_total;
  const maps = await Promise.all(Array.from({ length: 60 }, () => ann.slash("map")));
  const plain = maps.filter(({ pictures }) => pictures.length === 0);
  expect(new Set(maps.map(({ text }) => text)).size).toBe(1);
  expect([plain.length > 0, plain.length < 60]).toEqual([true, true]);
  expect((await metrics()).mirekeep_pictures_left_out_total).toBe(before + plain.length);
});

it("a failure that nothing catches is logged, and the answer in flight is finished before exit 1", async () => {
  const fault = join(scratchFolder(), "fault.cjs");
  writeFileSync(fault, 'process.on("SIGUSR2", () => Promise.reject(new Error("a stray failure")));');
  const { discord, ann, program } = await openProgram({ NODE_OPTIONS: `--require ${fault}` });
  const trip = gate();
  discord.inject({ holdUntil: trip.opened, status: 502 });
  const answer = ann.slash("play");
  await expect.poll(() => discord.requests, PATIENTLY).toBeGreaterThan(0);
  const ended = program.kill("SIGUSR2");
  await program.printed("stopping");
  trip.open();
  expect((await answer).labels).toContain("Quick start");
  expect(await ended).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/"level":50.*a stray failure/),
    stderr: expect.stringMatching(/^mirekeep: .*a stray failure.*\n$/),
  });
});
