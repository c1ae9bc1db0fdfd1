import { describe, expect, it } from "vitest";
import { INVITATION_MS } from "../../../src/game/parties.js";
import { arena } from "../../engine/plain.js";
import { quickStart } from "../table.js";
import { EASY, playOn } from "./autopilot.js";
import { expectRefusal, isPublicBoard, join, namesIn, openParty, quit, setScene, startDaily } from "./company.js";

describe("joining needs both sides", () => {
  it("an invitation pings its guest, and becomes the board when they accept", async () => {
    const { discord, people, runOf } = await openParty(1);
    const [ann, bob] = [people[0], discord.person("Bertram")];
    const invitation = await ann.slash("party invite", { user: bob });
    expect([invitation.isPrivate, invitation.pings]).toEqual([false, [bob.id]]);
    expect(namesIn(await runOf(ann))).toEqual(["Annika"]);

    const board = await bob.press("Accept", invitation);
    expect([board.kind, isPublicBoard(board), board.pings]).toEqual(["update", true, []]);
    const run = await runOf(bob);
    expect(namesIn(run)).toEqual(["Annika", "Bertram"]);
    expect(new Set(run.heroes.map(({ symbol }) => symbol)).size).toBe(2);
  });

  it("a request waits for any member, and not for the one who made it", async () => {
    const { table, people, board } = await openParty(2);
    const cat = table.discord.person("Cosima");
    const request = await cat.press("Ask to join", board);
    expect([request.kind, request.isPrivate]).toEqual(["message", false]);
    await expectRefusal(table, () => cat.press(/Let them in/, request), /someone else/);
    await expectRefusal(table, () => table.discord.person("Eve").press(/Let them in/, request), /someone else/);
    await people[1].press(/Let them in/, request);
    expect(namesIn(await table.runOf(cat))).toEqual(["Annika", "Bertram", "Cosima"]);
  });

  it("a stranger who presses the board changes nothing, and is offered a way in", async () => {
    const { table, board } = await openParty(1);
    const eve = table.discord.person("Eve");
    const room = board.cells.find(({ look }) => look === "primary");
    await expectRefusal(table, () => eve.press(room, board), /someone else/);
    expect(eve.screen.labels).toEqual(expect.arrayContaining(["Quick start", "Ask to join"]));
  });

  it("an invitation and a request that cross are consent from both sides", async () => {
    const { discord, people, board, runOf } = await openParty(1);
    const [ann, bob, cat] = [people[0], discord.person("Bertram"), discord.person("Cosima")];
    await ann.slash("party invite", { user: bob });
    expect(isPublicBoard(await bob.press("Ask to join", board))).toBe(true);
    await cat.press("Ask to join", board);
    expect(isPublicBoard(await ann.slash("party invite", { user: cat }))).toBe(true);
    expect(namesIn(await runOf(ann))).toEqual(["Annika", "Bertram", "Cosima"]);
  });

  it("inviting twice at once pings once, and that invitation works", async () => {
    const { discord, people } = await openParty(1);
    const bob = discord.person("Bertram");
    const answers = await Promise.all([1, 2].map(() => people[0].slash("party invite", { user: bob })));
    const posted = answers.filter(({ isPrivate }) => !isPrivate);
    expect(posted).toHaveLength(1);
    expect(isPublicBoard(await bob.press("Accept", posted[0]))).toBe(true);
  });

  it("an invitation accepted in a fight takes effect when it is over", async () => {
    const { table, people } = await openParty(1);
    const [ann, bob] = [people[0], table.discord.person("Bertram")];
    await setScene(table, ann, arena("@ W", { enemies: [{ hp: 1 }] }));
    const invitation = await ann.slash("party invite", { user: bob });
    expect((await bob.press("Accept", invitation)).text).toMatch(/when this fight ends/);
    await ann.slash("attack");
    expect(namesIn(await table.runOf(bob))).toEqual(["Annika", "Bertram"]);
  });
});

it("heroes of very different levels each keep the level that they gain together", async () => {
  const { table, people, store } = await openParty(1, EASY);
  const [ann, bob] = [people[0], table.discord.person("Bertram")];
  await quickStart(bob);
  await quit(bob);
  await bob.slash("character edit", { level: 25 });
  await playOn(table, [ann, bob], await join(ann, bob), { until: ({ depth }) => depth === 2 });
  const profiles = [await store.profile(ann.id), await store.profile(bob.id)];
  expect(profiles.map(({ characters }) => characters[0].level)).toEqual([2, 26]);
});

describe("by slash commands alone", () => {
  it("a guest sees whose party it is, and accepts", async () => {
    const { discord, people, runOf } = await openParty(1);
    const bob = discord.person("Bertram");
    await people[0].slash("party invite", { user: bob });
    expect((await bob.slash("party show")).text).toContain("Annika");
    expect(isPublicBoard(await bob.slash("choose", { option: "accept" }))).toBe(true);
    expect(namesIn(await runOf(bob))).toEqual(["Annika", "Bertram"]);
  });

  it("so does a guest who is in the middle of the daily", async () => {
    const { discord, people, runOf } = await openParty(1);
    const bob = discord.person("Bertram");
    await startDaily(bob);
    await people[0].slash("party invite", { user: bob });
    await bob.slash("party show");
    await bob.slash("choose", { option: "accept" });
    expect(namesIn(await runOf(bob))).toEqual(["Annika", "Bertram"]);
  });

  it("a member answers a request", async () => {
    const { discord, people, board, runOf } = await openParty(1);
    const [ann] = people;
    await discord.person("Bertram").press("Ask to join", board);
    await ann.slash("party show");
    await ann.slash("choose", { option: "requests" });
    await ann.slash("choose", { option: "accept" });
    expect(namesIn(await runOf(ann))).toEqual(["Annika", "Bertram"]);
  });
});

describe("a private reason, and no change, for", () => {
  it("inviting oneself, a bot, someone in a run, or from no run or no server", async () => {
    const { table, discord, people } = await openParty(1);
    const [ann, busy, idle] = [people[0], discord.person("Busy"), discord.person("Idle")];
    await quickStart(busy);
    const invite = (from, user) => () => from.slash("party invite", { user });
    await expectRefusal(table, invite(ann, ann), /yourself/);
    await expectRefusal(table, invite(ann, discord.person("Beep", { bot: true })), /bots/i);
    await expectRefusal(table, invite(ann, busy), /already in a run/);
    await expectRefusal(table, invite(idle, ann), /\/play/);
    await expectRefusal(table, invite(ann.in(null), idle), /server/);
  });

  it("a fifth member, however they come", async () => {
    const { table, discord, people, board } = await openParty(3);
    const [ann, eve] = [people[0], discord.person("Eve")];
    const early = await ann.slash("party invite", { user: eve });
    await join(ann, discord.person("Dunstan"));
    await expectRefusal(table, () => ann.slash("party invite", { user: discord.person("Fay") }), /full/);
    await expectRefusal(table, () => discord.person("Fay").press("Ask to join", board), /full/);
    await expectRefusal(table, () => eve.press("Accept", early), /full/);
  });

  it("answering someone else's invitation, or accepting one's own", async () => {
    const { table, discord, people } = await openParty(1);
    const invitation = await people[0].slash("party invite", { user: discord.person("Bertram") });
    const eve = discord.person("Eve");
    await expectRefusal(table, () => eve.press("Accept", invitation), /someone else/);
    await expectRefusal(table, () => eve.press("Decline", invitation), /someone else/);
    await expectRefusal(table, () => people[0].press("Accept", invitation), /someone else/);
  });

  it.each([
    ["has expired", ({ clock }) => Object.assign(clock, { now: clock.now + INVITATION_MS }), /expired/],
    ["was declined", ({ bob, invitation }) => bob.press("Decline", invitation), /expired/],
    ["was called off", ({ ann, invitation }) => ann.press("Decline", invitation), /expired/],
    ["is to a run that has ended", ({ ann }) => quit(ann), /expired/],
    ["came before a run of one's own", ({ bob }) => quickStart(bob), /already in a run/],
  ])("accepting an invitation that %s", async (_, meanwhile, reason) => {
    const { table, discord, clock, people } = await openParty(1);
    const [ann, bob] = [people[0], discord.person("Bertram")];
    const invitation = await ann.slash("party invite", { user: bob });
    await meanwhile({ clock, ann, bob, invitation });
    await expectRefusal(table, () => bob.press("Accept", invitation), reason);
  });
});
