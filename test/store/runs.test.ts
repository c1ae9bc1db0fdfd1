import { describe, expect, test } from "vitest";
import { Conflict, NEW_PLAYER, type Write } from "../../src/game/store.js";
import {
  character,
  databaseAt,
  dump,
  endRun,
  invitation,
  join,
  membership,
  NOW,
  offer,
  player,
  playing,
  range,
  startRun,
  storeWith,
  turn,
  wholeLife,
  wins,
} from "./fixtures.js";

describe("runs", () => {
  test("a new run starts at 0, with its members by seat", async () => {
    const { store } = await storeWith(
      player("ann"),
      player("bob"),
      startRun("run"),
      join("run", "ann", { seat: 1 }),
      join("run", "bob"),
    );
    const member = (id: string, seat: number) => ({
      ...membership("run", id, { seat }),
      player: { ...NEW_PLAYER, id, achievements: [] },
    });
    expect(await store.run("run")).toEqual({
      id: "run",
      status: "live",
      revision: 0,
      version: 0,
      snapshot: "opening",
      requests: [],
      guildId: "guild",
      members: [member("bob", 0), member("ann", 1)],
    });
    expect(await store.run("other")).toBeNull();
    expect(await store.history("other")).toBeNull();
  });

  test("a person has one live run in each slot, until they leave it", async () => {
    const { store } = await storeWith(...playing("ann", "first"), startRun("second"), startRun("daily"));
    await expect(store.commit([join("second", "ann")])).rejects.toThrow(Conflict);
    await store.commit([join("daily", "ann", { slot: "daily" })]);
    await store.commit([join("first", "ann", { slot: null }), join("second", "ann")]);
    expect((await store.run("first"))?.members).toMatchObject([{ playerId: "ann", slot: null }]);
  });

  test("ending a run frees its slots, drops its invitations and shuts it", async () => {
    const { store } = await storeWith(...playing("ann", "run"), {
      op: "saveInvitation",
      invitation: invitation("i", "run", "bob"),
    });
    await store.commit([{ op: "endRun", id: "run", status: "unreadable", at: NOW }]);
    expect(await store.run("run")).toMatchObject({
      status: "unreadable",
      version: 1,
      snapshot: "opening",
      members: [{ slot: null }],
    });
    expect(await store.invitation("i")).toBeNull();
    await expect(store.commit([turn("run", 1)])).rejects.toThrow(Conflict);
    await expect(store.commit([join("run", "ann")])).rejects.toThrow(Conflict);
  });

  test("a rewrite replaces the stored text, if the version is the one read", async () => {
    const { store } = await storeWith(startRun("run"), turn("run", 0), turn("run", 1));
    const turns = [
      { revision: 1, command: "command 1", at: NOW + 1 },
      { revision: 2, command: "blank", at: NOW + 1 },
    ];
    const rewrite = (version: number): Write => ({
      op: "rewriteRun",
      id: "run",
      version,
      snapshot: "s",
      opening: "o",
      turns,
    });
    await expect(store.commit([rewrite(1)])).rejects.toThrow(Conflict);
    await store.commit([rewrite(2)]);
    expect(await store.run("run")).toMatchObject({ snapshot: "s", revision: 2, version: 3 });
    expect(await store.history("run")).toEqual({ opening: "o", turns });
  });

  test("results are replaced by run and player, and listed newest first", async () => {
    const result = (runId: string, endedAt: number) => ({ runId, playerId: "ann", summary: `at ${endedAt}`, endedAt });
    const results = [result("a", NOW + 1), result("b", NOW + 2), result("c", NOW), result("a", NOW + 3)];
    const { store } = await storeWith(player("ann"), ...["a", "b", "c"].map(startRun));
    await store.commit(results.map((result) => ({ op: "saveResult", result })));
    expect(await store.results("ann", 2)).toEqual([results[3], results[1]]);
  });

  test("invitations are replaced by run and guest, found by either, and used once", async () => {
    const [replaced, toBob, toCy, elsewhere] = [
      invitation("0", "a", "bob"),
      { ...invitation("1", "a", "bob", NOW + 1), kind: "request" as const },
      invitation("2", "b", "cy", NOW + 2),
      invitation("3", "a", "di"),
    ];
    const { store } = await storeWith(startRun("a"), startRun("b"));
    await store.commit([replaced, toBob, toCy, elsewhere].map((invitation) => ({ op: "saveInvitation", invitation })));
    expect(await store.invitation("0")).toBeNull();
    expect(await store.invitation("1")).toEqual(toBob);
    expect(await store.invitations("bob", null)).toEqual([toBob]);
    expect(await store.invitations("bob", "b")).toEqual([toBob, toCy]);
    await store.commit([{ op: "deleteInvitation", id: "1" }]);
    await expect(store.commit([{ op: "deleteInvitation", id: "1" }])).rejects.toThrow(Conflict);
  });
});

describe("turns", () => {
  test("a turn replaces the snapshot and extends the log", async () => {
    const { store } = await storeWith(startRun("run"));
    await store.commit([turn("run", 0)]);
    await store.commit([turn("run", 1)]);
    expect(await store.run("run")).toMatchObject({
      revision: 2,
      version: 2,
      snapshot: "after 2",
      requests: ["request 2"],
    });
    expect(await store.history("run")).toEqual({
      opening: "opening",
      turns: [1, 2].map((revision) => ({ revision, command: `command ${revision}`, at: NOW + 1 })),
    });
  });

  test("in a crowd, each caller gets their own outcome", async () => {
    const ids = range(250).map((index) => `run-${index}`);
    const { store } = await storeWith(...ids.map(startRun), endRun("run-1"));
    const losers = new Map([
      [0, turn("run-0", 5)],
      [1, turn("run-1", 1)],
      [2, turn("missing", 0)],
      [3, turn("run-3", 0, { revision: 0 })],
    ]);
    const outcomes = await Promise.all(
      ids.map((id, index) => wins(store, [losers.get(index) ?? turn(id, 0, { snapshot: id })])),
    );
    expect(outcomes).toEqual(ids.map((_, index) => !losers.has(index)));
    for (const [index, id] of ids.entries()) {
      expect((await store.run(id))?.snapshot).toBe(losers.has(index) ? "opening" : id);
      expect((await store.history(id))?.turns).toHaveLength(losers.has(index) ? 0 : 1);
    }
  });

  test("in a crowd, only the turns that are taken end their runs", async () => {
    const ids = ["going-on", "ending", "stale"];
    const { store } = await storeWith(...ids.map(startRun));
    const commits = [[turn("going-on", 0)], [turn("ending", 0), endRun("ending")], [turn("stale", 3), endRun("stale")]];
    expect(await Promise.all(commits.map((writes) => wins(store, writes)))).toEqual([true, true, false]);
    expect(await Promise.all(ids.map(async (id) => (await store.run(id)).status))).toEqual(["live", "over", "live"]);
  });

  test("a turn that the database rejects fails alone", async () => {
    const { store } = await storeWith(startRun("good"), startRun("bad"));
    const [good, bad] = await Promise.allSettled([
      store.commit([turn("good", 0)]),
      store.commit([turn("bad", 0, { at: Number.NaN })]),
    ]);
    expect([good.status, bad.status]).toEqual(["fulfilled", "rejected"]);
    expect(await store.run("bad")).toMatchObject({ revision: 0, snapshot: "opening" });
    expect(await store.run("good")).toMatchObject({ revision: 1 });
  });

  test("a commit's own side effects don't make its turn stale, in either order", async () => {
    const { store } = await storeWith(...playing("ann", "run"));
    await store.commit([player("ann"), turn("run", 0)]);
    await expect(store.commit([player("ann"), turn("run", 1)])).rejects.toThrow(Conflict);
    await store.commit([turn("run", 2, { revision: 2 }), player("ann"), endRun("run")]);
    expect(await store.run("run")).toMatchObject({ status: "over", revision: 2, version: 5 });
  });
});

test("a commit whose last write fails changes no table", async () => {
  const { store, url } = await storeWith(...wholeLife("ann", "run"));
  const before = await dump(url);
  const writes: Write[] = [
    turn("run", 1),
    ...wholeLife("bob", "other"),
    { op: "eraseMember", runId: "run", playerId: "ann", version: 2 },
    { op: "erasePlayer", id: "ann" },
    { op: "deleteInvitation", id: "gone" },
  ];
  await expect(store.commit(writes)).rejects.toThrow("the invitation is gone");
  expect(await dump(url)).toEqual(before);
});

test.each([2 ** 31 - 1, Number.MAX_SAFE_INTEGER - 1])("counters at %d go one higher", async (limit) => {
  const { store, url } = await storeWith(...playing("ann", "run"), {
    op: "addCharacter",
    character: character("hero", "ann"),
  });
  await (await databaseAt(url)).query((client) => client.run.updateMany({ data: { version: limit, revision: limit } }));
  const next = limit + 1;
  await store.commit([turn("run", limit, { at: next })]);
  expect(await store.run("run")).toMatchObject({ revision: next, version: next });
  expect((await store.history("run"))?.turns).toMatchObject([{ revision: next, at: next }]);

  const counters = { tier: next, streak: next, bestStreak: next };
  await store.commit([
    endRun("run"),
    { op: "savePlayer", id: "ann", changes: counters },
    { op: "rewardCharacter", id: "hero", changes: { level: next } },
    offer("ann", limit),
    offer("ann", next),
  ]);
  expect(await store.profile("ann")).toMatchObject({ ...counters, characters: [{ level: next }] });
  expect(await store.standing("guild", "depth", "ann")).toMatchObject({ points: next });
});
