import { describe, expect, it, onTestFinished } from "vitest";
import { decode, encode } from "../../src/chat/controls.js";
import { PAGES } from "../../src/chat/router.js";
import { createChat } from "../../src/cli/app.js";
import { loadContent } from "../../src/content/catalogue.js";
import { startRun } from "../../src/engine/start.js";
import { EXAMPLE } from "../../src/game/dungeons.js";
import { ENGLISH } from "../../src/locales/language.js";
import { VIEWS, viewOf } from "../../src/screens/actions.js";
import { labelled } from "../../src/screens/screen.js";
import { openStore } from "../../src/store/open.js";
import { plannerOrder, rollCharacter } from "../balance/index.js";
import { scratchDatabase } from "../support/database.js";
import { memoryLog } from "../support/discord/memory-log.js";
import { accented, pseudoLanguage } from "../support/language.js";

const PSEUDO = pseudoLanguage();
const NOW = Date.parse("2030-06-15T12:00:00Z");
const MOST_TURNS = 5000;
const DUNGEON = "Погреб\ns m n n n\nn n n n n\nn n n n n\nn n n n n\nn n n n f\n\nКрыса,1,m";

/** Letters that are no words: a time, a cell's name, and a map's letters. */
const NOTATION = /<t:\d+:R>|\b[A-E][1-5]\b|(?<!\p{L})[sfimndpbx](?!\p{L})/gu;

const controlsOf = ({ screen }) => [
  ...(screen.grid ?? []).map(labelled),
  ...screen.rows.flatMap((row) => row.buttons ?? row.menu.options),
];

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

/** The real Controller on a real database. Every reply is searched, and the test fails if any held English. */
async function openGame(content = loadContent()) {
  const database = await scratchDatabase();
  onTestFinished(() => database.remove());
  const store = await openStore(database.url);
  onTestFinished(() => store.close());
  const log = memoryLog();
  const languages = async (locale) => (locale === "xx" ? PSEUDO : ENGLISH);
  const chat = createChat(store, { log, content, ratePerSecond: 0, now: () => NOW, languages });
  const commandName = new RegExp(`\`/(${chat.commands.map(({ name }) => name).join("|")})( [a-z]+)?\``, "g");
  const english = new Set();
  const pagesOpened = new Set();
  let requests = 0;

  const person = (id, name, locale = "xx") => {
    const caller = { id, name, locale, guildId: "1", manager: true };
    const send = async (input) => {
      const reply = await chat.handle({ id: String(++requests), caller, input });
      const action = input.control && decode(input.control).action;
      if (action?.page && !reply.notice) pagesOpened.add(action.page);
      for (const words of wordsOf(reply))
        if (/[a-z]/i.test(words?.replace(NOTATION, "").replace(commandName, "") ?? "")) english.add(words);
      return reply;
    };
    const press = (control) => send({ kind: "press", control, source: "private" });
    return {
      id,
      press,
      act: (action) => press(encode(action, id)),
      page: (page, ...args) => press(encode({ kind: "page", page, args }, id)),
      slash: (path, options = {}) => send({ kind: "command", path, options }),
      suggest: (path, option) => send({ kind: "suggest", path, option, typed: "", options: {} }),
      submit: ({ form }, fields) => send({ kind: "submit", control: form.action, fields, source: "private" }),
    };
  };

  const leaves = chat.commands.flatMap((spec) =>
    spec.subcommands.length ? spec.subcommands.map((sub) => ({ ...sub, name: `${spec.name} ${sub.name}` })) : [spec],
  );
  const runIdOf = async ({ id }) => (await store.profile(id)).memberships[0].runId;
  const runOf = async (runId) => JSON.parse((await store.run(runId)).snapshot);

  /** Looks at everything that a run offers, and mistypes every name, without taking a turn. */
  async function lookAround(player, runId) {
    for (const view of VIEWS) await player.act(viewOf(runId, view));
    for (const { name, options } of leaves.filter(({ name }) => !name.startsWith("character"))) {
      for (const option of options.filter(({ autocomplete }) => autocomplete)) {
        await player.suggest(name, option.name);
        await player.slash(name, { [option.name]: "ъъъ" });
      }
    }
  }

  return {
    ...{ content, english, log, pagesOpened, person, runIdOf },
    async startSeeded(player, seed, level) {
      await player.page("start", "1");
      const { id, version } = await store.run(await runIdOf(player));
      const sheet = { ...rollCharacter(content, seed, { level }), name: "Аня" };
      const snapshot = JSON.stringify(startRun({ seed, sheet }, content, NOW));
      await store.commit([{ op: "rewriteRun", id, version, snapshot, opening: snapshot, turns: [] }]);
    },
    /** Plays until the run is won or over, looking around at each new kind of moment. `party` is by seat. */
    async playOut(party, lastFloor = Infinity, stopAt = (_run) => false) {
      const runId = await runIdOf(party[0]);
      const seen = new Set();
      for (let turns = 0; turns < MOST_TURNS; turns++) {
        const run = await runOf(runId);
        const { seat, order } =
          run.heroes
            .toReversed()
            .map(({ seat }) => ({ seat, order: plannerOrder(run, seat, content, NOW) }))
            .find(({ order }) => order) ?? {};
        const moment = `${Math.ceil(run.depth / 3)} ${order?.verb}`;
        if (!seen.has(moment)) await lookAround(party[seat ?? 0], runId);
        seen.add(moment);
        if (run.ending || run.won || run.depth > lastFloor || stopAt(run)) return run;
        await party[seat].act({ kind: "turn", runId, revision: run.revision, order, next: { view: "board" } });
      }
      throw new Error("the run never ended");
    },
  };
}

const pageControl = (reply, name) => controlsOf(reply).find(({ action }) => decode(action).action.page === name).action;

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
    const run = await game.playOut([anya, boris], 3);
    expect(run.heroes).toHaveLength(2);
    expect([...game.english, ...game.log.errors]).toEqual([]);
  });

  it("nor does any page", async () => {
    const game = await openGame();
    const [anya, boris] = [game.person("1", "Аня"), game.person("2", "Борис")];
    const pressAll = async (player, reply, ...pages) => {
      // The example dungeon is a file, in its author's language.
      for (const { action } of controlsOf(reply))
        if (pages.includes(decode(action).action.page) && !action.includes(EXAMPLE)) await player.press(action);
    };

    for (const page of ["play", "characters", "replay", "leaderboard", "dungeons", "invitations"])
      await anya.page(page);
    await anya.slash("character sheet");
    await pressAll(anya, await anya.page("help"), "help");
    await pressAll(boris, await boris.page("settings"), "prefer", "rule");
    await pressAll(boris, await boris.page("settings"), "prefer", "rule");

    await anya.slash("character create", { name: "", race: "ъ", gender: "ъ", level: 99 });
    await anya.submit(await anya.page("draft-form", "name"), { name: "Аня" });
    await anya.page("create");
    let step = await anya.page("creator");
    for (let presses = 0; presses < 20 && !step.screen.text.includes(PSEUDO.t("page.sheet.created")); presses++) {
      const first = controlsOf(step).find(({ disabled }) => !disabled);
      step = await anya.press(first.action);
    }
    await pressAll(anya, step, "sheet", "edit", "characters", "delete");
    await anya.page("switch", decode(pageControl(step, "edit")).action.args[0]);
    await anya.submit(await anya.press(pageControl(step, "edit")), { name: "Аня" });
    for (const option of ["race", "gender", "character"]) await anya.suggest("character edit", option);
    await anya.page("play");

    const paste = await anya.page("dungeon-paste");
    await anya.submit(paste, { text: "ъъъ\nЁж,ы\ns n n n n" });
    const stored = await anya.submit(paste, { text: DUNGEON });
    await pressAll(anya, await anya.page("dungeons"), "dungeon");
    await pressAll(anya, stored, "dungeon", "dungeon-remove", "dungeon-play");
    const runId = await game.runIdOf(anya);
    await boris.act(viewOf(runId, "board"));
    const request = await boris.page("ask", runId);
    await boris.page("ask", runId);
    await anya.page("invitations");
    await anya.press(pageControl(request, "decline"));
    await anya.press(pageControl(await boris.page("ask", runId), "accept"));
    await boris.slash("party leave");
    await game.playOut([anya, boris], 1, (run) => run.floor.rooms.some(({ fight }) => fight));
    await anya.page("ping", runId);
    await game.playOut([anya, boris]);
    await pressAll(anya, await anya.page("manage"), "manage");
    await boris.submit(await boris.page("dungeon-submit"), { text: DUNGEON.replace("Погреб", "Подвал") });
    await pressAll(anya, await anya.page("submissions"), "submission");
    const board = await anya.press(pageControl(stored, "leaderboard"));
    await pressAll(anya, board, "replay", "hide");
    await pressAll(anya, board, "leaderboard");
    await pressAll(anya, await anya.page("replay"), "replay");
    await anya.page("achievements");
    await anya.page("together", runId);
    await boris.act({
      kind: "turn",
      runId: await game.runIdOf(boris),
      revision: 1,
      order: { verb: "quit" },
      next: { view: "board" },
    });
    await anya.press(pageControl(await anya.press(pageControl(stored, "dungeon-remove")), "dungeon-remove"));
    await anya.page("again", "1");

    const enter = async (player, menu) => {
      let step = menu;
      while (controlsOf(step).some(({ action }) => decode(action).action.page === "enter"))
        step = await player.press(pageControl(step, "enter"));
      const runId = await game.runIdOf(player);
      await player.page("resume", runId);
      await game.playOut([player]);
      return player.act(viewOf(runId, "board"));
    };
    await pressAll(boris, await enter(boris, await boris.page("daily")), "leaderboard");
    await pressAll(boris, await boris.page("daily"), "leaderboard");
    const card = await boris.press(pageControl(await boris.page("challenges"), "issue"));
    await pressAll(boris, await enter(boris, card), "post");
    await pressAll(boris, card, "challenge", "leaderboard");
    await boris.press(pageControl(await boris.page("siege"), "sortie"));
    await game.playOut([boris]);
    await pressAll(boris, await boris.page("siege"), "siege", "leaderboard");
    await pressAll(boris, await boris.page("codex"), "codex");
    await pressAll(boris, await boris.page("profile"), "title", "show-off", "hide-profile");
    await pressAll(boris, await boris.page("kit"), "kit");
    await boris.slash("data export");
    await boris.press(pageControl(await boris.page("erase"), "erase"));
    await boris.page("start", "1");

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
