import { PassThrough, Readable } from "node:stream";
import { describe, expect, it } from "vitest";
import { createChat } from "../../../src/cli/app.js";
import { Arena } from "../../../src/engine/fight/arena.js";
import { approach } from "../../../src/engine/fight/targeting.js";
import { startRun } from "../../../src/engine/start.js";
import { World } from "../../../src/engine/world.js";
import { ENGLISH } from "../../../src/locales/language.js";
import { TERMINAL_ID } from "../../../src/terminal/caller.js";
import { playInTerminal } from "../../../src/terminal/game.js";
import { rollCharacter } from "../../balance/characters.js";
import { scratchFolder } from "../../cli/program.js";
import { lettersOf, Scenario } from "../../support/scenario.js";
import { controlFor, quickStart } from "../table.js";
import { nextStride } from "./route.js";
import { arena, EASY, exported, floor, give, openSoloTable, SHIPPED } from "./scenes.js";

const EMOJI = /\p{Extended_Pictographic}/u;
const MOST_TURNS = 60;

const BY_BUTTONS = {
  leadOn: (person) => person.press(person.screen.controls[0]),
  walk: (person, { x, y }) => person.pressCell(x - 1, y - 1),
  async fight(person) {
    return give(person, { verb: controlFor(person.screen, { verb: "attack" }) ? "attack" : "guard" });
  },
};

/** Plays to the foot of the first stairs, by way of a fight, and returns every answer. */
async function crossFloor({ runOf }, person, { walk, fight, leadOn }) {
  const answers = [];
  for (let run = await runOf(person); run.depth === 1 && answers.length < MOST_TURNS; run = await runOf(person)) {
    const world = new World(run, EASY, 0);
    if (world.fight) answers.push(await fight(person));
    else if (world.room.kind === "f" || person.screen.find("Walk on")) answers.push(await leadOn(person));
    else answers.push(await walk(person, nextStride(run, EASY)));
  }
  return answers;
}

describe("from creation to floor 2", () => {
  it.each([
    ["in a server", undefined],
    ["in a direct message", null],
  ])("by buttons %s, on one message and at one request a press", async (_, guildId) => {
    const table = await openSoloTable();
    const ann = table.discord.person("Ann", { guildId });
    await ann.slash("play");
    expect((await ann.press(/create/i)).isPrivate).toBe(true);
    for (const label of [/Ann/, "Orc", "Female", /\b5$/, /4d6/, /for me/]) await ann.press(label);
    while ((await table.store.profile(ann.id)).draft) await ann.press(ann.screen.controls[0]);
    const board = await ann.press(ann.screen.controls[0]);
    expect([board.isPrivate, board.cells.length]).toEqual([false, 25]);

    const before = table.discord.requests;
    const answers = await crossFloor(table, ann, BY_BUTTONS);
    const eventsPassed = answers.filter((answer) => answer.find("Walk on")).length;
    answers.push(await ann.press(ann.screen.controls[0]));
    expect(answers.filter(({ kind, posted }) => kind !== "update" || posted !== board.posted)).toEqual([]);
    expect(table.discord.requests - before).toBe(answers.length);
    expect(ann.screen.cells).toHaveLength(25);
    expect(await exported(ann)).toMatchObject({
      characters: [{ name: "Ann", race: "Orc", gender: "F", level: 6, hp: 28 }],
      run: { depth: 2, revision: answers.length - eventsPassed },
    });
  });

  it("by slash commands alone, each turn answered in private", async () => {
    const table = await openSoloTable();
    const ann = table.discord.person("Ann");
    const chooseFirst = async () => ann.slash("choose", { option: (await ann.suggest("choose", "option"))[0].value });
    await ann.slash("character create", { name: "Tam", race: "elf", gender: "o", level: 5 });
    for (const option of ["d20", "for me"]) await ann.slash("choose", { option });
    while ((await table.store.profile(ann.id)).draft) await chooseFirst();
    expect((await chooseFirst()).cells).toHaveLength(25);

    const answers = await crossFloor(table, ann, {
      leadOn: chooseFirst,
      walk: (person, { direction }) => person.slash("move", { direction }),
      async fight(person) {
        const answer = await person.slash("attack", { style: "physical" });
        return answer.cells.length > 0 ? answer : person.slash("guard");
      },
    });
    answers.push(await chooseFirst());
    expect(answers.filter(({ isPrivate }) => !isPrivate)).toEqual([]);
    expect(ann.screen.cells).toHaveLength(25);
    expect(await exported(ann)).toMatchObject({
      characters: [{ name: "Tam", race: "Elf", gender: "O", level: 6 }],
      run: { depth: 2 },
    });
    expect((await table.runOf(ann)).heroes[0].relics).toHaveLength(1);
  });

  it("in text mode, with no grid, no emoji and a label on every control", async () => {
    const table = await openSoloTable();
    const ann = table.discord.person("Ann");
    await ann.slash("settings");
    await ann.press(/text mode/i);
    const answers = [
      await quickStart(ann),
      ...(await crossFloor(table, ann, {
        ...BY_BUTTONS,
        walk: (person, { direction }) => person.press(new RegExp(`^${direction}`, "i")),
      })),
      await ann.press(ann.screen.controls[0]),
      await ann.slash("map"),
      await ann.slash("status"),
    ];
    expect((await table.runOf(ann)).depth).toBe(2);
    for (const answer of answers) {
      expect([answer.cells, answer.pictures]).toEqual([[], []]);
      expect(answer.text).not.toMatch(EMOJI);
      expect(answer.controls.filter(({ label, emoji }) => !label || emoji)).toEqual([]);
    }
  });

  it("in the terminal, from piped lines", async () => {
    const { store, log } = await openSoloTable();
    // Turned or mirrored, this floor has its stairs two steps from the start, in a straight line.
    const floors = EASY.floors.map(() => lettersOf("# # f # # \n # # i # # \n f i s i f \n # # i # # \n # # f # #"));
    const chat = createChat(store, { log, ratePerSecond: 0, content: { ...EASY, floors } });
    const output = new PassThrough({ encoding: "utf8" });
    const printed = [];
    output.on("data", (chunk) => printed.push(chunk));
    const lines = ["quick start", "buy moon", "n", "status", "back", "c1", "1", "character sheet", "exit"];
    const input = Readable.from([Buffer.from(lines.join("\n"))]);
    await playInTerminal({ language: ENGLISH, chat, input, output, directory: scratchFolder(), env: {} });

    const { memberships } = await store.profile(TERMINAL_ID);
    expect(JSON.parse((await store.run(memberships[0].runId)).snapshot)).toMatchObject({ depth: 2, revision: 3 });
    expect(printed.join("")).toMatch(/Quick start.*“moon”.*Floor 2.*Level: 2\nHP: 16/s);
    expect(printed.join("")).not.toMatch(/\*\*|###|undefined/);
  });
});

it("lets a newcomer strike a first blow within five inputs, whatever the seed", async () => {
  const table = await openSoloTable({ content: SHIPPED });
  const late = [];
  for (let number = 0; number < 24; number++) {
    const seed = `arrival ${number}`;
    const opening = startRun({ seed, sheet: rollCharacter(SHIPPED, seed) }, SHIPPED, 0);
    const ann = await table.playerIn(new Scenario(opening, SHIPPED));
    let inputs = ["/play", "Quick start"].length;
    for (let run = opening; !new World(run, SHIPPED, 0).fight; run = await table.runOf(ann)) {
      await BY_BUTTONS.walk(ann, nextStride(run, SHIPPED));
      inputs++;
    }
    const lit = () => ann.screen.cells.find(({ look }) => look === "primary");
    if (!lit()) {
      const fight = new Arena(new World(await table.runOf(ann), SHIPPED, 0));
      const reaches = (ability) => fight.enemies.some((enemy) => approach(fight.hero(0), ability, enemy));
      await give(ann, { verb: "ready", ability: fight.hero(0).abilities.find(reaches).id });
      inputs++;
    }
    await ann.press(lit());
    const struck = (await table.runOf(ann)).recent.some(({ type }) => type === "attacked");
    if (!struck || inputs + 1 > 5) late.push(seed);
  }
  expect(late).toEqual([]);
});

describe("by slash command", () => {
  it("warns of a press that could be the last", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(arena("@ W", { heroes: [{ hp: 1 }] }));
    expect(ann.screen.text).toMatch(/deal [\d–]+, YOU COULD DIE/);
  });

  it("moves two cells in one command, and forecasts what a press on an enemy would cost", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(arena("@ . . W"));
    expect(ann.screen.text).toMatch(/Press \S+\sdeal [\d–]+, risk \d/);
    await ann.slash("move", { direction: "east", next: "east" });
    expect(new Arena(new World(await table.runOf(ann), table.content, 0)).hero(0)).toMatchObject({ x: 3, y: 1 });
  });

  it("looking at things takes no turn, and is private", async () => {
    const table = await openSoloTable();
    for (const scenario of [floor("s n f"), arena("@ . W")]) {
      const ann = await table.playerIn(scenario);
      for (const command of ["look", "status", "inventory", "party show", "quit", "help", "map"]) {
        expect((await ann.slash(command)).isPrivate, command).toBe(true);
      }
      expect(ann.screen.pictures).toEqual([expect.stringMatching(/\w/)]);
      expect((await exported(ann)).run.revision).toBe(0);
    }
  });

  it("moves, guards, drinks, strikes a named enemy with a named ability, and flees", async () => {
    const table = await openSoloTable();
    const enemies = [{ name: "Near" }, { name: "Far" }];
    const ann = await table.playerIn(
      arena("@ . . . W \n . \n . . W", { enemies, heroes: [{ level: 30, hp: 60, pack: ["potion"] }] }),
    );
    const events = async () => (await table.runOf(ann)).recent;
    const spell = [...EASY.abilities.values()].find(({ cost }) => cost === "charge");
    expect(await ann.suggest("attack", "target", "fa")).toMatchObject([{ value: "Far" }]);
    expect(await ann.suggest("attack", "ability", "", { style: "magical" })).toContainEqual(
      expect.objectContaining({ value: ENGLISH.lookUp(`${spell.ref}.name`) }),
    );

    await ann.slash("attack", { ability: ENGLISH.lookUp(`${spell.ref}.name`).toUpperCase(), target: "far" });
    expect((await events()).find(({ type }) => type === "attacked")).toMatchObject({
      ability: spell.id,
      hits: expect.arrayContaining([expect.objectContaining({ who: expect.objectContaining({ name: "Far" }) })]),
    });
    await table.setScene(ann, arena("@ . . . W", { heroes: [{ level: 30, hp: 60, pack: ["potion"] }] }));
    await ann.slash("move", { direction: "south" });
    expect(new World(await table.runOf(ann), EASY, 0).fight.stances).toMatchObject([{ x: 1, y: 2 }]);
    await ann.slash("guard");
    expect(await events()).toContainEqual(expect.objectContaining({ type: "guarded" }));
    await ann.slash("drink");
    expect(await events()).toContainEqual(expect.objectContaining({ type: "used", item: "potion" }));
    await ann.slash("flee");
    expect((await table.runOf(ann)).floor.at).toEqual({ x: 1, y: 1 });
  });

  it("/choose offers what the last screen offered, across a restart", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s n f", { gold: 30 }));
    const offered = async () => (await ann.suggest("choose", "option")).map(({ value }) => value);
    expect(await offered()).toEqual(
      expect.arrayContaining(ann.screen.labels.filter((label) => label !== "Ask to join")),
    );

    const shop = await ann.slash("choose", { option: "SHOP" });
    await table.restart();
    expect((await offered()).slice(0, shop.labels.length + 1)).toEqual([...shop.labels, "Look around"]);
    const option = controlFor(shop, { verb: "buy", item: "potion", amount: 1 }).label;
    await ann.slash("choose", { option });
    expect((await exported(ann)).run).toMatchObject({ gold: 0, potions: 1, revision: 1 });
  });
});
