import { describe, expect, it, onTestFinished, vi } from "vitest";
import { DUNGEON_LIMITS } from "../../../src/content/reader/limits.js";
import { range } from "../../store/fixtures.js";
import { HOME_GUILD, OTHER_GUILD } from "../../support/discord/ids.js";
import { openTable, quickStart } from "../table.js";
import { EASY, playOn } from "./autopilot.js";
import { expectRefusal, fightIn, join } from "./company.js";

const FIRST = "s m f # #\n# # # # #\n# # # # #\n# # # # #\n# # # # #";
const SECOND = "# # # # #\n# # # # #\n# # # # f\n# # # # m\n# # # n s";
const CELLAR = `Dungeon: The Cellar\n\n${FIRST}\n\n${SECOND}\n\nTax Collector,3,m\n`;

async function openServer() {
  const table = await openTable({ content: EASY });
  const mod = table.discord.person("Mod", { manager: true });
  const upload = (content, name?: string, file = {}) =>
    mod.slash("dungeon upload", { file: { name: "map.txt", content, ...file }, ...(name && { name }) });
  const stored = async () => (await table.store.dungeons(HOME_GUILD)).map(({ name }) => name);
  return { ...table, table, mod, upload, stored, ann: table.discord.person("Annika") };
}

describe("uploading", () => {
  it("a file previews it as read, and lists it for everyone", async () => {
    const { ann, upload } = await openServer();
    const fromSpreadsheet = CELLAR.replace(/(?<=^|[smfn#]) (?=[smfn#]\b|#)/gm, ";").replaceAll("\n", "\r\n");
    const preview = await upload(Buffer.from(`\ufeff${fromSpreadsheet}`, "utf16le"));
    expect(preview.isPrivate).toBe(true);
    for (const part of ["The Cellar", "s m f # #", "# # # n s", "Tax Collector"]) expect(preview.text).toContain(part);
    expect((await ann.slash("dungeon list")).text).toContain("The Cellar");
    expect(await ann.suggest("dungeon play", "name", "cel")).toMatchObject([{ value: "The Cellar" }]);
  });

  it("loses nothing: refused text comes back, as do a replaced file and a long list of problems", async () => {
    const { mod, upload } = await openServer();
    const refused = await mod.submit({ text: "s n n n x" }, await mod.slash("dungeon upload"));
    expect([refused.isPrivate, refused.labels]).toEqual([true, ["Try again"]]);
    expect(refused.text).toContain("```\ns n n n x\n```");
    await upload(FIRST, "Twice");
    await upload(SECOND, "Twice");
    expect(String((await mod.press("Replace it")).files.get("replaced.txt"))).toContain(FIRST);
    const junk = await upload("s x x x x\nx x x x x\nx x x x x\nx x x x x\nx x x x f");
    expect(String(junk.files.get("problems.txt")).trim().split("\n")).toHaveLength(23);
  });

  it("takes pasted text, and names a dungeon as told, else by its title, else by its file", async () => {
    const { mod, upload, stored } = await openServer();
    await mod.slash("dungeon upload", { name: "Typed" });
    expect((await mod.submit({ text: `\`\`\`\n${CELLAR}\`\`\`` })).text).toContain("s m f # #");
    await mod.press(/^Paste/, await mod.slash("dungeon list"));
    await mod.submit({ text: CELLAR });
    await upload(FIRST);
    expect(await stored()).toEqual(["map", "The Cellar", "Typed"]);
  });

  it("one nameless dungeon never replaces another", async () => {
    const { mod, stored } = await openServer();
    for (const text of [FIRST, SECOND, SECOND]) await mod.submit({ text }, await mod.slash("dungeon upload"));
    expect(await stored()).toHaveLength(2);
  });

  it("what was downloaded gives the same dungeon", async () => {
    const { ann, mod, upload, store } = await openServer();
    await upload(CELLAR, "Bob's “best”, yet");
    const [[name, content]] = (await ann.slash("dungeon download", { name: "bob" })).files;
    await mod.in(OTHER_GUILD, { manager: true }).slash("dungeon upload", { file: { name, content } });
    const first = async (guild) => store.dungeon(guild, (await store.dungeons(guild))[0].id);
    const [original, copy] = [await first(HOME_GUILD), await first(OTHER_GUILD)];
    expect([copy.name, copy.source]).toEqual(["Bob's “best”, yet", original.source]);
  });

  it("lists every problem at once, by line, and stores nothing", async () => {
    const { table, upload } = await openServer();
    const faulty = "s n n n n\nn n n n\nn n q n n\nn n n n n\nn n n n f\n\nRat,0\n";
    await expectRefusal(table, () => upload(faulty), /line 2.*line 3.*column.*line 7/is);
    await expectRefusal(table, () => upload(Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")), /text/);
    await expectRefusal(table, () => upload("Rat,1"), /no floor/);
    await expectRefusal(table, () => upload("s q f n\n".repeat(500)), /problems/);
    await expectRefusal(table, () => upload(FIRST, "x".repeat(DUNGEON_LIMITS.nameLength + 1)), /name/);
  });

  it("refuses a large file before downloading it, and while reading one that claimed to be small", async () => {
    const { table, upload, stored } = await openServer();
    const { bytes } = DUNGEON_LIMITS;
    // A download of the missing file would have failed instead.
    await expectRefusal(table, () => upload(FIRST, "Big", { size: bytes + 1, trouble: "missing" }), /64 KB/);
    await expectRefusal(table, () => upload("\n".repeat(4096), "Liar", { size: 10, trouble: "endless" }), /64 KB/);
    await upload(FIRST.padEnd(bytes, "\n"), "Just");
    expect(await stored()).toEqual(["Just"]);
  });

  it("answers a download that fails or stalls, and serves others meanwhile", async () => {
    const { table, ann, upload, stored } = await openServer();
    await expectRefusal(table, () => upload(FIRST, "Lost", { trouble: "missing" }), /couldn't be downloaded/);
    // The test says when the download's time is up.
    const deadline = new AbortController();
    const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(deadline.signal);
    onTestFinished(() => timeout.mockRestore());
    const stalled = upload(FIRST, "Slow", { trouble: "stall" });
    expect((await quickStart(ann)).cells).toHaveLength(25);
    deadline.abort();
    expect([(await stalled).text, await stored()]).toEqual([expect.stringContaining("stalled"), []]);
  });

  it("stops at 25 dungeons even in a race, and the largest still fit every screen", async () => {
    const { table, mod, upload, stored } = await openServer();
    const { perServer, nameLength, enemyNameLength, floors, enemies } = DUNGEON_LIMITS;
    const nameFor = (index: number) => `N${index}`.padEnd(nameLength, "_");
    for (const index of range(perServer - 1)) await upload(FIRST, nameFor(index));
    await Promise.all([97, 98, 99].map((index) => upload(FIRST, nameFor(index))));
    expect(await stored()).toHaveLength(perServer);
    await expectRefusal(table, () => upload(FIRST, "One more"), /25/);

    const bestiary = range(enemies).map((index) => `${`E${index}`.padEnd(enemyNameLength, "_")},999,magical`);
    const largest = [...range(floors).map(() => `${SECOND}\n`), ...bestiary].join("\n");
    expect((await upload(largest, nameFor(0))).text).toContain(`Floor ${floors}`);
    expect((await mod.slash("dungeon list")).labels).toEqual(expect.arrayContaining(await stored()));
    expect((await mod.slash("leaderboard")).labels).toEqual(expect.arrayContaining(await stored()));
  });
});

it("names from a file stay text wherever they are shown", async () => {
  const { table, ann, mod, upload } = await openServer();
  const [name, enemy] = [`@everyone <@${mod.id}> \`\`\``, "[x](https://example.com) **"];
  const screens = [await upload(`${FIRST}\n\n"${enemy}",3`, name), await ann.slash("dungeon list")];
  const board = await ann.slash("dungeon play", { name });
  await playOn(table, [ann], board, { watch: (_, screen) => screens.push(screen) });
  screens.push(await ann.slash("leaderboard", { board: name }), await ann.slash("dungeon download", { name }));
  screens.push(await mod.slash("dungeon remove", { name }), await mod.press(/^Remove/));

  const unescaped = screens.map(({ text }) => text.replace(/\\(.)/g, "$1"));
  expect(unescaped.filter((text) => text.includes(name)).length).toBeGreaterThan(6);
  expect(unescaped.filter((text) => text.includes(enemy)).length).toBeGreaterThan(1);
  for (const { text, pings } of screens) {
    expect(text.replace(/\\./g, "").replace(`<@${ann.id}>`, "")).not.toMatch(/@everyone|<@|\[x\]|https:/);
    expect(pings).toEqual([]);
  }
});

describe("playing", () => {
  it("goes as drawn to the finish, ranks on the dungeon's own board, and leaves nothing lasting", async () => {
    const { table, ann, upload, store } = await openServer();
    await upload(CELLAR);
    const [floors, enemies] = [new Set(), new Set()];
    const watch = (run) => {
      floors.add(run.floor.rooms.map(({ kind }) => kind).join(""));
      if (run.floor.rooms.some(({ kind, fight }) => kind === "m" && fight))
        for (const { name, kind } of fightIn(run).enemies) enemies.add(`${name} ${kind}`);
    };
    const board = await ann.slash("dungeon play", { name: "the cellar" });
    const { characters } = await store.profile(ann.id);
    const ending = await playOn(table, [ann], board, { watch });

    expect([ending.isPrivate, ending.text]).toEqual([false, expect.stringMatching(/cleared/i)]);
    expect([...floors]).toEqual([FIRST, SECOND].map((drawing) => drawing.replace(/\s/g, "")));
    expect([...enemies]).toEqual(["Tax Collector magical"]);
    expect(await store.profile(ann.id)).toMatchObject({ characters, achievements: [], tier: 1 });
    expect((await ann.slash("leaderboard", { board: "cellar" })).text).toMatch(/Annika.*cleared/);
    expect((await ann.slash("leaderboard")).text).not.toContain("Annika");
  });

  it("in co-op ranks everyone, and Play again is the same dungeon", async () => {
    const { table, ann, mod, upload, runOf } = await openServer();
    await upload(CELLAR);
    await ann.slash("dungeon play", { name: "cellar" });
    const ending = await playOn(table, [ann, mod], await join(ann, mod));
    const { text } = await ann.slash("leaderboard", { board: "cellar" });
    for (const { name } of [ann, mod]) expect(text).toMatch(new RegExp(`${name}.*cleared`));
    await mod.press(/again/, ending);
    expect((await runOf(mod)).mode.kind).toBe("custom");
  });

  it("survives the dungeon's replacement and removal, which take its leaderboard", async () => {
    const { table, ann, mod, upload, stored } = await openServer();
    const preview = await upload(CELLAR);
    await playOn(table, [mod], await mod.press("Play", preview));
    const board = await ann.slash("dungeon play", { name: "cellar" });
    const ranked = async () => (await mod.slash("leaderboard", { board: "cellar" })).text.includes("Mod the");
    await upload(CELLAR);
    expect(await ranked()).toBe(true);
    expect((await mod.press("Replace it", await upload(FIRST, "THE CELLAR"))).text).toMatch(/replaced/i);
    expect([await ranked(), await stored()]).toEqual([false, ["THE CELLAR"]]);
    await expectRefusal(table, () => mod.press("Play", preview), /replaced or removed/);

    const halfway = await playOn(table, [ann], board, { until: ({ depth }) => depth === 2 });
    await mod.press(/^Remove/, await mod.slash("dungeon remove", { name: "cellar" }));
    expect(await stored()).toEqual([]);
    const ending = await playOn(table, [ann], halfway);
    expect(ending.text).toMatch(/cleared/i);
    expect((await ann.press("Replay", ending)).cells).toHaveLength(25);
  });

  it("doesn't displace an adventure under way", async () => {
    const { table, ann, upload } = await openServer();
    await upload(CELLAR);
    await quickStart(ann);
    await expectRefusal(table, () => ann.slash("dungeon play", { name: "cellar" }), /already in a run/);
  });
});

it("changes need Manage Server at the moment that they are made", async () => {
  const { table, ann, mod, upload } = await openServer();
  await upload(CELLAR);
  const [form, confirmation] = [await mod.slash("dungeon upload"), await mod.slash("dungeon remove", { name: "cel" })];
  mod.manager = false;
  const attempts = [
    () => upload(FIRST),
    () => ann.slash("dungeon upload"),
    () => ann.slash("dungeon remove", { name: "cellar" }),
    () => mod.submit({ text: FIRST }, form),
    () => mod.press(/^Remove/, confirmation),
  ];
  for (const attempt of attempts) await expectRefusal(table, attempt, /Manage Server/);
});

it("another server can't see, play or remove a dungeon", async () => {
  const { table, mod, upload } = await openServer();
  const preview = await upload(CELLAR);
  const abroad = mod.in(OTHER_GUILD, { manager: true });
  expect((await abroad.slash("dungeon list")).text).not.toContain("Cellar");
  expect(await abroad.suggest("dungeon play", "name")).toEqual([]);
  await expectRefusal(table, () => abroad.slash("dungeon play", { name: "The Cellar" }), /no dungeons/);
  for (const label of ["Play", "Download", "Remove"])
    await expectRefusal(table, () => abroad.press(label, preview), /removed/);
});
