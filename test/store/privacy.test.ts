import { expect, test } from "vitest";
import { readSchema } from "../../prisma/dialects.mjs";
import type { PersonalData } from "../../src/game/store.js";
import { dump, endRun, join, player, playing, storeWith, wholeLife } from "./fixtures.js";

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
};

/** Each other table, and why it is not personal. */
const IMPERSONAL: Record<string, string> = {
  Run: "names seats, never people",
  Opening: "names seats, never people",
  Turn: "names seats, never people",
  DailyTry: "holds a hash, for one day",
  Guild: "belongs to a server",
  Dungeon: "belongs to a server, and its uploader is not recorded",
  Secret: "belongs to the installation",
};

const ANN = "100000000000000001";
const models = [...readSchema().matchAll(/^model (\w+) \{([^}]*)\}/gm)].map(([, name = "", body = ""]) => ({
  name,
  body,
}));

test("every model is classed as personal or not", () => {
  expect([...Object.keys(PERSONAL), ...Object.keys(IMPERSONAL)].sort()).toEqual(models.map(({ name }) => name).sort());
});

test("no impersonal model refers to a person, or to anything but a run or a server", () => {
  for (const { name, body } of models.filter(({ name }) => name in IMPERSONAL)) {
    expect(body, name).not.toMatch(/^\s*(?!runId|guildId)\w+(Id|By)\s|\sPlayer\b/m);
  }
});

test("the export holds every row and column of every personal table, and nobody else's", async () => {
  const { store, url } = await storeWith(...wholeLife(ANN, "run"), ...wholeLife("bob", "other"));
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
  await store.commit([{ op: "erasePlayer", id: ANN }]);
  const values = Object.values(await dump(url))
    .flat()
    .flatMap(Object.values);
  expect(values.join()).not.toContain(ANN);
  expect(await store.personalData(ANN)).toEqual(await store.personalData("stranger"));
  expect(await store.personalData("bob")).toEqual(bob);
});

test("erasing deletes the runs that nobody else was ever in, and raises the version of the rest", async () => {
  const { store } = await storeWith(
    player("bob"),
    ...[...playing(ANN, "solo"), endRun("solo")],
    ...[...playing(ANN, "finished"), join("finished", "bob"), endRun("finished")],
    ...[...playing(ANN, "left"), join("left", "bob", { slot: null })],
  );
  await store.commit([{ op: "erasePlayer", id: ANN }]);
  expect(await store.history("solo")).toBeNull();
  expect(await store.run("finished")).toMatchObject({ version: 2, members: [{ playerId: "bob" }] });
  expect(await store.run("left")).toMatchObject({ version: 1, members: [{ playerId: "bob" }] });
});
