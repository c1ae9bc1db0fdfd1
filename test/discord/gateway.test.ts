import { describe, expect, onTestFinished, test } from "vitest";
import { Gateway } from "../../src/discord/gateway.js";
import { connect, openDiscord } from "../support/discord/connect.js";
import { BOT_ID, HOME_GUILD, snowflake } from "../support/discord/ids.js";
import { memoryLog } from "../support/discord/memory-log.js";
import { COMMANDS, chatOf, PATIENTLY, show } from "./fixtures.js";

const echo = () => chatOf(() => show("private", "Done"));
const COMMANDS_ROUTE = `/applications/${BOT_ID}/commands`;

describe("identifies", () => {
  test.each([
    ["four processes that start together", [[0], [1], [2], [3]]],
    ["one process", [[0, 1, 2, 3]]],
  ])("of %s come one at a time", async (_, processes) => {
    const discord = await openDiscord();
    Object.assign(discord.gateway, { maxConcurrency: 1, identifyIntervalMs: 500 });
    const bounds = { identifyMs: 2000 };
    await Promise.all(processes.map((ids) => connect(echo(), { discord, bounds, shards: { count: 4, ids } })));
    expect([discord.gateway.identifies.length, discord.gateway.invalidated]).toEqual([4, []]);
  });

  test("back off while each is refused, with one line down and one line up", async () => {
    const { discord, bot, log } = await connect(echo(), { bounds: { identifyMs: 400 } });
    const { gateway } = discord;
    gateway.invalidating = true;
    gateway.invalidate();
    await expect.poll(() => gateway.invalidated.length, PATIENTLY).toBe(3);
    gateway.invalidating = false;
    await expect.poll(() => bot.connected, PATIENTLY).toBe(true);
    // Without back-off they would be half a second apart. A busy machine only widens the gap.
    expect(gateway.invalidated[2] - gateway.invalidated[0]).toBeGreaterThan(2000);
    expect([log.warnings.length, log.infos.filter((line) => line.includes("Reconnected")).length]).toEqual([1, 1]);
  });

  test("that are waiting when the socket drops are made on the next socket", async () => {
    const { discord, bot, log } = await connect(echo(), { bounds: { identifyMs: 3000 } });
    const { gateway } = discord;
    gateway.invalidate();
    await expect.poll(() => gateway.greetings, PATIENTLY).toBe(2);
    gateway.drop();
    await expect.poll(() => bot.connected && gateway.identifies.length, PATIENTLY).toBe(2);
    expect([(await discord.person("Ann").slash("play")).text, log.errors]).toEqual(["Done", []]);
  });
});

test("a gateway that refuses connections for a while is one line down and one line up", async () => {
  const { discord, bot, log } = await connect(echo());
  discord.gateway.refusals.push(520, 503, 520);
  discord.gateway.drop();
  await expect.poll(() => discord.gateway.refusals.length === 0 && bot.connected, PATIENTLY).toBe(true);
  expect([log.warnings.length, log.infos.filter((line) => line.includes("Reconnected")).length]).toEqual([1, 1]);
});

describe("a start", () => {
  const times = (count: number, mishap: object) => Array.from({ length: count }, () => mishap);

  test.each([
    ["GET /gateway/bot", times(6, { status: 503 })],
    ["GET /gateway/bot", times(2, { status: 429 })],
    [`GET ${COMMANDS_ROUTE}`, times(6, { status: 503 })],
    [`GET ${COMMANDS_ROUTE}`, times(1, { socket: "closed" })],
    [`PUT ${COMMANDS_ROUTE}`, times(1, { socket: "closed" })],
  ])("outlasts trouble at %s", async (route, mishaps) => {
    const discord = await openDiscord();
    discord.injectAt(route, ...mishaps);
    const { log } = await connect(echo(), { discord });
    expect((await discord.person("Ann").slash("play")).text).toBe("Done");
    expect([discord.gateway.identifies.length, log.warnings]).toEqual([1, [expect.stringContaining("trying again")]]);
  });

  test("outlasts a 520 from the gateway", async () => {
    const discord = await openDiscord();
    discord.gateway.refusals.push(520);
    const { bot } = await connect(echo(), { discord });
    expect([bot.connected, discord.gateway.identifies.length]).toEqual([true, 1]);
  });

  test("gives up during a ban, and says so", async () => {
    const discord = await openDiscord();
    discord.injectAt("GET /gateway/bot", ...times(5, { status: 429, headers: { "retry-after": "3600" } }));
    await expect(connect(echo(), { discord })).rejects.toThrow("rate limited");
  });

  test("keeps an entry point command, and doesn't take it for a change", async () => {
    const discord = await openDiscord();
    discord.registry.addEntryPoint();
    await connect(echo(), { discord });
    await connect(echo(), { discord });
    const names = discord.registry.list().map(({ name }) => name);
    expect([names.length, names.includes("launch"), discord.registry.writes]).toEqual([COMMANDS.length + 1, true, 1]);
  });
});

test("nothing is cached of 1,000 servers, or of those who play in them", async () => {
  const discord = await openDiscord();
  discord.gateway.guilds = [HOME_GUILD, ...Array.from({ length: 999 }, () => snowflake())];
  let interactions = 0;
  const { token, apiUrl } = discord;
  const handlers = { onInteraction: () => interactions++, onLost() {} };
  const gateway = new Gateway({ token, apiUrl, identifyMs: 0, log: memoryLog(), ...handlers });
  onTestFinished(() => gateway.close());
  await gateway.logIn();
  await gateway.ready();
  await expect.poll(() => gateway.client.isReady(), PATIENTLY).toBe(true);
  discord.deliver(2, HOME_GUILD, { member: { user: { id: snowflake(), username: "ann" } }, data: { type: 1 } });
  await expect.poll(() => interactions, PATIENTLY).toBe(1);
  const { guilds, channels, users } = gateway.client;
  expect([guilds.cache.size, channels.cache.size, [...users.cache.keys()]]).toEqual([0, 0, [BOT_ID]]);
});
