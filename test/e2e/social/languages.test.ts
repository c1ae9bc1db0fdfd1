import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ENGLISH, LANGUAGE_TAGS, languageFor } from "../../../src/locales/language.js";
import { languageName } from "../../../src/screens/pages/languages.js";
import { PrismaStore } from "../../../src/store/prisma-store.js";
import { mirekeep } from "../../cli/program.js";
import { PLAIN } from "../../engine/plain.js";
import { SHIPPED } from "../../screens/inspection.js";
import { inArena, onFloor } from "../../support/scenario.js";
import { controlFor, openTable } from "../table.js";
import { DAY, expectRefusal, join, otherProcess, quitWith, setScene, startDaily } from "./company.js";

const RUSSIAN = await languageFor("ru");
const nameIn = (language, key) => language.lookUp(`${key}.name`);

/** By its script, in the text and on the controls. */
const languageOf = ({ text, controls }) =>
  /[а-я]/.test([text, ...controls.map(({ label }) => label)].join().replaceAll(languageName("ru"), "")) ? "ru" : "en";

const pageOn = (answer, page) => answer.controls.find(({ id }) => id.split("|").slice(2).join("|").startsWith(page));
const press = (person, answer, page) => person.press(pageOn(answer, page), answer);
const start = async (person) => press(person, await person.slash("play"), "start");
const setting = async (person, page) => press(person, await person.slash("settings"), page);

const scene = (drawing, setup) => onFloor(drawing, { content: PLAIN, ...setup });
const step = (person, board, x) => person.pressCell(x, 0, board);

async function open(serverLocale = "en-US", options = {}) {
  const table = await openTable({ content: PLAIN, ...options });
  table.discord.serverLocale = serverLocale;
  const anya = table.discord.person("Anya", { locale: "ru" });
  const bob = table.discord.person("Bob", { locale: "en-GB", manager: true });
  return { ...table, table, anya, bob };
}

describe("a person's language", () => {
  it("is their app's, in private answers and on a solo board that everyone sees", async () => {
    const { anya, bob, discord } = await open();
    const board = await start(anya);
    expect([board.isPrivate, languageOf(board)]).toEqual([false, "ru"]);
    const answers = [await anya.slash("help"), await anya.slash("inventory"), await anya.slash("flee")];
    expect(answers.map(languageOf)).toEqual(["ru", "ru", "ru"]);
    const pressed = board.cells.find(({ disabled }) => !disabled);
    expect(languageOf(await bob.press(pressed, board))).toBe("en");
    expect(languageOf(await discord.person("Min", { locale: "ko" }).slash("help"))).toBe("en");
  });

  it("is what they choose in /settings, in every process and on old boards, until they follow their app again", async () => {
    const { table, bob } = await open();
    await start(bob);
    const board = await setScene(table, bob, scene("s n n f"));
    const settings = await setting(bob, "prefer|language|ru");
    expect(settings.text).toContain(RUSSIAN.t("page.language.own.state", { name: "Русский", chosen: true }));
    const moved = await step(bob, board, 1);
    expect(languageOf(moved)).toBe("ru");

    await table.restart();
    const turn = moved.cell(2, 0).id;
    expect(languageOf(await bob.pressId(turn.replace(/[^|]*\|[^|]*$/, "move|direction=north"), moved))).toBe("ru");
    await table.restart();
    expect(languageOf(await bob.pressId(turn, moved))).toBe("ru");
    const elsewhere = (await otherProcess(table)).via(bob);
    expect(languageOf(await elsewhere.slash("help"))).toBe("ru");

    await elsewhere.press(RUSSIAN.t("page.language.own.automatic"), await elsewhere.slash("settings"));
    expect(languageOf(await bob.slash("look"))).toBe("en");
  });

  it("can be any that has a folder, under its own name, and nothing else", async () => {
    const { table, anya } = await open();
    const settings = await anya.slash("settings");
    expect(settings.controls.filter(({ menu }) => menu).map(({ label }) => label)).toEqual(
      LANGUAGE_TAGS.map(languageName),
    );
    expect(["ja", "de", "en"].map(languageName)).toEqual(["日本語", "Deutsch", "English"]);
    await expectRefusal(table, () => anya.pressId(`p|${anya.id}|prefer|language|tlh`, settings), /[а-я]/);
  });

  it("is exported and erased, and changes nothing else in the export or in a control", async () => {
    const { bob } = await open();
    await start(bob);
    const exported = async () => JSON.parse(String([...(await bob.slash("data export")).files.values()][0]));
    const ids = async () => {
      const { cells, controls } = await bob.slash("play");
      return [...cells, ...controls].map(({ id }) => id);
    };
    const [idsBefore, before] = [await ids(), await exported()];
    await setting(bob, "prefer|language|ru");
    expect(await ids()).toEqual(idsBefore);
    expect(await exported()).toEqual({ ...before, player: { ...before.player, language: "ru" } });
    expect(languageOf(await press(bob, await bob.slash("data delete"), "erase"))).toBe("ru");
    expect(languageOf(await bob.slash("help"))).toBe("en");
  });

  it("costs a press no read, and no language loads until someone reads it", async () => {
    const languages = vi.fn(languageFor);
    const { table, bob } = await open("en-US", { languages });
    await start(bob);
    expect(new Set(languages.mock.calls.flat())).toEqual(new Set(["en-GB", "en-US"]));
    await setting(bob, "prefer|language|ru");
    const board = await step(bob, await setScene(table, bob, scene("s n n n f")), 1);
    const reads = ["languageOf", "profile", "run"].map((read) => vi.spyOn(PrismaStore.prototype, read));
    onTestFinished(() => void vi.restoreAllMocks());
    expect(languageOf(await step(bob, board, 2))).toBe("ru");
    expect(reads.flatMap(({ mock }) => mock.calls)).toEqual([]);
  });
});

describe("a server's language", () => {
  it("is that of a party's board whoever presses, while what each sees alone is in their own", async () => {
    const { table, anya, bob } = await open();
    await start(anya);
    await join(anya, bob);
    const board = await setScene(table, anya, scene("s n n n f", { heroes: [{}, {}] }));
    const shared = [board, await step(anya, board, 1), await anya.slash("move", { direction: "east" })];
    expect(shared.map((answer) => [answer.isPrivate, languageOf(answer)])).toEqual(Array(3).fill([false, "en"]));
    const own = await anya.slash("look");
    expect([own.isPrivate, languageOf(own)]).toEqual([true, "ru"]);

    await setting(anya, "prefer|textMode");
    const described = await anya.slash("move", { direction: "west" });
    expect([described, await described.followUp()].map(languageOf)).toEqual(["ru", "en"]);
  });

  it("is that of every post", async () => {
    const { table, discord, clock, anya, bob } = await open("ru");
    const channel = discord.servers.channel();
    await bob.slash("manage announce", { channel });
    await startDaily(bob);
    const ending = await quitWith(table, bob);
    const posts = [
      await bob.press(
        ending.controls.find(({ id }) => id.endsWith("|share")),
        ending,
      ),
      await bob.slash("challenge"),
      await press(bob, await bob.slash("leaderboard"), "post"),
      await press(bob, await bob.slash("siege"), "siege|post"),
      await press(bob, await bob.slash("profile"), "show-off"),
    ];
    clock.now += DAY;
    expect(languageOf(await start(bob))).toBe("en");
    posts.push(await bob.slash("party invite", { user: anya }));
    expect(posts.map((post) => [post.isPrivate, languageOf(post)])).toEqual(Array(6).fill([false, "ru"]));
    await expect.poll(() => JSON.stringify(channel.posts), { timeout: 30_000 }).toMatch(/[а-я]/);
  });

  it("is what a manager chooses in /settings, and nobody else", async () => {
    const { table, anya, bob } = await open();
    const hers = await anya.slash("settings");
    expect(pageOn(hers, "rule|language")).toBeUndefined();
    await expectRefusal(table, () => anya.pressId(`p|${anya.id}|rule|language|ru`, hers), /[а-я]/);

    const chosen = await setting(bob, "rule|language|ru");
    expect(chosen.text).toContain(ENGLISH.t("page.language.server.state", { name: "Русский", chosen: true }));
    expect(languageOf(await bob.slash("challenge"))).toBe("ru");
    await bob.press("Follow the server", chosen);
    expect(languageOf(await anya.slash("challenge"))).toBe("en");
  });

  it("is each person's own in a group DM", async () => {
    const { discord } = await open("en-US", { userInstalls: true });
    expect(languageOf(await discord.person("Anya", { locale: "ru", group: "77" }).slash("challenge"))).toBe("ru");
  });
});

describe.each([
  ["their own language", RUSSIAN],
  ["English", ENGLISH],
])("a player types names in %s", (_, typed) => {
  it("of items, people and what a screen offers", async () => {
    const { table, anya, runOf } = await open();
    await start(anya);
    const room = scene("s p f", { people: ["odo"], heroes: [{ pack: ["potion", "dagger"] }] }).go("east");
    await setScene(table, anya, room);
    const dagger = nameIn(RUSSIAN, "item.dagger");
    const part = nameIn(typed, "item.dagger").slice(0, 4).toUpperCase();
    expect((await anya.suggest("drop", "item", part)).map(({ value }) => value)).toEqual([dagger]);
    await anya.slash("drop", { item: part });
    expect((await runOf(anya)).heroes[0].pack).toEqual(["potion"]);
    expect((await anya.slash("drop", { item: typed.t("typed.gold") })).text).toBe(RUSSIAN.t("refusal.party-gold"));
    const talk = await anya.slash("talk", { person: nameIn(typed, "person.odo") });
    expect(talk.text).toContain(RUSSIAN.lookUp("person.odo.greeting"));

    await anya.slash("settings");
    await anya.slash("choose", { option: typed.t("page.settings.own.textMode.switch", { on: false }) });
    expect((await table.store.profile(anya.id)).textMode).toBe(true);
  });

  it("of abilities and enemies", async () => {
    const { table, anya, runOf } = await open("en-US", { content: SHIPPED });
    await start(anya);
    const enemies = [{ species: "goblin" }, { species: "leech" }];
    await setScene(table, anya, inArena("W @ W", { content: SHIPPED, enemies }));
    const [ability] = (await runOf(anya)).heroes[0].abilities;
    await anya.slash("attack", {
      ability: nameIn(typed, `ability.${ability}`),
      target: nameIn(typed, "species.leech"),
    });
    const attack = (await runOf(anya)).recent.find(({ type }) => type === "attacked");
    expect(JSON.stringify(attack)).toMatch(new RegExp(`${ability}.*leech`));
  });

  it("of races, genders, topics and leaderboards", async () => {
    const { store, anya } = await open();
    await start(anya);
    await anya.press(controlFor(await anya.slash("quit"), { verb: "quit" }));
    await anya.slash("character edit", {
      race: typed.name("race.elf.name", "f").text,
      gender: nameIn(typed, "gender.F"),
    });
    expect((await store.profile(anya.id)).characters).toMatchObject([{ race: "elf", gender: "F" }]);
    for (const [command, option, key] of [
      ["help", "topic", "page.help.symbols.title"],
      ["leaderboard", "board", "page.leaderboard.board.deepest"],
    ])
      expect((await anya.slash(command, { [option]: typed.t(key) })).text.split("\n")[0]).toContain(RUSSIAN.t(key));
  });
});

it("commands are registered with their translations, under English names, and only once", async () => {
  const { table, discord } = await open();
  const move = discord.registry.list().find(({ name }) => name === "move");
  expect(move).toMatchObject({
    description_localizations: { ru: RUSSIAN.t("command.move.about") },
    options: [{ description_localizations: { ru: RUSSIAN.t("command.move.option.direction") } }, {}],
  });
  expect(move.options[0].choices.find(({ value }) => value === "north").name_localizations.ru).toBe(
    RUSSIAN.t("typed.north"),
  );
  await table.restart();
  expect(discord.registry.writes).toBe(1);
});

describe("the terminal", () => {
  it.each([
    [{ LANG: "ru_RU.UTF-8" }, RUSSIAN],
    [{ LANG: "ru_RU.UTF-8", LC_ALL: "en_GB.UTF-8" }, ENGLISH],
    [{ LANG: "C" }, ENGLISH],
  ])("follows %o, and takes a direction in that language", async (env, language) => {
    const input = `${language.t("page.link.quick-start")}\nmove ${language.t("typed.east")} ${language.t("typed.east")}\n`;
    const { stdout } = await mirekeep(["play"], { env, input });
    expect(stdout.replace(/\s+/g, " ")).toContain(language.t("refusal.one-room").replaceAll("`", ""));
    expect(stdout).toContain(language.t("terminal.farewell"));
  });

  it("follows /settings before LANG", async () => {
    const { stdout } = await mirekeep(["play"], { input: "/settings\nРусский\n" });
    expect(stdout).toContain(RUSSIAN.t("terminal.farewell"));
    expect(stdout).not.toContain(ENGLISH.t("page.language.server.menu"));
  });
});
