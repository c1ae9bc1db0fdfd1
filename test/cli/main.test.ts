import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gate, PATIENTLY } from "../discord/fixtures.js";
import { scratchDatabase } from "../support/database.js";
import { openDiscord } from "../support/discord/connect.js";
import type { StandIn } from "../support/discord/stand-in.js";
import { launch, mirekeep, type Outcome, scratchFolder } from "./program.js";

const ONLINE = "Mirekeep is online";
const LINKS = { SUPPORT_URL: "https://example.com/help", PRIVACY_URL: "https://example.com/privacy" };
const BOARD = /1 +2 +3 +4 +5/;

function settingsFor(discord: StandIn, more: Record<string, string> = {}): { env: Record<string, string> } {
  return { env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...LINKS, ...more } };
}

function expectOneLine({ code, stderr }: Outcome, reason: RegExp, expectedCode = 1): void {
  expect(stderr).toMatch(/^mirekeep: [^\n]+\n$/);
  expect(stderr).toMatch(reason);
  expect(code).toBe(expectedCode);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

describe("the command line", () => {
  test("has help and a version, which touch nothing", async () => {
    const cwd = scratchFolder();
    const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
    expect(await mirekeep(["--version"], { cwd })).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
    expect(await mirekeep(["play", "--help"], { cwd })).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Usage/),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test.each(["-h", "--help", "help", "-v", "check -v", "backup -h", "help play"])("takes %s", async (line) => {
    const stdout = expect.stringMatching(line.endsWith("-v") ? /^\d/ : /Usage/);
    expect(await mirekeep(line.split(" "))).toEqual({ code: 0, stdout, stderr: "" });
  });

  test.each([
    [["dance"], /unknown command 'dance'/],
    [["--fast"], /unknown option '--fast'/],
    [["check"], /missing required argument 'FILE'/],
    [["restore"], /missing required argument 'FILE'/],
    [["transfer", "file:a.db"], /missing required argument 'TO_URL'/],
    [["play", "now"], /too many arguments/],
  ])("refuses %j", async (args, reason) => {
    expectOneLine(await mirekeep(args), reason, 2);
  });

  test("checks a map", async () => {
    const { code, stderr } = await mirekeep(["check", "missing.txt"]);
    expect([code, stderr]).toEqual([1, expect.stringContaining("missing.txt")]);
  });

  test("explains how to get a token when it has neither one nor a terminal", async () => {
    const { code, stderr } = await mirekeep([]);
    expect([code, stderr]).toEqual([1, expect.stringContaining("Reset Token")]);
  });

  test.each([
    ["UTF-8", (text) => text],
    ["UTF-8 with a BOM", (text) => `\ufeff${text}`],
    ["UTF-16, as PowerShell writes it", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
  ])("reads .env in %s from the working directory, under the environment", async (_encoding, encode) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, ".env"), encode("HEALTH_PORT=web\nLOG_LEVEL=loud\n"));
    const outcome = await mirekeep(["play"], { cwd, env: { LOG_LEVEL: "info" } });
    expectOneLine(outcome, /^mirekeep: HEALTH_PORT must/);
    expect(outcome.stdout).toBe("");
  });
});

describe("the bot fails in one line", () => {
  test("with a wrong token, which it doesn't print", async () => {
    const outcome = await mirekeep(
      [],
      settingsFor(await openDiscord(), { DISCORD_TOKEN: "not.the.right-token-at-all" }),
    );
    expectOneLine(outcome, /refused DISCORD_TOKEN/);
    expect(outcome.stdout + outcome.stderr).not.toContain("right-token");
  });

  test("when Discord can't be reached", async () => {
    const discord = await openDiscord();
    await discord.stop();
    expectOneLine(await mirekeep([], settingsFor(discord)), /Could not connect to Discord/);
  });

  test("when the health port is in use", async () => {
    const discord = await openDiscord();
    expectOneLine(await mirekeep([], settingsFor(discord, { HEALTH_PORT: new URL(discord.origin).port })), /in use/);
  });

  test("when the database can't be written", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "plain"), "");
    const settings = settingsFor(await openDiscord(), { DATABASE_URL: "file:plain/game.db" });
    expectOneLine(await mirekeep([], { ...settings, cwd }), /game\.db/);
  });

  test("when PostgreSQL can't be reached, without its password", async () => {
    const DATABASE_URL = `postgresql://ann:hunter2@127.0.0.1:${await freePort()}/game`;
    const outcome = await mirekeep([], settingsFor(await openDiscord(), { DATABASE_URL }));
    expectOneLine(outcome, /database|PostgreSQL/);
    expect(outcome.stdout + outcome.stderr).not.toContain("hunter2");
  });

  test("when the token is reset mid-run", async () => {
    const discord = await openDiscord();
    const bot = launch([], settingsFor(discord));
    await bot.printed(ONLINE);
    discord.gateway.drop(4004);
    expectOneLine(await bot.ended, /refused DISCORD_TOKEN/);
  });
});

describe("the running bot", () => {
  test.each(["SIGTERM", "SIGINT"] as const)("finishes the answer in flight at %s, and exits 0", async (signal) => {
    const discord = await openDiscord();
    const bot = launch([], settingsFor(discord, { SHARD_COUNT: "" }));
    await bot.printed(ONLINE);
    const trip = gate();
    discord.inject({ holdUntil: trip.opened, status: 502 });
    const answer = discord.person("Ann").slash("play");
    await expect.poll(() => discord.requests, PATIENTLY).toBe(1);
    const ended = bot.kill(signal);
    await bot.printed("stopping");
    trip.open();
    expect((await answer).text).not.toBe("");
    const { code, stdout, stderr } = await ended;
    const logged = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line) as { level: number });
    expect([code, stderr, discord.faults, logged.filter(({ level }) => level > 30)]).toEqual([0, "", [], []]);
    expect(stdout).toContain("oauth2/authorize?client_id=");
  });

  test.each(Object.keys(LINKS))("warns while %s is unset", async (name) => {
    const bot = launch([], settingsFor(await openDiscord(), { [name]: "" }));
    await bot.printed(ONLINE);
    const { stdout } = await bot.kill("SIGTERM");
    expect(stdout.split("\n").filter((line) => line.includes('"level":40'))).toEqual([expect.stringContaining(name)]);
  });

  test("can be stopped while it is still knocking at the gateway", async () => {
    const discord = await openDiscord();
    discord.gateway.closeWith = 4000;
    const HEALTH_PORT = String(await freePort());
    const bot = launch([], settingsFor(discord, { HEALTH_PORT }));
    await expect.poll(async () => (await fetch(`http://127.0.0.1:${HEALTH_PORT}/health`)).status, PATIENTLY).toBe(503);
    expect(await bot.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
  });

  test("reports its gateway and database at /health", async () => {
    const discord = await openDiscord();
    const HEALTH_PORT = String(await freePort());
    await launch([], settingsFor(discord, { HEALTH_PORT })).printed(ONLINE);
    const health = async (): Promise<unknown> => (await fetch(`http://127.0.0.1:${HEALTH_PORT}/health`)).json();
    await expect.poll(health, PATIENTLY).toEqual({ ok: true, gateway: true, answers: true, database: true });
    discord.gateway.closeWith = 4000;
    discord.gateway.drop();
    await expect.poll(health, PATIENTLY).toEqual({ ok: false, gateway: false, answers: true, database: true });
  });
});

test("a piped game is saved, and goes on from a backup that was transferred to another database", async ({
  onTestFinished,
}) => {
  const cwd = scratchFolder();
  const target = await scratchDatabase();
  onTestFinished(() => target.remove());
  const first = await mirekeep(["play"], { cwd, input: "Quick start\n" });
  expect(first).toEqual({ code: 0, stdout: expect.stringMatching(BOARD), stderr: "" });

  expect(await mirekeep(["backup", "copy.db"], { cwd })).toMatchObject({ code: 0, stderr: "" });
  expectOneLine(await mirekeep(["backup", "copy.db"], { cwd }), /copy\.db/);
  const moved = await mirekeep(["transfer", "file:copy.db", target.url], { cwd });
  expect(moved).toEqual({ code: 0, stdout: expect.stringMatching(/: 1 of 1\n.*tables match/s), stderr: "" });

  const second = await mirekeep(["play"], { env: { DATABASE_URL: target.url } });
  expect(second.stdout).toMatch(BOARD);
  expect(second.stdout).not.toContain("Quick start");
});
