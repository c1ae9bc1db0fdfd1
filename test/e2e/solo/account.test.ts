import { describe, expect, it } from "vitest";
import { STATS } from "../../../src/engine/sheet/character-sheet.js";
import { ENGLISH } from "../../../src/locales/language.js";
import { HELP_TOPICS } from "../../../src/screens/pages/help.js";
import { HOME_GUILD } from "../../support/discord/ids.js";
import { ENGLISH_SOURCES } from "../../support/language.js";
import { quickStart } from "../table.js";
import { arena, exported, floor, give, openSoloTable } from "./scenes.js";

const LESSONS = Object.keys(ENGLISH_SOURCES).flatMap((key) => key.match(/^lesson\.(.+)/)?.[1] ?? []);
const tipsOn = ({ text }) => LESSONS.filter((id) => text.includes(ENGLISH.lookUp(`lesson.${id}`, { wording: "grid" })));

describe("/settings", () => {
  it("checks Manage Server on every press, not when the screen is opened", async () => {
    const { discord, store } = await openSoloTable();
    const meg = discord.person("Meg", { manager: true });
    const opened = await meg.slash("settings");
    meg.manager = false;
    for (const rule of [/Tiefling/, /for all/]) expect((await meg.press(rule, opened)).text).toMatch(/Manage Server/);
    expect(await store.guild(HOME_GUILD)).toMatchObject({ tieflingRule: true, privatePlay: false });
    expect((await meg.slash("settings")).labels.join()).not.toMatch(/Tiefling|for all/);
    await meg.slash("choose", { option: "Tiefling" });
    expect((await store.guild(HOME_GUILD)).tieflingRule).toBe(true);

    meg.manager = true;
    for (const rule of [/Tiefling/, /Tiefling/, /for all/]) await meg.press(rule, opened);
    expect(await store.guild(HOME_GUILD)).toMatchObject({ tieflingRule: false, privatePlay: true });
    expect((await meg.in(null, { manager: true }).slash("settings")).text).not.toMatch(/Tiefling/);
  });

  it("keeps the board private for a person who asks, or for a whole server", async () => {
    const { discord } = await openSoloTable();
    const [ann, bob, meg] = [discord.person("Ann"), discord.person("Bob"), discord.person("Meg", { manager: true })];
    await ann.press(/private play/i, await ann.slash("settings"));
    expect([(await quickStart(ann)).isPrivate, (await quickStart(bob)).isPrivate]).toEqual([true, false]);
    await meg.press(/for all/, await meg.slash("settings"));
    expect([(await bob.slash("play")).isPrivate, (await quickStart(meg)).isPrivate]).toEqual([true, true]);
    expect((await bob.in(null).slash("play")).isPrivate).toBe(false);
  });
});

describe("tips", () => {
  it("come one at a time and once each, across runs and restarts, until they are turned on afresh", async () => {
    const table = await openSoloTable();
    const fight = () => arena("@ W", { enemies: [{ hp: 999, power: 0 }], heroes: [{ level: 30 }] });
    const ann = await table.playerIn(fight());
    const seen = [tipsOn(ann.screen)];
    for (let round = 0; round < 8; round++) seen.push(tipsOn(await give(ann, { verb: "guard" })));
    expect(seen[0]).toEqual(["strike"]);
    expect(seen.filter((tips) => tips.length > 1)).toEqual([]);
    expect(seen.flat()).toEqual([...new Set(seen.flat())]);

    await table.restart();
    expect(tipsOn(await table.setScene(ann, fight()))).toEqual([]);
    await ann.press(/tips/i, await ann.slash("settings"));
    expect(tipsOn(await table.setScene(ann, floor("s n f")))).toEqual([]);
    await ann.press(/tips/i, await ann.slash("settings"));
    expect(tipsOn(await table.setScene(ann, fight()))).toEqual(["strike"]);
  });
});

describe("/help", () => {
  it("opens every topic by name, and says where to report a problem and how to get or delete one's data", async () => {
    // As long as the settings allow.
    const [supportUrl, privacyUrl] = ["help", "privacy"].map((page) => `https://example.com/${page}`.padEnd(300, "x"));
    const links = { supportUrl, privacyUrl };
    const { discord } = await openSoloTable(links);
    const ann = discord.person("Ann");
    const topics = await ann.suggest("help", "topic");
    expect(topics).toHaveLength(HELP_TOPICS.length);
    for (const { value } of topics) {
      const { text, isPrivate } = await ann.slash("help", { topic: value.toUpperCase() });
      for (const words of [value, supportUrl, privacyUrl, "/data export", "/data delete"]) {
        expect(text).toContain(words);
      }
      expect([isPrivate, text.endsWith("…")]).toEqual([true, false]);
    }
  });

  it("points to the server's managers where there is no support URL", async () => {
    const { discord } = await openSoloTable();
    const { text } = await discord.person("Ann").slash("help");
    expect(text).toMatch(/managers/);
    expect(text).not.toMatch(/http|undefined/);
  });
});

describe("/data", () => {
  it("exports the promised fields in one private file", async () => {
    const table = await openSoloTable();
    const ann = table.discord.person("Ann");
    const empty = await ann.slash("data export");
    expect([empty.isPrivate, empty.files.size]).toEqual([true, 1]);
    expect(empty.json()).toMatchObject({ characters: [], run: null });

    await quickStart(ann);
    const [word, number] = [expect.any(String), expect.any(Number)];
    const stats = Object.fromEntries(STATS.map((stat) => [stat, number]));
    expect((await exported(ann)).characters).toMatchObject([
      { name: "Ann", race: word, gender: word, level: 1, hp: 13, stats, role: word, job: word },
    ]);
    await table.setScene(ann, floor("s n f", { depth: 2, gold: 7, keys: 3, heroes: [{ pack: ["potion"] }] }));
    await ann.pressCell(1, 0);
    expect((await exported(ann)).run).toMatchObject({ revision: 1, depth: 2, gold: 7, potions: 1, keys: 3 });
  });

  it("gives away neither the seed nor an unseen room, in any screen, control, suggestion or export", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s n n f"));
    const everythingShown = async (drawing, seed, person) => {
      const scenario = floor(drawing, { seed, people: [person] });
      Object.assign(scenario.run.floor, { wares: ["key"] });
      scenario.world.roomAt({ x: 2, y: 1 }).hinted = false;
      const answers = [await table.setScene(ann, scenario)];
      for (const command of ["look", "status", "shop", "inventory", "map", "data export"]) {
        answers.push(await ann.slash(command));
      }
      await ann.slash("play");
      const shown = answers.map(({ body, files }) => [
        body,
        [...files.values()].map((file) => file.toString("latin1")),
      ]);
      return JSON.stringify([shown, await ann.suggest("choose", "option")]);
    };
    const first = await everythingShown("s m i p f", "firstsecret", "odo");
    expect(first).not.toContain("firstsecret");
    expect(await everythingShown("s p # \n # n d \n f m i", "secondsecret", "wren")).toBe(first);
  });

  it("deletes everything after asking, and old buttons then lead to a fresh start", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s n f"));
    const board = ann.screen;
    const { id } = await table.recordOf(ann);
    const asking = await ann.slash("data delete");
    await ann.press(/keep/i);
    expect((await exported(ann)).characters).toHaveLength(1);
    await ann.press(/^Delete/, asking);
    expect([await table.store.profile(ann.id), await table.store.run(id)]).toEqual([null, null]);
    expect((await ann.pressCell(1, 0, board)).labels).toEqual(["Quick start"]);
  });
});
