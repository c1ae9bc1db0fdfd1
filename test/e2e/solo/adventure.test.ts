import { describe, expect, it } from "vitest";
import { orThrow } from "../../../src/engine/or-throw.js";
import { prizeOf } from "../../../src/engine/prizes.js";
import { ENGLISH } from "../../../src/locales/language.js";
import { controlFor } from "../table.js";
import { arena, exported, floor, give, openSoloTable } from "./scenes.js";

const STRONG = { level: 30 };

/** A boss beside the hero, one blow from its end. */
const lastBlow = (depth, pack = []) => arena("@ B", { depth, enemies: [{ hp: 1 }], heroes: [{ ...STRONG, pack }] });

async function fightOn({ runOf }, person) {
  const answers = [];
  while ((await runOf(person)).floor.rooms.some(({ fight }) => fight) && answers.length < 20) {
    const verb = controlFor(person.screen, { verb: "attack" }) ? "attack" : "guard";
    answers.push(await give(person, { verb }));
  }
  return answers;
}

describe("things and people", () => {
  function errand() {
    const heroes = [{ ...STRONG, pack: ["idol", "idol", "sling"] }];
    const scenario = floor("p s d \n # n # \n # m f", { gold: 200, people: ["brunna"], heroes });
    scenario.run.floor.wares = ["key", "dagger", "sword"];
    scenario.world.roomAt({ x: 3, y: 1 }).finds = ["pearl"];
    return scenario;
  }

  /** The companion stays out of reach, so that the last blow is the hero's. */
  async function meetGoblin(table, ann) {
    const { heroes, companions, gold, keys } = await table.runOf(ann);
    const fight = arena("@ W # . . \n # # # . c", { companions: ["brunna"], enemies: [{ species: "goblin", hp: 1 }] });
    Object.assign(fight.run, { heroes: [{ ...heroes[0], style: "physical" }], companions, gold, keys });
    await table.setScene(ann, fight);
  }

  async function expectErrandDone({ runOf }, ann) {
    const run = await runOf(ann);
    expect(run).toMatchObject({ companions: [], keys: 0, heroes: [{ wielded: "dagger" }] });
    expect(run.heroes[0].pack.toSorted()).toEqual(["dagger", "pearl", "sling", "sword"]);
    expect(run.floor.rooms[0].people).toMatchObject([{ id: "brunna" }]);
  }

  it("talks, recruits, buys, is refused for weight, drops, unlocks, wields, wins, sells and dismisses: typed", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(errand());
    const move = (direction) => ann.slash("move", { direction });
    await move("west");
    expect((await ann.slash("talk")).text).toContain(ENGLISH.t("person.brunna.greeting"));
    await ann.slash("choose", { option: ann.screen.labels[0] });
    expect((await table.runOf(ann)).floor.rooms.find(({ kind }) => kind === "m").hinted).toBe(true);
    expect((await ann.slash("party recruit")).text).toMatch(/Brunna joins/);
    await move("east");

    const { gold } = await table.runOf(ann);
    await ann.slash("buy", { item: "KEY" });
    await table.expectRefusal(ann, () => ann.slash("buy", { item: "sword" }), /heavy.*5.*\d+ of 20/i);
    expect((await ann.slash("drop", { item: "idol" })).text).toMatch(/floor.*Golden Idol/);
    for (const item of ["sword", "dag"]) await ann.slash("buy", { item });
    expect((await table.runOf(ann)).gold).toBe(gold - 70);
    await table.expectRefusal(ann, () => move("east"), /locked/);
    expect((await ann.slash("unlock")).text).toMatch(/Black Pearl/);
    await ann.slash("wield", { item: "dagger" });
    expect((await ann.slash("inventory")).text).toMatch(/of 20.*Dagger.*wielded/s);

    await meetGoblin(table, ann);
    expect((await ann.slash("attack")).text).toContain(
      "You have attacked the goblin with a dagger. The goblin is now dead.",
    );
    await move("west");
    expect((await ann.slash("sell", { item: "golden idol" })).text).toMatch(/Golden Idol.*45 gold/);
    await ann.slash("party dismiss", { person: "brunna" });
    await expectErrandDone(table, ann);
  });

  it("does the same by buttons, all on the board's own message", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(errand());
    const { posted } = ann.screen;
    const back = () => ann.press("Back");
    await ann.pressCell(0, 0);
    await ann.press("Talk");
    await give(ann, { verb: "say" });
    await give(ann, { verb: "recruit" });
    await back();
    await ann.pressCell(1, 0);
    await ann.press("Shop");
    await give(ann, { verb: "buy", item: "key" });
    await table.expectRefusal(ann, () => give(ann, { verb: "buy", item: "sword" }), /heavy/i);
    await ann.press("Pack");
    await give(ann, { verb: "drop", item: "idol" });
    await back();
    await ann.press("Shop");
    for (const item of ["sword", "dagger"]) await give(ann, { verb: "buy", item });
    await back();
    await ann.pressCell(2, 0);
    await ann.press("Pack");
    expect((await give(ann, { verb: "wield", item: "dagger" })).posted).toBe(posted);

    await meetGoblin(table, ann);
    expect((await ann.pressCell(1, 0)).text).toContain("with a dagger");
    await ann.pressCell(0, 0);
    await ann.press("Shop");
    await give(ann, { verb: "sell", item: "idol" });
    await back();
    await ann.press("Talk");
    await give(ann, { verb: "dismiss" });
    await expectErrandDone(table, ann);
  });

  it("fetches what was asked for, trades with a merchant, reads a scroll, and gets a word from an enemy", async () => {
    const table = await openSoloTable();
    const scenario = floor("s p p n \n f", { gold: 10, people: ["nettle", "odo"], heroes: [{ pack: ["scroll-map"] }] });
    const ann = await table.playerIn(scenario.go("east"));
    await ann.slash("talk", { person: "nettle" });
    await give(ann, { verb: "say", reply: "job" });
    await table.expectRefusal(ann, () => give(ann, { verb: "say", reply: "done" }), /0 of 1/);
    await ann.slash("move", { direction: "east" });
    await ann.slash("buy", { item: "dagger" });
    await ann.slash("use", { item: "scroll" });
    await ann.slash("move", { direction: "east" });
    await ann.slash("get", { item: "ladle" });
    await ann.pressCell(1, 0);
    await ann.press("Talk");
    await give(ann, { verb: "say", reply: "done" });
    expect((await table.runOf(ann)).heroes[0].pack).toEqual(["dagger", "potion"]);

    await table.setScene(ann, arena("@ . W", { enemies: [{ species: "goblin" }] }));
    expect((await ann.slash("talk")).text).toContain(ENGLISH.t("species.goblin.retort"));
  });
});

describe("the stairs", () => {
  it("spend a key, raise the level, heal, and wait for a pick of three", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s f", { keys: 2, heroes: [{ level: 5, hp: 1 }] }));
    const camp = await ann.pressCell(1, 0);
    const [offer] = (await table.runOf(ann)).heroes[0].offers;
    expect(offer).toHaveLength(3);
    expect(camp.labels.slice(0, 3)).toEqual(
      offer.map((id) => ENGLISH.lookUp(`${prizeOf(table.content, id).ref}.name`)),
    );
    await table.expectRefusal(ann, () => ann.slash("move", { direction: "north" }), /choose/i);

    expect((await ann.press(camp.controls[1])).cells).toHaveLength(25);
    await ann.press(camp.controls[2], camp);
    expect(await exported(ann)).toMatchObject({
      characters: [{ level: 6 }],
      run: { depth: 2, keys: 1, level: 6, hp: 28, boons: [offer[1]] },
    });
  });

  it("offer the warden to a hero with no key, and its key opens them", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s f", { heroes: [STRONG] }));
    expect((await ann.pressCell(1, 0)).text).toMatch(/warden/i);
    await table.expectRefusal(ann, () => ann.slash("unlock"), /key/);
    expect((await give(ann, { verb: "challenge" })).text).toContain("attacks you but has missed.");
    await fightOn(table, ann);
    await give(ann, { verb: "descend" });
    expect((await exported(ann)).run).toMatchObject({ depth: 2, keys: 0, level: 30 });
  });
});

describe("the end of a run", () => {
  it("by death names the killer, keeps the character, and leads on to another run", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(arena("@ W", { enemies: [{ species: "goblin" }], heroes: [{ hp: 1 }] }));
    const board = ann.screen;
    const grave = await give(ann, { verb: "guard" });
    expect([grave.kind, grave.cells]).toEqual(["update", []]);
    expect(grave.text).toMatch(/Goblin.*Score/s);
    expect(await exported(ann)).toMatchObject({ characters: [{ name: "Ann" }], run: null, results: [{}] });
    expect((await ann.press("Card", grave)).pictures).toEqual([expect.stringMatching(/Goblin/)]);
    expect((await give(ann, { verb: "flee" }, board)).text).toMatch(/Score/);

    expect((await ann.press(grave.controls[0], grave)).cells).toHaveLength(25);
    expect((await exported(ann)).run).toMatchObject({ revision: 0, depth: 1 });
  });

  it("by /quit is asked about first", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(arena("@ W"));
    const asking = await ann.slash("quit");
    expect((await ann.press(asking.controls[0])).cells).toHaveLength(25);
    expect((await exported(ann)).run).not.toBeNull();
    await give(ann, { verb: "quit" }, asking);
    expect(await exported(ann)).toMatchObject({ characters: [{}], run: null });
    expect((await ann.slash("play")).labels).toContain("Quick start");
  });

  it("by going home leaves the chosen heirloom to the next run, and to that one only", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(lastBlow(3, ["halberd", "feather"]));
    await ann.pressCell(1, 0);
    await ann.press(/home/i);
    const kept = orThrow(controlFor(ann.screen, { verb: "keep" }), "choice of heirloom");
    await ann.press(kept);
    const { heirloom } = (await table.runOf(ann)).heroes[0];
    expect((await give(ann, { verb: "home" })).text).toContain(ENGLISH.lookUp(`item.${heirloom}.name`));
    expect(await exported(ann)).toMatchObject({ characters: [{ heirloom }], run: null });

    await ann.press(ann.screen.controls[0]);
    expect((await exported(ann)).run.pack).toContain(heirloom);
    await give(ann, { verb: "quit" }, await ann.slash("quit"));
    await ann.press(ann.screen.controls[0]);
    expect((await exported(ann)).run.pack).not.toContain(heirloom);
  });

  it("by victory unlocks the next tier, and no more than that", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(lastBlow(9));
    const tier = (number) => ann.pressId(`p|${ann.id}|start|${number}`);
    const victory = await ann.pressCell(1, 0);
    expect(victory.text).toMatch(/won.*Tier 2/is);
    const pick = await ann.press(victory.controls[0]);
    expect(pick.text).toContain("Choose one");
    while ((await table.runOf(ann)).heroes[0].offers.length > 0) await ann.press(ann.screen.controls[0]);
    expect(ann.screen.cells).toHaveLength(25);
    await ann.press(/home/i);
    await give(ann, { verb: "home" });

    for (const locked of [3, 0, -1, 1.5, "x"]) expect((await tier(locked)).text).toMatch(/locked/);
    const home = await ann.slash("play");
    expect(home.labels.filter((label) => /tier/i.test(label))).toEqual([expect.stringContaining("2")]);
    expect((await ann.press(/tier 2/i)).text).toMatch(/Tier 2/);
    expect((await exported(ann)).run).toMatchObject({ tier: 2, depth: 1 });
  });
});
