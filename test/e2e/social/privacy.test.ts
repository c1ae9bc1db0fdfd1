import { expect, it, onTestFinished, vi } from "vitest";
import { Conflict } from "../../../src/game/store.js";
import { PrismaStore } from "../../../src/store/prisma-store.js";
import { dump, range } from "../../store/fixtures.js";
import { openTable, quickStart } from "../table.js";
import { EASY, playOn } from "./autopilot.js";
import { deleteData, leave, namesIn, openParty, quit, quitWith, startDaily } from "./company.js";

/** Where the export gives each table that has rows about a person. */
const EXPORTED = {
  Player: "player",
  Character: "characters",
  Draft: "draft",
  Achievement: "achievements",
  Membership: "memberships",
  Result: "results",
  Standing: "standings",
  Invitation: "invitations",
  Challenge: "challenges",
};

const hasWonAFight = ({ trail }) => trail.length > 0;

/** How many rows of each table hold the text. */
async function mentions(url: string, text: string): Promise<Record<string, number>> {
  const counts = Object.entries(await dump(url)).map(([table, rows]) => [
    table,
    rows.filter((row) => Object.values(row).join().includes(text)).length,
  ]);
  return Object.fromEntries(counts.filter(([, count]) => count));
}

it("export and delete cover every table that holds anything about a person", async () => {
  const { table, url, people, board } = await openParty(2, EASY);
  const [ann, bob] = people;
  await playOn(table, people, board, { until: hasWonAFight });
  await leave(bob);
  const inPrivate = bob.in(null);
  await quickStart(inPrivate);
  await quitWith(table, inPrivate);
  await startDaily(bob);
  await bob.slash("challenge", { user: ann });
  await ann.slash("challenge", { user: bob });
  await bob.slash("character create", { name: "Bertram II" });
  await ann.slash("party invite", { user: bob });

  const held = await mentions(url, bob.id);
  const exported = (await bob.slash("data export")).json();
  const given = Object.entries(EXPORTED).map(([name, part]) => [name, [exported[part]].flat().filter(Boolean).length]);
  expect(Object.fromEntries(given)).toEqual(held);
  for (const friend of [ann.id, ann.name]) expect(JSON.stringify(exported)).not.toContain(friend);

  await bob.press(/^Keep/, await bob.slash("data delete"));
  expect(await mentions(url, bob.id)).toEqual(held);
  await deleteData(bob);
  expect([await mentions(url, bob.id), await mentions(url, bob.name)]).toEqual([{}, {}]);
  expect((await bob.slash("data export")).json()).toMatchObject({ characters: [], run: null, player: null });
});

it("a founder who deletes their data leaves a run that goes on and replays, without their name", async () => {
  const { table, url, people, board, runOf } = await openParty(2, EASY);
  const [ann, bob] = people;
  await playOn(table, people, board, { until: hasWonAFight });
  await deleteData(ann);
  expect(namesIn(await runOf(bob))).toEqual(["Bertram"]);

  expect((await bob.press("Pack", await bob.slash("play"))).kind).toBe("update");
  const ending = await quit(bob);
  expect([await mentions(url, ann.id), await mentions(url, ann.name)]).toEqual([{}, {}]);

  const opening = await bob.press("Replay", ending);
  expect([opening.cells.length, opening.text.includes(ann.name)]).toEqual([25, false]);
  expect((await bob.press(/end$/i)).text).toMatch(/step (\d+) of \1\n/);
});

it("the last of a party to delete their data takes the run with them", async () => {
  const { url, people } = await openParty(3);
  await Promise.all(people.map(deleteData));
  const { Allowance: _hashes, Secret: _key, ...rest } = await dump(url);
  expect(Object.values(rest).flat()).toEqual([]);
});

it("someone who can't be got out of a busy party isn't deleted from under their hero", async () => {
  const { people, runOf } = await openParty(2);
  const { commit } = PrismaStore.prototype;
  const losingEveryTurn = vi.spyOn(PrismaStore.prototype, "commit").mockImplementation(function (writes) {
    return writes.some(({ op }) => op === "turn") ? Promise.reject(new Conflict()) : commit.call(this, writes);
  });
  onTestFinished(() => losingEveryTurn.mockRestore());
  expect((await deleteData(people[1])).text).toMatch(/try again/i);
  expect(namesIn(await runOf(people[1]))).toEqual(["Annika", "Bertram"]);
});

it("a save that can't be read doesn't stand between a person and their data", async () => {
  const table = await openTable();
  const ann = table.discord.person("Annika");
  await quickStart(ann);
  await table.stage(ann, (run) => Object.assign(run, { format: "unknown" }));
  expect((await ann.slash("data export")).json()).toMatchObject({ characters: [{ name: "Annika" }], run: null });
  await deleteData(ann);
  expect(await mentions(table.url, ann.name)).toEqual({});
  for (const error of table.log.errors.splice(0)) expect(error).toMatch(/can't be read/);
});

it("someone let into a run while they are being deleted leaves no name in it", async () => {
  const { url, discord, people, board } = await openParty(1);
  const [ann, bob] = [people[0], discord.person("Bertram")];
  const request = await bob.press(/join/i, await bob.press("Pack", board));
  const { commit } = PrismaStore.prototype;
  let letIn: Promise<unknown> | undefined;
  const spy = vi.spyOn(PrismaStore.prototype, "commit").mockImplementation(async function (writes) {
    if (writes.some(({ op }) => op === "erasePlayer") && !letIn) {
      letIn = ann.press(/^Let/, request);
      await letIn;
    }
    return commit.call(this, writes);
  });
  onTestFinished(() => spy.mockRestore());
  await deleteData(bob);
  expect((await letIn).text).toContain("Bertram");
  expect([await mentions(url, bob.id), await mentions(url, bob.name)]).toEqual([{}, {}]);
});

it("a long past in parties is deleted one run at a time", async () => {
  const { url, store, people, recordOf } = await openParty(2);
  const [ann, bob] = people;
  const { snapshot, members } = await recordOf(ann);
  await store.commit(
    range(120).flatMap((number) => [
      { op: "startRun", id: `${number}`, snapshot, guildId: null, at: 0 },
      ...members.map((member) => ({ op: "saveMembership", membership: { ...member, runId: `${number}`, slot: null } })),
    ]),
  );
  const spy = vi.spyOn(PrismaStore.prototype, "commit");
  onTestFinished(() => spy.mockRestore());
  await deleteData(bob);
  expect(Math.max(...spy.mock.calls.map(([writes]) => writes.length))).toBeLessThan(6);
  expect([await mentions(url, bob.id), await mentions(url, bob.name)]).toEqual([{}, {}]);
  expect((await mentions(url, ann.name)).Run).toBe(121);
});
