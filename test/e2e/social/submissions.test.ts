import { describe, expect, it } from "vitest";
import { MAX_SUBMISSIONS } from "../../../src/game/submissions.js";
import { range } from "../../store/fixtures.js";
import { HOME_GUILD, OTHER_GUILD } from "../../support/discord/ids.js";
import { openTable } from "../table.js";
import { EASY, playOn } from "./autopilot.js";
import { deleteData, expectRefusal, quit } from "./company.js";

const FLOOR = "s m f # #\n# # # # #\n# # # # #\n# # # # #\n# # # # #";
const crypt = (name = "Crypt 2", enemy = "Elvar,3") => `Dungeon: ${name}\n${FLOOR}\n${enemy}\n`;
const send = (person, how, content) => person.slash(`dungeon ${how}`, { file: { name: "map.txt", content } });

async function openServer() {
  const table = await openTable({ content: EASY });
  const names = async (what) => (await table.store[what](HOME_GUILD)).map(({ name }) => name);
  const [ann, bert] = ["Annika", "Bertram"].map((name) => table.discord.person(name));
  return { table, names, ann, bert, mod: table.discord.person("Mod", { manager: true }) };
}

describe("a submission", () => {
  it("is tried in private, ranks nowhere, and is everyone's once a manager approves it", async () => {
    const { table, names, ann, bert, mod } = await openServer();
    const sent = await send(ann, "submit", crypt());
    expect([sent.isPrivate, sent.labels]).toEqual([true, ["Try it privately", "Download", "Withdraw"]]);
    const board = await ann.press(/^Try/);
    expect([board.isPrivate, (await playOn(table, [ann], board)).isPrivate]).toEqual([true, true]);
    expect((await bert.slash("dungeon list")).text + (await bert.slash("dungeon submissions")).text).not.toContain(
      "Crypt",
    );

    await mod.slash("dungeon list");
    const queue = await mod.press("1 waiting");
    expect([queue.text, queue.pings]).toEqual([expect.stringContaining(`<@${ann.id}>`), []]);
    await mod.press("Crypt 2");
    expect((await mod.press("Approve")).text).toContain("Stored");
    expect([await names("dungeons"), await names("submissions")]).toEqual([["Crypt 2"], []]);
    expect((await ann.slash("dungeon list")).text).toContain("approved your **Crypt 2**");
    expect((await bert.slash("dungeon list")).text).not.toContain("approved");
    expect((await bert.slash("leaderboard", { board: "crypt" })).text).not.toContain("Annika");
    expect((await bert.slash("dungeon play", { name: "crypt" })).isPrivate).toBe(false);
  });

  it("can't be swapped under a manager's eyes, nor approved by one who has stopped being one", async () => {
    const { table, names, ann, mod } = await openServer();
    await mod.submit({ text: "x" }, await mod.slash("dungeon submit"));
    await ann.submit({ text: crypt() }, await ann.slash("dungeon submit"));
    const seen = await mod.press("Crypt 2", await mod.slash("dungeon submissions"));
    const again = await send(ann, "submit", crypt("Crypt 2", "Something Rude,3"));
    expect(String(again.files.get("replaced.txt"))).toContain("Elvar,3");
    await expectRefusal(table, () => mod.press("Approve", seen), /sent again/);

    const current = await mod.press("Crypt 2", await mod.slash("dungeon submissions"));
    await expectRefusal(table, () => mod.in(OTHER_GUILD, { manager: true }).press("Approve", current), /sent again/);
    mod.manager = false;
    await expectRefusal(table, () => mod.press("Approve", current), /Manage Server/);
    for (const label of ["Decline", "Download"])
      await expectRefusal(table, () => mod.press(label, current), /sent again/);
    mod.manager = true;
    expect(String((await mod.press("Decline", current)).files.get("removed.txt"))).toContain("Rude");
    expect([await names("dungeons"), await names("submissions")]).toEqual([[], []]);
    const told = await ann.slash("dungeon submissions");
    expect([told.text, String(told.files.get("removed.txt"))]).toEqual([
      expect.stringContaining("declined your"),
      expect.stringContaining("Rude"),
    ]);
    await send(ann, "submit", crypt());
    expect((await ann.slash("dungeon submissions")).text).not.toContain("declined");
  });

  it("replaces no dungeon that the manager wasn't told of", async () => {
    const { names, ann, mod } = await openServer();
    await send(ann, "submit", crypt("crypt 2", "Ogre,9"));
    const seen = await mod.press("crypt 2", await mod.slash("dungeon submissions"));
    await send(mod, "upload", crypt());
    expect((await mod.press("Approve", seen)).text).toMatch(/would replace Crypt 2, and clear/);
    expect(await names("dungeons")).toEqual(["Crypt 2"]);
    await mod.press("Replace it");
    expect(await names("dungeons")).toEqual(["crypt 2"]);
  });

  it("waits in a bounded queue, which never blocks a manager, and goes with its author's data", async () => {
    const { table, names, ann, mod } = await openServer();
    await send(ann, "submit", crypt("Mine"));
    const crowd = range(MAX_SUBMISSIONS + 2).map((number) => table.discord.person(`Author ${number}`));
    await Promise.all(crowd.map((person) => send(person, "submit", crypt(person.name))));
    expect(await names("submissions")).toHaveLength(MAX_SUBMISSIONS);
    await expectRefusal(table, () => send(table.discord.person("Late"), "submit", crypt()), /10 dungeons are already/);
    await send(mod, "upload", crypt());
    expect((await send(mod, "upload", crypt("Crypt 2", "Ogre,9"))).labels).toContain("Replace it");
    await deleteData(ann);
    expect(await names("submissions")).not.toContain("Mine");
  });
});

describe("uploading again", () => {
  it("keeps the leaderboard if only words change, and otherwise asks first", async () => {
    const { table, ann, mod } = await openServer();
    await send(mod, "upload", crypt());
    await playOn(table, [ann], await ann.slash("dungeon play", { name: "crypt" }));
    const ranked = async () => (await ann.slash("leaderboard", { board: "crypt" })).text.includes("Annika");
    expect((await send(mod, "upload", `Intro: Mind the step.\n${crypt("Crypt 2", "Elver,3")}`)).text).toMatch(
      /leaderboard stays.*Elver/s,
    );
    const question = await send(mod, "upload", crypt("Crypt 2", "Elver,4"));
    expect([question.text, await ranked()]).toEqual([expect.stringMatching(/clear its leaderboard/), true]);
    expect(String((await mod.press("Replace it", question)).files.get("replaced.txt"))).toContain("Elver,3");
    expect(await ranked()).toBe(false);
  });

  it("finds a namesake by the rule that typing does, and tells apart two from before that rule", async () => {
    const { table, names, ann, mod } = await openServer();
    await send(mod, "upload", crypt());
    await send(mod, "upload", crypt("Crypt ２"));
    expect(await names("dungeons")).toEqual(["Crypt ２"]);

    const old = (name, place) => ({
      id: `old${place}`,
      guildId: HOME_GUILD,
      place,
      name,
      nameKey: name.toLowerCase(),
      source: crypt(name),
      floors: 1,
      enemies: 1,
    });
    await table.store.commit(
      [old("Rat's Nest", 1), old("Rat’s Nest", 2)].map((dungeon) => ({ op: "addDungeon", dungeon })),
    );
    await mod.press("Replace it", await send(mod, "upload", crypt("Rat’s Nest", "Rat,1")));
    await mod.press(/^Remove/, await mod.slash("dungeon remove", { name: "Rat’s Nest" }));
    expect(await names("dungeons")).toEqual(["Crypt ２", "Rat's Nest"]);
    expect((await ann.slash("dungeon play", { name: "rat’s nest" })).cells).toHaveLength(25);
    await quit(ann);
  });
});

it("the answer names what wasn't used, and attaches a long list", async () => {
  const { mod } = await openServer();
  const short = await send(mod, "upload", `Crypt\nLoot: @everyone\n${FLOOR}\nName,HP,Kind,Drops\nImp,3,m,gold`);
  expect(short.text).toMatch(/Not used.*Line 2.*Loot\\: \\@everyone.*Drops/s);
  const long = await send(
    mod,
    "upload",
    `Tomb\n${range(30)
      .map((number) => `A note, the ${number}th`)
      .join("\n")}\n${FLOOR}`,
  );
  expect(String(long.files.get("unused.txt"))).toContain("Line 31");
});
