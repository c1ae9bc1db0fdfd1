import { expect, test } from "vitest";
import { readSchema } from "../../prisma/dialects.mjs";
import { Conflict, EXPORTED_ROWS, type PersonalData, type Write } from "../../src/game/store.js";
import {
  challenge,
  databaseAt,
  dump,
  endRun,
  erase,
  join,
  NOW,
  player,
  playing,
  range,
  storeWith,
  wholeLife,
} from "./fixtures.js";

/** Each table with rows about a person, and where `personalData` gives them. */
const PERSONAL: Record<string, keyof PersonalData> = {
  Player: "player",
  Character: "characters",
  Draft: "draft",
  Achievement: "achievements",
  Membership: "memberships",
  Result: "results",
  Standing: "standings",
  Invitation: "invitations",
  Submission: "submissions",
  Challenge: "challenges",
  Champion: "crowns",
  Sanction: "sanctions",
};

/** Each other table, and why it is not personal. */
const IMPERSONAL: Record<string, string> = {
  Run: "names seats, never people",
  Opening: "names seats, never people",
  Turn: "names seats, never people",
  DailyTry: "holds a hash, for a few days",
  Allowance: "holds a hash, for some minutes",
  Siege: "belongs to a server, and names no one",
  Guild: "belongs to a server",
  Dungeon: "belongs to a server, and its uploader is not recorded",
  Secret: "belongs to the installation",
};

const ANN = "100000000000000001";
const BAN: Write = { op: "saveSanction", guildId: "guild", playerId: ANN, changes: { banned: true } };
const DUEL: Write = { op: "addChallenge", challenge: challenge("duel", "bob", { guestId: ANN }), at: NOW };
const models = [...readSchema().matchAll(/^model (\w+) \{([^}]*)\}/gm)].map(([, name = "", body = ""]) => ({
  name,
  body,
}));

test("every model is classed as personal or not", () => {
  expect([...Object.keys(PERSONAL), ...Object.keys(IMPERSONAL)].sort()).toEqual(models.map(({ name }) => name).sort());
});

test("no impersonal model refers to a person, or to anything but a run or a server's own", () => {
  for (const { name, body } of models.filter(({ name }) => name in IMPERSONAL)) {
    expect(body, name).not.toMatch(/^\s*(?!runId|guildId|\w+(Channel|Role)Id)\w+(Id|By)\s|\sPlayer\b/m);
  }
});

test("the export holds every row and column of every personal table, and nobody else's", async () => {
  const { store, url } = await storeWith(...wholeLife(ANN, "run"), ...wholeLife("bob", "other"), BAN, DUEL);
  const data = await store.personalData(ANN);
  for (const [table, rows] of Object.entries(await dump(url))) {
    const theirs = rows.filter((row) => Object.values(row).some((value) => String(value).includes(ANN)));
    const part = PERSONAL[table];
    expect(theirs.length > 0, `${table} has rows about the person`).toBe(part !== undefined);
    if (!part) continue;
    const exported = [data[part] ?? []].flat();
    expect(exported, table).toHaveLength(theirs.length);
    const columns = Object.keys(theirs[0] ?? {}).filter((column) => column !== "playerId");
    expect(Object.keys(exported[0] ?? {}), table).toEqual(expect.arrayContaining(columns));
  }
  expect(JSON.stringify(data)).not.toContain("bob");
});

test("erasing a person leaves no row with their id, and takes none of anyone else's", async () => {
  const { store, url } = await storeWith(...wholeLife(ANN, "run"), ...wholeLife("bob", "other"));
  const bob = await store.personalData("bob");
  await store.commit([DUEL]);
  await erase(store, ANN);
  const values = Object.values(await dump(url))
    .flat()
    .flatMap(Object.values);
  expect(values.join()).not.toContain(ANN);
  expect(await store.personalData(ANN)).toEqual(await store.personalData("stranger"));
  expect(await store.personalData("bob")).toEqual(bob);
});

test("a ban outlasts erasure, and a challenge its host", async () => {
  const { store } = await storeWith(...wholeLife(ANN, "run"), BAN);
  await erase(store, ANN);
  expect(await store.sanctions("guild")).toEqual([{ guildId: "guild", playerId: ANN, banned: true, masked: false }]);
  expect(await store.challenge("guild", "challenge-of-run")).toMatchObject({ hostId: null });
});

test("erasing deletes the runs that nobody else was ever in, and raises the version of the rest", async () => {
  const { store } = await storeWith(
    player("bob"),
    ...[...playing(ANN, "solo"), endRun("solo")],
    ...[...playing(ANN, "finished"), join("finished", "bob"), endRun("finished")],
    ...[...playing(ANN, "left"), join("left", "bob", { slot: null })],
  );
  await erase(store, ANN);
  expect(await store.history("solo")).toBeNull();
  expect(await store.run("finished")).toMatchObject({ version: 2, members: [{ playerId: "bob" }] });
  expect(await store.run("left")).toMatchObject({ version: 1, members: [{ playerId: "bob" }] });
});

test("a person can't be erased while any run still has them, nor from a run that has moved on", async () => {
  const { store } = await storeWith(...playing(ANN, "run"), endRun("run"));
  await expect(store.commit([{ op: "erasePlayer", id: ANN }])).rejects.toThrow(Conflict);
  await expect(store.commit([{ op: "eraseMember", runId: "run", playerId: ANN, version: 0 }])).rejects.toThrow(
    Conflict,
  );
  expect((await store.personalData(ANN)).memberships).toHaveLength(1);
});

test("an export is whole up to its limit, and past that has the latest results and says so", async () => {
  const { store, url } = await storeWith(player(ANN));
  const database = await databaseAt(url);
  const finish = (numbers: number[]) =>
    database.transaction(async (client) => {
      const run = { status: "over", revision: 0, version: 0, startedAt: 0, log: "kept", requests: "[]", snapshot: "" };
      await client.run.createMany({ data: numbers.map((number) => ({ ...run, id: `${number}` })) });
      const data = numbers.map((endedAt) => ({ runId: `${endedAt}`, playerId: ANN, summary: "", endedAt }));
      await client.result.createMany({ data });
    });
  const exported = async () => {
    const { results, complete } = await store.personalData(ANN);
    return [results.length, results[0].endedAt, complete];
  };
  await finish(range(EXPORTED_ROWS));
  expect(await exported()).toEqual([EXPORTED_ROWS, EXPORTED_ROWS - 1, true]);
  await finish([EXPORTED_ROWS]);
  expect(await exported()).toEqual([EXPORTED_ROWS, EXPORTED_ROWS, false]);
});
