import { expect, test } from "vitest";
import type { Write } from "../../src/game/store.js";
import { DRAFT_RETENTION_MS, LOG_RETENTION_MS, PRUNE_BATCH_ROWS } from "../../src/store/prune.js";
import {
  databaseAt,
  draft,
  dump,
  endRun,
  invitation,
  NOW,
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
    { op: "takeDailyTry", day: "2030-06-14", hash: "abc" },
    { op: "takeDailyTry", day: "2030-06-15", hash: "abc" },
  );
  expect(await store.prune(NOW)).toEqual({ turns: 1, drafts: 1, invitations: 1, dailyTries: 1 });
  expect(await store.history("old")).toEqual({ opening: "opening", turns: null });
  expect(await dump(url)).toMatchObject({
    Turn: [{ runId: "live" }, { runId: "recent" }],
    Draft: [{ stamp: "recent" }],
    Invitation: [{ id: "open" }],
    DailyTry: [{ day: "2030-06-15" }],
  });
  expect(await store.prune(NOW)).toEqual({ turns: 0, drafts: 0, invitations: 0, dailyTries: 0 });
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
