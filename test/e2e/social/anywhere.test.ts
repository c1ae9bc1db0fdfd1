import { expect, it } from "vitest";
import { STRANGE_GUILD, snowflake } from "../../support/discord/ids.js";
import { controlFor, openTable, quickStart } from "../table.js";
import { EASY, playOn } from "./autopilot.js";
import { enter, isPublicBoard, join, namesIn, quit } from "./company.js";

it("an application registers for user installs only while it allows them, and has a link for them", async () => {
  const { discord, addBot } = await openTable();
  const places = (name: string) => {
    const { contexts, integration_types } = discord.registry.list().find((command) => command.name === name);
    return [contexts, integration_types];
  };
  expect([(await addBot()).userInstallUrl, places("play")]).toEqual([undefined, [[0, 1], [0]]]);
  discord.registry.userInstalls = true;
  expect((await addBot()).userInstallUrl).toMatch(/client_id=\d+&scope=applications.commands&integration_type=1$/);
  expect([places("play"), places("manage")]).toEqual([
    [
      [0, 1, 2],
      [0, 1],
    ],
    [[0], [0, 1]],
  ]);
  await addBot();
  expect(discord.registry.writes).toBe(2);
});

it.each([
  ["a group DM", { group: snowflake() }],
  ["a server without the bot", { guildId: STRANGE_GUILD }],
])("%s has parties, challenges and a leaderboard of its own", async (_, place) => {
  const table = await openTable({ userInstalls: true, content: EASY });
  const [ann, bob] = ["Annika", "Bertram"].map((name) => table.discord.person(name, place));
  await quickStart(ann);
  const board = await join(ann, bob);
  expect([isPublicBoard(board), namesIn(await table.runOf(bob))]).toEqual([true, ["Annika", "Bertram"]]);
  await playOn(table, [ann, bob], board, { until: ({ depth }) => depth === 2 });
  await bob.press(/^Leave/, await bob.slash("party leave"));
  await quit(ann);

  expect((await bob.slash("leaderboard")).text).toContain("Annika");
  for (const other of [ann.in(null), ann.in(null, { group: snowflake() }), table.discord.person("Eve")])
    expect((await other.slash("leaderboard")).text).not.toContain("Annika");
  expect((await ann.slash("settings")).text.includes("This server")).toBe("guildId" in place);

  const card = await ann.slash("challenge", { user: bob });
  await playOn(table, [bob], await enter(bob, await bob.press(card.controls[0], card)));
  expect([card.pings, (await ann.press("Refresh", card)).text]).toEqual([[bob.id], expect.stringContaining("Bertram")]);
  expect(table.discord.servers.requests).toBe(0);
});

it("where Discord forces answers to be private, the player is told, and plays on alone", async () => {
  const { discord, runOf } = await openTable({ userInstalls: true });
  discord.forcesPrivate = true;
  const ann = discord.person("Annika", { guildId: STRANGE_GUILD });
  const home = await ann.slash("play");
  expect([home.isPrivate, (await home.followUp()).text]).toEqual([true, expect.stringContaining("Only you can see")]);
  const board = await ann.press("Quick start", home);
  await board.followUp();
  const before = discord.requests;
  expect((await ann.press(controlFor(board, { verb: "walk" }), board)).posted).toBe(board.posted);
  expect([(await runOf(ann)).revision, discord.requests - before]).toEqual([1, 1]);
});
