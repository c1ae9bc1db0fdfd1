import { expect, test } from "vitest";
import type { Write } from "../../src/game/store.js";
import {
  ABANDONED_LOG_RETENTION_MS,
  DRAFT_RETENTION_MS,
  LOG_RETENTION_MS,
  PRUNE_BATCH_ROWS,
  SERVER_GRACE_MS,
  SERVER_IDLE_MS,
  SNAPSHOT_RETENTION_MS,
} from "../../src/store/prune.js";
import {
  databaseAt,
  draft,
  dump,
  dungeon,
  endRun,
  invitation,
  NOW,
  offer,
  player,
  range,
  startRun,
  storeAt,
  storeWith,
  turn,
} from "./fixtures.js";

const played = (id: string): Write[] => [startRun(id), turn(id, 0)];

test("prune takes what is past its time, and nothing on the near side of it", async () => {
  const { store, url } = await storeWith(
    ...["old", "recent", "live"].flatMap(played),
    endRun("old", NOW - LOG_RETENTION_MS - 1),
    endRun("recent", NOW - LOG_RETENTION_MS),
    player("ann"),
    player("bob"),
    { op: "saveDraft", draft: draft("ann", "old", NOW - DRAFT_RETENTION_MS - 1), replaces: null },
    { op: "saveDraft", draft: draft("bob", "recent", NOW - DRAFT_RETENTION_MS), replaces: null },
    { op: "saveInvitation", invitation: invitation("expired", "live", "ann", NOW) },
    { op: "saveInvitation", invitation: invitation("open", "live", "bob", NOW + 1) },
    { op: "takeDailyTry", day: "2030-06-13", hash: "abc" },
    { op: "takeDailyTry", day: "2030-06-14", hash: "abc" },
  );
  expect(await store.prune(NOW)).toMatchObject({
    turns: 1,
    snapshots: 0,
    servers: 0,
    drafts: 1,
    invitations: 1,
    dailyTries: 1,
  });
  expect(await store.history("old")).toEqual({ opening: null, turns: null });
  expect(await dump(url)).toMatchObject({
    Turn: [{ runId: "live" }, { runId: "recent" }],
    Draft: [{ stamp: "recent" }],
    Invitation: [{ id: "open" }],
    DailyTry: [{ day: "2030-06-14" }],
  });
  expect(await store.prune(NOW)).toMatchObject({
    turns: 0,
    snapshots: 0,
    servers: 0,
    drafts: 0,
    invitations: 0,
    dailyTries: 0,
  });
});

test("closing cuts a long prune short, and the next one finishes it", async () => {
  const { store, url } = await storeWith(startRun("old"), endRun("old", 0));
  const database = await databaseAt(url);
  const data = range(PRUNE_BATCH_ROWS * 2 + 1).map((revision) => ({ runId: "old", revision, command: "", at: 0 }));
  await database.query((client) => client.turn.createMany({ data }));

  const pruning = store.prune(NOW);
  await store.close();
  expect((await pruning).turns).toBeLessThan(data.length);

  const next = await storeAt(url);
  expect((await next.history("old"))?.turns).toBeNull();
  expect((await pruning).turns + (await next.prune(NOW)).turns).toBe(data.length);
  expect((await dump(url)).Turn).toEqual([]);
});

test("an abandoned run loses its log and opening, plays on, and logs no more", async () => {
  const { store, url } = await storeWith(...played("abandoned"), ...played("slow"), turn("slow", 1, { at: NOW + 2 }));
  await store.prune(NOW + 2 + ABANDONED_LOG_RETENTION_MS);
  await store.commit([turn("abandoned", 1)]);
  expect(await dump(url)).toMatchObject({ Turn: [{ runId: "slow" }, { runId: "slow" }], Opening: [{ runId: "slow" }] });
  await store.prune(NOW + 100 * SNAPSHOT_RETENTION_MS);
  expect(await store.run("abandoned")).toMatchObject({ status: "live", snapshot: "after 2" });
});

test("a run that ended long ago loses its snapshot and server, and keeps its standing", async () => {
  const { store } = await storeWith(player("ann"), ...played("run"), offer("ann", 5), endRun("run"));
  expect((await store.prune(NOW + SNAPSHOT_RETENTION_MS)).snapshots).toBe(0);
  expect((await store.prune(NOW + SNAPSHOT_RETENTION_MS + 1)).snapshots).toBe(1);
  expect(await store.run("run")).toMatchObject({ status: "cleared", snapshot: "", requests: [], guildId: null });
  expect(await store.standing("guild", "depth", "ann")).toMatchObject({ points: 5 });
});

test("a server that nobody uses goes with its dungeons and leaderboards, but never at one reading of the clock", async () => {
  const servers = ["guild", "looked-at", "unused", "only-ranked", "dm:ann"];
  const { store, url } = await storeWith(
    player("ann"),
    startRun("run"),
    ...servers.slice(0, 3).map((id): Write => ({ op: "addDungeon", dungeon: dungeon(id, 0, "Sump", id) })),
    ...servers.map((guildId) => offer("ann", 1, { id: guildId, guildId })),
  );
  await store.prune(NOW);
  const muchLater = NOW + 10 * SERVER_IDLE_MS;
  expect((await store.prune(muchLater)).servers).toBe(0);
  await store.commit([startRun("in-guild"), { op: "saveGuild", id: "looked-at", changes: {} }]);
  expect((await store.prune(muchLater + SERVER_GRACE_MS - 1)).servers).toBe(0);
  expect((await store.prune(muchLater + SERVER_GRACE_MS)).servers).toBe(2);
  const kept = [{ id: "guild" }, { id: "looked-at" }];
  expect(await dump(url)).toMatchObject({ Guild: kept, Dungeon: kept, Standing: [{ id: "dm:ann" }, ...kept] });
});
