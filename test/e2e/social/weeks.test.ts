import { PermissionFlagsBits } from "discord.js";
import { describe, expect, it } from "vitest";
import { range } from "../../store/fixtures.js";
import { NOON, openTable, quickStart } from "../table.js";
import { EASY } from "./autopilot.js";
import { DAY, expectRefusal, quitWith, startDaily } from "./company.js";

/** 2030-06-17. */
const MONDAY = NOON + 2 * DAY;

async function openServer() {
  const table = await openTable({ content: EASY });
  const { discord, clock } = table;
  const { servers } = discord;
  const [channel, role] = [servers.channel(), servers.role()];
  const [ann, bob] = ["Annika", "Bertram"].map((name) => discord.person(name));
  const mod = discord.person("Mod", { manager: true, managesRoles: true, channel });
  clock.now = MONDAY;
  const play = async (person, day: number, score: number) => {
    clock.now = MONDAY + day * DAY;
    await startDaily(person);
    await quitWith(table, person, score);
  };
  /** A stop waits for all that requests have left to do. */
  const dawn = async (day: number) => {
    await table.restart();
    clock.now = MONDAY + day * DAY;
    await ann.slash("help");
    await table.restart();
  };
  return { ...table, table, servers, channel, role, ann, bob, mod, play, dawn };
}

it("the league sums each person's best five dailies, and keeps its winner through a restart and an empty week", async () => {
  const { ann, bob, play, dawn, clock, table } = await openServer();
  for (const [day, score] of [10, 60, 20, 50, 40, 30].entries()) await play(ann, day, score);
  await play(bob, 5, 150);
  clock.now += DAY;
  await startDaily(bob);
  const league = async () => (await ann.slash("leaderboard", { board: "league" })).text;
  expect(await league()).toMatch(
    /1\.\*\* .*Annika.*200 points from 5 dailies\n.*2\.\*\* .*Bertram.*150 points from one/,
  );

  await dawn(7);
  expect((await bob.slash("daily")).text).toContain("doesn't count in the league");
  expect((await quitWith(table, bob, 999)).text).toContain("doesn't count in the league");
  expect((await bob.slash("profile", { user: ann })).text).toContain("**Won the league** in the week of 17 June.");
  expect((await bob.slash("profile")).text).not.toContain("Won the league");
  await dawn(15);
  expect(await league()).toMatch(
    new RegExp(`1 July.*No one.*Past winners\\W+Week of 17 June: <@${ann.id}>, 200 points$`, "s"),
  );
});

it("a profile's picture can be seen before it is posted", async () => {
  const { ann } = await openServer();
  await quickStart(ann);
  const card = await ann.press("Card", await ann.slash("profile"));
  expect([card.isPrivate, card.pictures.length]).toEqual([true, 1]);
});

it("a result says when its rank is shared", async () => {
  const { table, ann, bob, mod } = await openServer();
  const end = async (person, score: number) => {
    await startDaily(person);
    return (await quitWith(table, person, score)).text;
  };
  expect(await end(ann, 10)).not.toContain("league");
  expect(await end(bob, 10)).toContain("You are tied for **1st** of 2.");
  expect(await end(mod, 20)).toContain("You stand **1st** of 3.");
});

describe("the recap", () => {
  it("doesn't say that nobody tried a daily that is still under way", async () => {
    const { ann, mod, channel, dawn } = await openServer();
    await mod.slash("manage announce", { channel });
    await startDaily(ann);
    await dawn(1);
    expect(channel.posts[0].text).toContain("Nobody finished the daily.");
  });

  it("says when it couldn't check the channel", async () => {
    const { mod, channel, servers } = await openServer();
    expect((await mod.slash("manage announce", { channel: servers.channel() })).text).toContain("can't see from here");
    expect((await mod.slash("manage announce", { channel })).text).not.toContain("can't see from here");
  });

  it("says on Monday that the champion's role is paused", async () => {
    const { ann, mod, role, channel, servers, play, dawn } = await openServer();
    servers.permitted = false;
    await mod.slash("manage champion", { role });
    servers.permitted = true;
    await mod.slash("manage announce", { channel });
    for (const day of [5, 6]) await play(ann, day, 10);
    await dawn(7);
    expect(channel.posts.map(({ text, pings }) => [text.includes("role:** paused"), pings])).toEqual([
      [false, []],
      [true, []],
    ]);
  });

  it("comes once a day, pings nobody, names the week's winner on Monday, and skips a day without play", async () => {
    const { ann, bob, mod, channel, play, dawn } = await openServer();
    await play(ann, 5, 30);
    await mod.slash("manage announce", { channel });
    await mod.slash("manage mask", { user: bob });
    await play(bob, 6, 20);
    await dawn(7);
    await dawn(7);
    const [sunday, monday, ...more] = channel.posts;
    expect([sunday.text, more]).toEqual([expect.stringMatching(/22 June.*Annika.*1 day/s), []]);
    expect(sunday.text).not.toContain("league");
    expect(monday.text).toMatch(new RegExp(`23 June.*<@${bob.id}> · Peasant ·.*2 days.*league.*<@${ann.id}>`, "s"));
    expect(monday.pings).toEqual([]);
    expect(await bob.press("Play", monday)).toMatchObject({ kind: "message", isPrivate: true });

    await dawn(8);
    await quickStart(ann);
    await dawn(9);
    expect(channel.posts.slice(2).map(({ text }) => text)).toEqual([expect.stringContaining("25 June")]);
    await mod.slash("manage announce");
    await play(ann, 9, 10);
    await dawn(10);
    expect(channel.posts).toHaveLength(3);
  });

  it("is sent once when two processes race, and doesn't hold up the answer", async () => {
    const { table, ann, mod, channel, servers, play, clock, discord } = await openServer();
    await mod.slash("manage announce", { channel });
    await play(ann, 0, 10);
    const twin = await table.addBot();
    clock.now += DAY;
    await Promise.all(range(4).map((index) => discord.person(`Early ${index}`).slash("help")));
    await Promise.all([twin.stop(), table.restart()]);
    expect([servers.requests, channel.posts.length]).toEqual([1, 1]);

    await play(ann, 1, 10);
    await table.restart();
    clock.now += DAY;
    let resolve: () => void;
    const holdUntil = new Promise<void>((release) => {
      resolve = release;
    });
    discord.injectAt(`POST /channels/${channel.id}/messages`, { holdUntil });
    expect([(await ann.slash("help")).kind, channel.posts.length]).toEqual(["message", 1]);
    resolve();
    await expect.poll(() => channel.posts.length).toBe(2);
  });

  it("stops asking once refused, tells the manager what to grant, and goes on when they say", async () => {
    const { ann, mod, channel, servers, play, dawn } = await openServer();
    await mod.slash("manage announce", { channel });
    servers.permitted = false;
    for (const day of range(3)) await play(ann, day, 10);
    await dawn(3);
    expect(servers.forbidden).toBe(1);
    expect((await mod.slash("leaderboard")).text).toMatch(/Send Messages.*oauth2\/authorize/);
    expect((await ann.slash("leaderboard")).text).not.toContain("Send Messages");
    expect((await mod.slash("manage announce", { channel })).text).toMatch(/^The recap is paused/);

    servers.permitted = true;
    await mod.slash("manage announce", { channel });
    await play(ann, 3, 10);
    await dawn(4);
    expect([channel.posts.length, (await mod.slash("leaderboard")).text.includes("paused")]).toEqual([1, false]);
  });
});

describe("the champion's role", () => {
  it("passes to each week's winner, stays through a week without play, and goes when turned off", async () => {
    const { table, ann, bob, mod, role, servers, play, dawn } = await openServer();
    await play(ann, 0, 20);
    await play(bob, 7, 10);
    await mod.slash("manage champion", { role });
    await dawn(8);
    expect([[...role.holders], servers.requests]).toEqual([[ann.id], 1]);
    await dawn(14);
    await dawn(21);
    expect([[...role.holders], servers.requests]).toEqual([[bob.id], 3]);
    await mod.slash("manage champion");
    await table.restart();
    expect([...role.holders]).toEqual([]);
  });

  it("is refused for a moderating role, an integration's, and a manager without Manage Roles", async () => {
    const { table, mod, role, servers, discord } = await openServer();
    const choose = (person, chosen) => () => person.slash("manage champion", { role: chosen });
    await expectRefusal(
      table,
      choose(mod, servers.role({ permissions: PermissionFlagsBits.KickMembers })),
      /moderating/,
    );
    await expectRefusal(table, choose(mod, servers.role({ managed: true })), /integration/);
    await expectRefusal(table, choose(discord.person("Lesser", { manager: true }), role), /Manage Roles/);
  });

  it("stops asking once refused, and tells the manager what to grant", async () => {
    const { ann, mod, role, servers, play, dawn } = await openServer();
    await mod.slash("manage champion", { role });
    await play(ann, 0, 20);
    servers.permitted = false;
    await dawn(7);
    await dawn(8);
    expect(servers.forbidden).toBe(1);
    expect((await mod.slash("daily")).text).toMatch(/Manage Roles.*oauth2\/authorize/);
  });
});
