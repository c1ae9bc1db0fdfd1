import { describe, expect, it } from "vitest";
import { MAX_GOLD } from "../../../src/engine/world.js";
import { controlFor, quickStart } from "../table.js";
import { arena, asShown, EASY, exported, floor, give, openSoloTable } from "./scenes.js";

const INT32_MAX = 2_147_483_647;

function withOnFloor(items, setup) {
  const scenario = floor("s n f", setup);
  scenario.world.room.items = items;
  return scenario;
}

describe("faults that other games have shipped", () => {
  it("Claim a reward or pick up an item twice at once", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(withOnFloor(["sword"]));
    const boards = [ann.screen, await ann.slash("play")];
    await Promise.all([
      ...boards.map((board) => give(ann, { verb: "get" }, board)),
      ann.slash("get", { item: "sword" }),
    ]);
    expect((await exported(ann)).run).toMatchObject({ pack: ["sword"], revision: 1 });

    const errand = floor("s p \n f", { people: ["quill"] }).go("east");
    await table.setScene(ann, errand.play({ verb: "say", person: "quill", reply: "job" }));
    const talks = [await ann.slash("talk"), await ann.slash("talk")];
    await Promise.all(talks.map((talk) => give(ann, { verb: "say", reply: "done" }, talk)));
    const reward = EASY.people.get("quill").replies.find(({ id }) => id === "done").consequence.gold;
    expect((await exported(ann)).run).toMatchObject({ gold: reward, revision: 2 });
  });

  it("Press Quick start twice at once", async () => {
    const { discord } = await openSoloTable();
    const ann = discord.person("Ann");
    const homes = [await ann.slash("play"), await ann.slash("play")];
    const [first, second] = await Promise.all(homes.map((home) => ann.press("Quick start", home)));
    expect(first.cells).toEqual(second.cells);
    expect(await exported(ann)).toMatchObject({ characters: [{}], memberships: [{}] });
  });

  it("Open a sale, drink the potion, then confirm the sale", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s f", { heroes: [{ hp: 1, pack: ["potion"] }] }));
    const shop = await ann.slash("shop");
    await ann.slash("drink");
    expect(controlFor(await give(ann, { verb: "sell" }, shop), { verb: "sell" })).toBeUndefined();
    expect((await exported(ann)).run).toMatchObject({ gold: 0, potions: 0, revision: 1 });
  });

  it("Open a purchase, spend the gold elsewhere, then confirm", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s f", { gold: 30 }));
    const shop = await ann.slash("shop");
    await ann.slash("buy", { item: "key" });
    await give(ann, { verb: "buy", item: "potion" }, shop);
    await table.expectRefusal(ann, () => give(ann, { verb: "buy", item: "potion" }), /30.*10/);
    expect((await exported(ann)).run).toMatchObject({ gold: 10, potions: 0, keys: 1 });
  });

  it("Amounts of -1, 0, 0.5 and 2^53 - 1", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s f", { gold: 500, heroes: [{ pack: ["potion"] }] }));
    const shop = await ann.slash("shop");
    for (const verb of ["buy", "sell"]) {
      for (const amount of [-1, 0, Number.MAX_SAFE_INTEGER]) {
        await table.expectRefusal(ann, () => ann.slash(verb, { item: "potion", amount }), String(amount), /whole/);
      }
      // Discord's own client won't send a fraction as an integer option, so it has to come in a control.
      const half = controlFor(shop, { verb, item: "potion" }).id.replace("amount=1", "amount=0.5");
      await table.expectRefusal(ann, () => ann.pressId(half, shop));
    }
  });

  it("Sell something that has no price", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s f", { heroes: [{ pack: ["locket"] }] }));
    expect(controlFor(await ann.slash("shop"), { verb: "sell" })).toBeUndefined();
    await table.expectRefusal(ann, () => ann.slash("sell", { item: "locket" }), /Locket.*no price/);
  });

  it("Drop the wielded weapon, twice", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s f", { heroes: [{ pack: ["sword"] }] }));
    const pack = await ann.slash("inventory");
    const typed = () => ann.slash("drop", { item: "sword" });
    await Promise.all([typed(), typed(), give(ann, { verb: "drop" }, pack)]);
    const run = await table.runOf(ann);
    expect([run.heroes[0].pack, run.heroes[0].wielded, run.floor.rooms[0].items]).toEqual([[], null, ["sword"]]);
  });

  it("The answer fails mid-fight, or the bot restarts; press the old button", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(arena("@ W", { enemies: [{ hp: 999 }], heroes: [{ level: 30 }] }));
    const old = ann.screen;
    const revision = async () => (await table.runOf(ann)).revision;
    table.discord.inject({ status: 404, code: 10_062 });
    // Its answer never comes.
    give(ann, { verb: "guard" }, old).catch(() => {});
    await expect.poll(() => table.log.warnings.length, { timeout: 20_000 }).toBe(1);

    expect((await give(ann, { verb: "guard" }, old)).text).toMatch(/Round 2/);
    expect(await revision()).toBe(1);
    await table.restart();
    expect((await give(ann, { verb: "guard" })).text).toMatch(/Round 3/);
    expect(await revision()).toBe(2);
  });

  it("Making the next floor throws after the key is spent", async () => {
    const floors = [...EASY.floors];
    const table = await openSoloTable({ content: { ...EASY, floors } });
    const ann = await table.playerIn(floor("s f", { keys: 1 }));
    Object.defineProperty(floors, 1, {
      configurable: true,
      get() {
        throw new Error("no such floor");
      },
    });
    await table.expectRefusal(ann, () => ann.pressCell(1, 0), /our side/);
    expect(table.log.errors.splice(0)).toEqual([expect.stringContaining("no such floor")]);
    expect(await exported(ann)).toMatchObject({ characters: [{ level: 1 }], run: { keys: 1, depth: 1 } });

    Object.defineProperty(floors, 1, { value: EASY.floors[1] });
    await ann.pressCell(1, 0);
    expect((await exported(ann)).run).toMatchObject({ keys: 0, depth: 2 });
  });

  it("Names such as @everyone, a user mention, three backticks, # big and a link", async () => {
    const { discord } = await openSoloTable();
    for (const name of ["@everyone", "<@123456789012345678>", "```", "# big", "[x](https://example.com)"]) {
      const ann = discord.person(name);
      await ann.slash("settings");
      await ann.press(/text mode/i);
      const answers = [
        await quickStart(ann),
        await ann.slash("status"),
        await ann.slash("character sheet"),
        await ann.slash("character list"),
        await ann.slash("buy", { item: name }),
        await give(ann, { verb: "quit" }, await ann.slash("quit")),
        await ann.slash("play"),
        await ann.slash("character delete"),
        await ann.slash("character create", { name, race: name }),
      ];
      for (const { text, pings, body } of answers) {
        expect(asShown(text)).toContain(name);
        expect(text.replace(/\\./g, "")).not.toMatch(/@|```|^# |\]\(|:\/\//m);
        expect([pings, body.allowed_mentions]).toEqual([[], { parse: [] }]);
      }
    }
  });

  it("A counter at 2,147,483,647, then one more", async () => {
    const table = await openSoloTable();
    const scenario = arena("@ W", { gold: MAX_GOLD, enemies: [{ hp: 1 }] });
    for (const counter of Object.keys(scenario.run.tally)) scenario.run.tally[counter] = INT32_MAX;
    scenario.world.fight.spoils.gold = 1;
    const ann = await table.playerIn(scenario);
    await ann.pressCell(1, 0);
    expect(await table.runOf(ann)).toMatchObject({ gold: MAX_GOLD, tally: { kills: INT32_MAX + 1 } });

    expect((await give(ann, { verb: "quit" }, await ann.slash("quit"))).text).toContain(String(INT32_MAX + 1));
    expect((await exported(ann)).standings).toMatchObject([{ points: expect.toSatisfy((points) => points > 0) }]);
  });

  it("Two processes get the same interaction", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s n n f", { gold: 100 }));
    const twin = await table.addBot();
    await ann.slash("buy", { item: "potion" });
    await ann.slash("move", { direction: "east" });
    await ann.pressCell(2, 0);
    await twin.stop();
    await table.restart();
    expect((await exported(ann)).run).toMatchObject({ revision: 3, gold: 70, potions: 1 });
  });

  it("Five fast presses", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("n n n \n n s n \n n n f"));
    const board = ann.screen;
    const open = board.cells.filter(({ look }) => look === "primary");
    await Promise.all([...open, open[0]].map((cell) => ann.press(cell, board)));
    expect((await table.runOf(ann)).revision).toBe(1);
    const ids = ({ body }) => JSON.stringify(body).match(/"custom_id":"[^"]+"/g);
    expect(ids(board.posted)).toEqual(ids(await ann.slash("play")));
  });

  it("Submit an autocomplete option with a value never suggested", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(withOnFloor(["sword", "idol"]));
    expect((await ann.suggest("get", "item")).map(({ value }) => value)).toEqual(["Iron Sword", "Golden Idol"]);
    await table.expectRefusal(ann, () => ann.slash("get", { item: "moon" }), /moon.*Iron Sword or Golden Idol/);
    await ann.slash("get", { item: "  iRoN   sWoRd " });
    expect((await exported(ann)).run.pack).toEqual(["sword"]);
  });

  it("Pick a suggestion, and have Discord send the words shown in place of its value", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(withOnFloor(["sword", "maul", "feather"]));
    for (const { name } of await ann.suggest("get", "item")) await ann.slash("get", { item: name });
    expect((await exported(ann)).run.pack).toEqual(["sword", "maul", "feather"]);
  });
});
