import { expect, test } from "vitest";
import { OPEN_CHALLENGES, type Write } from "../../src/game/store.js";
import { CHALLENGE_RETENTION_MS, SUBMISSION_RETENTION_MS } from "../../src/store/prune.js";
import {
  challenge,
  dump,
  endRun,
  NOW,
  offer,
  player,
  playing,
  range,
  siege,
  standing,
  startRun,
  storeAt,
  storeWith,
  submission,
  turn,
  wins,
} from "./fixtures.js";

const WEEK = "2030-06-10";

test("discoveries from two runs at once both stay, and each is read once", async () => {
  const { store } = await storeWith(player("ann"), startRun("a"), startRun("b"));
  const discover = (...keys: string[]): Write => ({ op: "discover", playerId: "ann", keys });
  await Promise.all([
    store.commit([turn("a", 0), discover("x", "y")]),
    store.commit([turn("b", 0), discover("y", "z")]),
  ]);
  await store.commit([{ op: "savePlayer", id: "ann", changes: { tips: false } }]);
  expect((await store.profile("ann"))?.known).toEqual(["x", "y", "z"]);
});

test("challenges made at once in two processes keep to both limits", async () => {
  const hosts = range(10).map((host) => `host-${host}`);
  const { store, url } = await storeWith(...hosts.map(player));
  const stores = [store, await storeAt(url)];
  const add = (id: number, host: string) =>
    wins(stores[id % 2], [{ op: "addChallenge", challenge: challenge(`${id}`, host), at: NOW }]);
  await Promise.all(range(6).map((id) => add(100 + id, hosts[0])));
  expect(await store.openChallenges("guild", NOW)).toHaveLength(OPEN_CHALLENGES.host);
  await Promise.all(range(30).map((id) => add(id, hosts[id % 10])));
  expect(await store.openChallenges("guild", NOW)).toHaveLength(OPEN_CHALLENGES.server);
  expect(await store.openChallenges("guild", NOW + 1)).toEqual([]);
});

test("a gift is taken once, and a felled boss counts for all who struck it", async () => {
  const strike = (runId: string, damage: number, gift: string | null): Write => ({
    op: "strike",
    guildId: "guild",
    week: WEEK,
    runId,
    damage,
    gift,
    at: NOW,
  });
  const struck: Write = { op: "addToStanding", standing: standing("ann", 400, { board: `siege:${WEEK}` }) };
  const { store } = await storeWith(...playing("ann", "run"), { op: "openSiege", siege: siege() }, struck, struck);
  await store.commit([strike("first", 999, "limb"), strike("second", 0, null)]);
  const take: Write = { op: "takeGift", guildId: "guild", week: WEEK, gift: "limb" };
  expect([await wins(store, [take]), await wins(store, [take])]).toEqual([true, false]);
  expect(await store.bossesFelled("ann")).toEqual([]);
  await store.commit([strike("final", 1, null), strike("late", 5, null), { op: "openSiege", siege: siege() }]);
  expect(await store.siege("guild", "2030-06-24")).toEqual(
    siege({ damage: 1005, sorties: 4, fellAt: NOW, runId: "final" }),
  );
  expect(await store.bossesFelled("ann")).toEqual(["kraken"]);
  expect((await store.standing("guild", `siege:${WEEK}`, "ann"))?.points).toBe(800);
});

test("a submission is judged once, which frees its place and keeps it for its author", async () => {
  const add = (id: string, author: string): Write => ({ op: "addSubmission", submission: submission(id, author) });
  const judge: Write = { op: "judgeSubmission", guildId: "guild", id: "first", verdict: "declined" };
  const { store } = await storeWith(player("ann"), player("bob"), add("first", "ann"), judge, add("second", "bob"));
  expect(await wins(store, [judge])).toBe(false);
  expect(await store.submissions("guild")).toMatchObject([{ id: "second" }]);
  expect(await store.submissionBy("guild", "ann")).toMatchObject({ verdict: "declined", place: null });
});

test("a day is claimed once, and never an earlier one", async () => {
  const { store } = await storeWith({ op: "saveGuild", id: "guild", changes: {} });
  const claims = [];
  for (const day of ["2030-06-15", "2030-06-15", "2030-06-14", "2030-06-16"])
    claims.push(await wins(store, [{ op: "claimDay", guildId: "guild", day }]));
  expect(claims).toEqual([true, false, false, true]);
});

test("an allowance runs out, and refills with time", async () => {
  const { store } = await storeWith();
  const spent = [];
  for (const at of [0, 0, 0, 9, 10]) spent.push(await store.spend("key", NOW + at, 10, 20));
  expect(spent).toEqual([true, true, false, false, true]);
  expect(await store.prune(NOW + 31)).toMatchObject({ allowances: 1 });
});

test("a server's activity is its live runs and those that ended lately", async () => {
  const { store } = await storeWith(
    ...playing("ann", "live"),
    turn("live", 0),
    ...playing("bob", "old"),
    endRun("old", NOW + 5),
  );
  const live = { runId: "live", playerId: "ann", startedAt: NOW, playedAt: NOW + 1, summary: null };
  expect(await store.activity("guild", NOW + 6, 10)).toEqual([live]);
  expect(await store.activity("guild", NOW + 5, 10)).toHaveLength(2);
});

test("old submissions, challenges and lost sieges are pruned with their standings, and won sieges kept", async () => {
  const closed = (id: string, closesAt: number): Write[] => [
    { op: "addChallenge", challenge: challenge(id, "ann", { closesAt }), at: NOW },
    offer("ann", 1, { id, board: `challenge:${id}` }),
  ];
  const besieged = (id: string, week: string, fellAt: number | null): Write[] => [
    { op: "openSiege", siege: siege({ week, fellAt }) },
    offer("ann", 1, { id, board: `siege:${week}` }),
  ];
  const { store, url } = await storeWith(
    ...playing("ann", "run"),
    {
      op: "addSubmission",
      submission: { ...submission("old", "ann"), submittedAt: NOW - SUBMISSION_RETENTION_MS - 1 },
    },
    { op: "addSubmission", submission: submission("new", "ann", "other") },
    ...closed("old", NOW - CHALLENGE_RETENTION_MS - 1),
    ...closed("recent", NOW - CHALLENGE_RETENTION_MS),
    ...besieged("lost", "2030-01-07", null),
    ...besieged("won", "2030-01-14", 1),
    ...besieged("waging", WEEK, null),
  );
  expect(await store.prune(NOW)).toMatchObject({ submissions: 1, challenges: 1, sieges: 1 });
  expect((await dump(url)).Standing.map(({ id }) => id)).toEqual(["recent", "waging", "won"]);
  expect((await store.submissions("other")).map(({ id }) => id)).toEqual(["new"]);
});
