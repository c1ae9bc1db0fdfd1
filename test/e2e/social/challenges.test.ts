import { expect, it } from "vitest";
import { CHALLENGE_HOURS } from "../../../src/game/challenges.js";
import { OPEN_CHALLENGES } from "../../../src/game/store.js";
import { range } from "../../store/fixtures.js";
import { OTHER_GUILD } from "../../support/discord/ids.js";
import { openTable, quickStart } from "../table.js";
import { EASY, playOn } from "./autopilot.js";
import { DAY, deleteData, draft, enter, expectRefusal, MINUTE, quitWith, startDaily } from "./company.js";

async function openServer() {
  const table = await openTable({ content: EASY });
  const [ann, bob, cat] = ["Annika", "Bertram", "Cosima"].map((name) => table.discord.person(name));
  const take = async (person, card) => enter(person, await person.press(card.controls[0], card));
  return { ...table, table, ann, bob, cat, take };
}

it("a race is the same floor for all, taken in private beside an adventure and a daily", async () => {
  const { table, ann, bob, take, runOf, store } = await openServer();
  const card = await ann.slash("challenge");
  await quickStart(bob);
  await startDaily(bob);
  const boards = [await take(ann, card), await take(bob, card)];
  expect([card.isPrivate, ...boards.map(({ isPrivate }) => isPrivate)]).toEqual([false, true, true]);
  expect((await runOf(bob)).floor).toEqual((await runOf(ann)).floor);
  expect((await bob.slash("data export")).json().moreRuns).toHaveLength(1);

  const { text } = await playOn(table, [bob], boards[1]);
  expect(text).toMatch(/made it through\..*\+1000 for getting through/s);
  expect(text).not.toContain("Next, for");
  expect((await store.profile(bob.id)).memberships.map(({ slot }) => slot).sort()).toEqual(["adventure", "daily"]);
  const refreshed = await ann.press("Refresh", card);
  expect([refreshed.kind, refreshed.text]).toEqual([
    "update",
    expect.stringContaining(`**1.** <@${bob.id}> · Bertram`),
  ]);
});

it("short of the stairs, a racer who fought ranks above one who gave up sooner", async () => {
  const { table, ann, bob, take } = await openServer();
  const card = await ann.slash("challenge");
  for (const [person, kills] of [
    [ann, 1],
    [bob, 3],
  ] as const) {
    await take(person, card);
    await table.stage(person, ({ tally }) => Object.assign(tally, { kills, rounds: 3 * kills }));
    await quitWith(table, person);
  }
  expect((await ann.press("Refresh", card)).text).toMatch(/1\.\*\* .*Bertram.*15 points\n.*2\.\*\* .*Annika.*5 points/);
});

it("each has one try, even after deleting their data, and replays open to those who have had it", async () => {
  const { table, ann, bob, cat, take, clock } = await openServer();
  const card = await ann.slash("challenge", { hours: 2 });
  await playOn(table, [bob], await take(bob, card));
  const watch = async (person) => person.press(/^Watch/, await person.press("Ranks and replays", card));
  expect((await watch(ann)).text).toMatch(/spoil/);
  await take(ann, card);
  expect((await watch(ann)).text).toMatch(/spoil/);
  await deleteData(ann);
  await expectRefusal(table, () => ann.press("Take the challenge", card), /one try/);
  expect((await watch(ann)).cells).toHaveLength(25);

  const lastWord = await draft(cat, await cat.press("Take the challenge", card));
  clock.now += 120 * MINUTE;
  await expectRefusal(table, () => cat.press("Begin", lastWord), /closed/);
  expect((await watch(cat)).cells).toHaveLength(25);
  const closed = await cat.press("Refresh", card);
  expect([closed.text, closed.find("Take the challenge")]).toEqual([
    expect.stringMatching(new RegExp(`Somebody challenges.*Won by\\W+${bob.id}`, "s")),
    undefined,
  ]);
});

it("one for a friend pings them alone, and is shut to everyone else and to other servers", async () => {
  const { table, ann, bob, cat, take } = await openServer();
  const card = await ann.slash("challenge", { user: bob });
  expect(card.body.allowed_mentions.users).toEqual([bob.id]);
  await expectRefusal(table, () => cat.press("Take the challenge", card), /two other people/);
  await expectRefusal(table, () => bob.in(OTHER_GUILD).press("Take the challenge", card), /gone/);
  expect((await take(bob, card)).cells).toHaveLength(25);
});

it("one left unfinished is offered before the next, and isn't ranked once it has closed", async () => {
  const { table, ann, take, clock, store } = await openServer();
  const board = await take(ann, await ann.slash("challenge"));
  clock.now += DAY;
  const next = await ann.slash("challenge");
  expect((await ann.press("Take the challenge", next)).text).toMatch(/another challenge.*won't be ranked/s);
  expect((await playOn(table, [ann], await ann.press("Carry on"))).text).toContain("isn't ranked");
  expect((await store.personalData(ann.id)).standings).toEqual([]);
  expect((await take(ann, next)).cells).toHaveLength(board.cells.length);
});

it("one in a dungeon is played there, by slash commands alone too, and outlasts its removal", async () => {
  const { table, bob, runOf } = await openServer();
  const mod = table.discord.person("Mod", { manager: true });
  await mod.slash("dungeon upload", { file: { name: "Sump.txt", content: "siiif\nnnnnn\nnnnnn\nnnnnn\nnnnnn\n" } });
  const card = await mod.slash("challenge", { dungeon: "sump" });
  await bob.slash("leaderboard", { board: "Challenge" });
  for (const option of ["Take the challenge", "Bard", "Begin"]) await bob.slash("choose", { option });
  expect(
    (await runOf(bob)).floor.rooms
      .slice(0, 5)
      .map(({ kind }) => kind)
      .join(""),
  ).toBe("siiif");
  await mod.press(/^Remove/, await mod.slash("dungeon remove", { name: "Sump" }));
  await quitWith(table, bob);
  expect((await bob.press("Share")).text).toMatch(/since removed.*Bertram/s);
  await expectRefusal(table, () => mod.press("Take the challenge", card), /dungeon/);
});

it("states its limits", async () => {
  const { table, ann, clock } = await openServer();
  for (const hours of [0, CHALLENGE_HOURS.most + 1])
    await expectRefusal(table, () => ann.slash("challenge", { hours }), new RegExp(`1 to ${CHALLENGE_HOURS.most}`));
  await expectRefusal(table, () => ann.slash("challenge", { user: ann }), /somebody else/);
  for (const _ of range(OPEN_CHALLENGES.host)) await ann.slash("challenge", { hours: 1 });
  await expectRefusal(table, () => ann.slash("challenge"), new RegExp(`You have ${OPEN_CHALLENGES.host}`));
  for (const host of range(OPEN_CHALLENGES.server - OPEN_CHALLENGES.host))
    await table.discord.person(`Host ${host}`).slash("challenge");
  const late = table.discord.person("Late");
  await expectRefusal(table, () => late.slash("challenge"), new RegExp(`has ${OPEN_CHALLENGES.server}`));
  expect((await late.slash("leaderboard")).labels.filter((label) => /^Race/.test(label))).toHaveLength(25);
  clock.now += 60 * MINUTE;
  expect((await late.slash("challenge")).isPrivate).toBe(false);
});
