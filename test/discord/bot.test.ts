import { describe, expect, test } from "vitest";
import type { CommandSpec } from "../../src/chat/protocol.js";
import { connect, openDiscord } from "../support/discord/connect.js";
import { BOT_ID, HOME_GUILD, OTHER_GUILD } from "../support/discord/ids.js";
import { COMMANDS, chatOf, gate, PATIENTLY, show } from "./fixtures.js";

const echo = (text = "Done", commands = COMMANDS) => chatOf(() => show("private", text), commands);

describe("commands", () => {
  const change = (name: string, changes: Partial<CommandSpec>): CommandSpec[] =>
    COMMANDS.map((command) => (command.name === name ? { ...command, ...changes } : command));

  test.each([undefined, HOME_GUILD])("are not written again when nothing differs (server: %s)", async (guildId) => {
    const { discord } = await connect(echo(), { guildId });
    await connect(echo(), { discord, guildId });
    expect([discord.registry.writes, discord.registry.list(guildId).length]).toEqual([1, COMMANDS.length]);
    expect(discord.registry.offered(OTHER_GUILD)).toHaveLength(guildId ? 0 : COMMANDS.length);
  });

  test.each<[string, CommandSpec[]]>([
    ["a description", change("play", { description: "Another" })],
    ["a translation", change("play", { descriptions: { de: "Spielen" } })],
    ["an option", change("buy", { options: [] })],
    ["a subcommand", change("character", { subcommands: COMMANDS.slice(0, 1) })],
    ["a context", change("play", { serversOnly: true })],
    ["a permission", change("play", { managersOnly: true })],
    ["the list", COMMANDS.slice(1)],
  ])("are written again when %s differs", async (_, commands) => {
    const { discord } = await connect(echo());
    await connect(echo("Done", commands), { discord });
    expect(discord.registry.writes).toBe(2);
  });

  test("are translated under each locale that a language serves, within the limit", async () => {
    const descriptions = { es: "Jugar", "pt-BR": "Jogar ".repeat(20), de: "Play", tlh: "Quj" };
    const commands = change("play", { description: "Play", descriptions });
    const { discord } = await connect(echo("Done", commands));
    await connect(echo("Done", commands), { discord });
    expect(discord.registry.list().find(({ name }) => name === "play")?.description_localizations).toEqual({
      "es-ES": "Jugar",
      "es-419": "Jugar",
      "pt-BR": expect.stringMatching(/^Jogar.*…$/),
    });
    expect(discord.registry.writes).toBe(1);
  });

  test("for servers only are not offered in a direct message", async () => {
    const { discord } = await connect(echo());
    const names = discord.registry.offered(null).map(({ name }) => name);
    expect(names).toContain("play");
    expect(names).not.toContain("invite");
  });

  test("can't go to a server that the bot is not in, and the reason has the invite link", async () => {
    await expect(connect(echo(), { guildId: "300000000000000003" })).rejects.toThrow(/DISCORD_GUILD_ID.*client_id=/);
  });
});

describe("the connection", () => {
  test("asks for no intents", async () => {
    const { discord, bot, inviteUrl } = await connect(echo());
    expect(discord.gateway.identifies).toMatchObject([{ intents: 0, shard: [0, 1] }]);
    expect([bot.connected, new URL(inviteUrl).searchParams.get("client_id")]).toEqual([true, BOT_ID]);
  });

  test("is shared out by shard", async () => {
    const { discord } = await connect(echo("First"), { shards: { count: 2, ids: [0] } });
    await connect(echo("Second"), { discord, shards: { count: 2, ids: [1] } });
    const ann = discord.person("Ann");
    const answers = await Promise.all([ann, ann.in(OTHER_GUILD), ann.in(null)].map((it) => it.slash("play")));
    expect([answers.map(({ text }) => text), discord.requests]).toEqual([["First", "Second", "First"], 3]);
  });

  test("resumes after a drop, and answers what it missed", async () => {
    const { discord, bot, log } = await connect(echo());
    discord.gateway.closeWith = 4000;
    discord.gateway.drop();
    const missed = discord.person("Ann").slash("play");
    await expect.poll(() => bot.connected, PATIENTLY).toBe(false);
    discord.gateway.closeWith = undefined;
    expect((await missed).text).toBe("Done");
    await expect.poll(() => bot.connected, PATIENTLY).toBe(true);
    expect([discord.gateway.identifies.length, log.errors]).toEqual([1, []]);
  });

  test("reports a token that is reset mid-run", async () => {
    const { discord, bot } = await connect(echo());
    discord.gateway.drop(4004);
    expect(await bot.lost).toContain("refused DISCORD_TOKEN");
    expect(bot.connected).toBe(false);
  });

  test("says why it can't start", async () => {
    const discord = await openDiscord();
    await expect(connect(echo(), { discord, token: "wrong" })).rejects.toThrow("refused DISCORD_TOKEN");
    discord.gateway.closeWith = 4011;
    await expect(connect(echo(), { discord })).rejects.toThrow("SHARD_COUNT");
    await discord.stop();
    await expect(connect(echo(), { discord })).rejects.toThrow("Could not connect to Discord");
  });

  test("stops after answering what is in flight, and takes nothing new", async () => {
    const slow = gate();
    const chat = chatOf(() => slow.opened.then(() => show("private", "Finished")));
    const { discord, bot } = await connect(chat);
    const ann = discord.person("Ann");
    const inFlight = ann.slash("play");
    await expect.poll(() => chat.requests, PATIENTLY).toHaveLength(1);
    const stopped = bot.stop();
    ann.slash("help").catch(() => {});
    slow.open();
    await stopped;
    expect([(await inFlight).text, chat.requests.length, bot.connected]).toEqual(["Finished", 1, false]);
    await expect.poll(() => discord.gateway.connections, PATIENTLY).toBe(0);
  });
});
