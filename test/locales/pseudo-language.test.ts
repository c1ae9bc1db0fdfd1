import { escapeRegExp } from "es-toolkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { PAGES } from "../../src/chat/router.js";
import { ENGLISH, LANGUAGE_TAGS } from "../../src/locales/language.js";
import { languageName } from "../../src/screens/pages/languages.js";
import { accented, pseudoLanguage } from "../support/language.js";
import { controlsOf, openStage, pageControl } from "./stage.js";
import { CYRILLIC, tour } from "./tour.js";

const PSEUDO = pseudoLanguage();

/** Letters that are no words: a time, a cell's name, and a map's letters. */
const NOTATION = /<t:\d+:R>|\b[A-E][1-5]\b|(?<!\p{L})[sfimndpbx](?!\p{L})/gu;

/** Each is always written in itself. */
const LANGUAGE_NAME = new RegExp(LANGUAGE_TAGS.map(languageName).map(escapeRegExp).join("|"), "g");

function wordsOf(reply) {
  if (reply.kind === "suggestions") return reply.suggestions.map(({ name }) => name);
  if (reply.kind === "form")
    return [reply.form.title, ...reply.form.fields.flatMap(({ label, hint, value }) => [label, hint, value])];
  const { screen, followUp } = reply;
  return [
    ...screen.text.split("\n"),
    screen.picture?.alt,
    ...screen.rows.map((row) => row.menu?.placeholder),
    ...controlsOf(reply).flatMap(({ label, description }) => [label, description]),
    ...(followUp ? wordsOf({ screen: followUp }) : []),
  ];
}

/** Every reply is searched, and what held English is kept. */
async function openGame() {
  const english = new Set();
  const see = (reply) => {
    for (const words of wordsOf(reply))
      if (/[a-z]/i.test(words?.replace(LANGUAGE_NAME, "").replace(NOTATION, "").replace(commandName, "") ?? ""))
        english.add(words);
  };
  const stage = await openStage({ languages: async (tag) => (tag === "xx" ? PSEUDO : ENGLISH), locale: "xx", see });
  onTestFinished(() => stage.close());
  const commandName = new RegExp(`\`/(${stage.commands.map(({ name }) => name).join("|")})( [a-z]+)?\``, "g");
  return { ...stage, english };
}

describe("in the pseudo-language", { timeout: 120_000 }, () => {
  it("a whole campaign holds no English", async () => {
    const game = await openGame();
    const anya = game.person("1", "Аня");
    await game.startSeeded(anya, "words", 5);
    const run = await game.playOut([anya]);
    expect(run.revision).toBeGreaterThan(100);
    expect([...game.english, ...game.log.errors]).toEqual([]);
  });

  it("nor does a party's first act, with one of them in text mode", async () => {
    const game = await openGame();
    const [anya, boris] = [game.person("1", "Аня"), game.person("2", "Борис")];
    await boris.page("prefer", "textMode", "on");
    await game.startSeeded(anya, "more words", 1);
    const invitation = await anya.slash("party invite", { user: { userId: boris.id, bot: false } });
    await boris.press(pageControl(invitation, "accept"));
    const run = await game.playOut([anya, boris], { lastFloor: 3 });
    expect(run.heroes).toHaveLength(2);
    expect([...game.english, ...game.log.errors]).toEqual([]);
  });

  it("nor does any page", async () => {
    const game = await openGame();
    await tour(game, { written: CYRILLIC, hasty: false });
    expect([...game.pagesOpened].sort()).toEqual(Object.keys(PAGES).sort());
    expect([...game.english, ...game.log.errors]).toEqual([]);
  });

  it("names are typed as they are shown, and stored as they always were", async () => {
    const game = await openGame();
    const anya = game.person("1", "Аня");
    await game.startSeeded(anya, "words", 1);
    const taken = async (...command) => !(await anya.slash(...command)).notice;
    expect(await taken("drop", { item: accented("POTION") })).toBe(true);
    expect(await taken("get", { item: accented("pot") })).toBe(true);
    await anya.act({
      kind: "turn",
      runId: await game.runIdOf(anya),
      revision: 2,
      order: { verb: "quit" },
      next: { view: "board" },
    });
    expect(await taken("character edit", { race: accented("orc"), gender: accented("female") })).toBe(true);
    const { characters } = JSON.parse((await anya.slash("data export")).screen.file.content);
    expect(characters).toMatchObject([{ race: "Orc", gender: "F" }]);
  });

  it("one person's language is not the next one's", async () => {
    const game = await openGame();
    const [pseudo, plain] = await Promise.all([
      game.person("1", "Аня").slash("play"),
      game.person("2", "Bob", "en-GB").slash("play"),
    ]);
    expect([controlsOf(pseudo)[0].label, controlsOf(plain)[0].label]).toEqual([accented("Quick start"), "Quick start"]);
    expect(game.english).toContain("Quick start");
  });
});
