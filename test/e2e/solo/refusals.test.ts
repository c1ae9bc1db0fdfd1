import { describe, expect, it } from "vitest";
import { controlFor, quickStart } from "../table.js";
import { arena, EASY, exported, floor, give, openSoloTable } from "./scenes.js";

/** Each case is a command, its options, and what the refusal must say. */
async function expectAllRefused(scenario, cases) {
  const table = await openSoloTable();
  const ann = await table.playerIn(scenario);
  for (const [command, options, words] of cases) {
    await table.expectRefusal(ann, () => ann.slash(command, options), words);
  }
}

describe("a wrong command is refused in private, with its cause, and changes nothing", () => {
  it("at the store", async () => {
    const pack = ["idol", "idol", "dagger"];
    const scenario = floor("s d \n # f", { gold: 45, heroes: [{ pack }] });
    scenario.run.floor.wares = ["sword", "key"];
    scenario.world.room.items = ["idol", "scroll-map", "scroll-thunder"];
    await expectAllRefused(scenario, [
      ["move", { direction: "north" }, /edge/],
      ["move", { direction: "south" }, /rock/],
      ["move", { direction: "east" }, /locked/],
      ["unlock", {}, /key.*0/],
      ["unlock", { direction: "south" }, /door/],
      ["buy", { item: "moon" }, /moon.*Potion, Iron Sword or Key/],
      ["buy", { item: "Longbow" }, /no Longbow/],
      ["buy", { item: "potion", amount: 2 }, /60.*45/],
      ["buy", { item: "key", amount: 2 }, /1.*Key.*2/],
      ["buy", { item: "sword" }, /heavy.*5.*19 of 20/i],
      ["sell", { item: "idol", amount: 3 }, /2.*Idol.*3/],
      ["sell", { item: "Longbow" }, /no Longbow/],
      ["sell", { item: "key" }, /key/i],
      ["get", { item: "idol" }, /heavy.*9.*19 of 20/i],
      ["get", { item: "scroll" }, /Paths or Scroll of Thunder/],
      ["get", { item: "dagger" }, /no Dagger/],
      ["drop", { item: "potion" }, /no Potion/],
      ["drop", { item: " " }, /Golden Idol or Dagger/],
      ["wield", { item: "golden idol" }, /Idol.*weapon/],
      ["wield", { item: "idol" }, /Idol.*weapon/],
      ["wield", { item: "dagger" }, /already/],
      ["use", { item: "dagger" }, /Dagger/],
      ["drink", {}, /0 potions/],
      ["attack", {}, /no fight/],
      ["guard", {}, /no fight/],
      ["flee", {}, /no fight/],
      ["talk", {}, /no one/],
      ["party recruit", {}, /no one/],
      ["party dismiss", {}, /no one/],
      ["choose", { option: "moon" }, /moon.*Shop/],
      ["help", { topic: "moon" }, /moon.*Symbols/],
    ]);
  });

  it("with a full belt of potions, at full health", async () => {
    const pack = ["potion", "potion", "potion", "scroll-thunder"];
    await expectAllRefused(floor("s f", { gold: 99, heroes: [{ pack }] }), [
      ["buy", { item: "potion" }, /3 potions/],
      ["drink", {}, /full health/],
      ["use", { item: "thunder" }, /only in a fight/],
    ]);
  });

  it("among people", async () => {
    const scenario = floor("s p \n f", { people: ["nettle"], heroes: [{ stats: { charisma: 0 } }] }).go("east");
    const [nettle] = scenario.world.room.people;
    scenario.world.room.people.push({ ...nettle, id: "wren" }, { ...nettle, id: "brunna" });
    const { charisma } = EASY.people.get("wren").companion;
    await expectAllRefused(scenario, [
      ["attack", { target: "granny" }, /Granny Nettle is friendly/],
      ["talk", { person: "Odo" }, /Odo.*Granny Nettle, Wren or Brunna/],
      ["party recruit", {}, /Granny Nettle, Wren or Brunna/],
      ["party recruit", { person: "nettle" }, /won't join/],
      ["party recruit", { person: "wren" }, new RegExp(`Charisma ${charisma}.*0`)],
      ["party recruit", { person: "brunna" }, /\d+ gold.*0/],
      ["shop", {}, /no shop/],
      ["buy", { item: "potion" }, /no shop/],
      ["sell", { item: "potion" }, /no shop/],
      ["sell", { item: "moon" }, /no shop/],
    ]);
  });

  it("with a full party", async () => {
    const setup = { gold: 99, people: ["brunna"], companions: ["wren", "moss", "fizz"] };
    await expectAllRefused(floor("s p \n f", setup).go("east"), [
      ["party recruit", {}, /full.*4/],
      ["party dismiss", { person: "Odo" }, /Odo.*Wren/],
    ]);
  });

  it("between two doors", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("d s d \n # f", { keys: 1 }));
    await table.expectRefusal(ann, () => ann.slash("unlock"), /west or east|east or west/);
    await ann.slash("unlock", { direction: "east" });
    expect(await table.runOf(ann)).toMatchObject({ keys: 0, floor: { at: { x: 3, y: 1 } } });
  });

  it("in a fight", async () => {
    const enemies = [{ name: "Ogre" }, { name: "Ochre Jelly" }];
    const heroes = [{ name: "Tam", pack: ["dagger", "idol"] }];
    const scenario = arena("@ # W \n # c W", { enemies, heroes, companions: ["brunna"] });
    scenario.world.fight.stances[0].chargesSpent = 99;
    await expectAllRefused(scenario, [
      ["attack", { target: "brunna" }, /Brunna is friendly/],
      ["attack", { target: "brun" }, /Brunna is friendly/],
      ["attack", { target: "Tam" }, /Tam is friendly/],
      ["attack", { target: "moon" }, /moon.*Ogre or Ochre Jelly/],
      ["attack", { target: "o" }, /Ogre or Ochre Jelly/],
      ["attack", { ability: "moon" }, /moon/],
      ["attack", { style: "magical" }, /0 spells/],
      ["attack", { style: "physical", target: "ogre" }, /reach.*Ogre/],
      ["move", { direction: "north" }, /blocked/],
      ["move", { direction: "east" }, /blocked/],
      ["drink", {}, /0 potions/],
      ["drop", { item: "idol" }, /fight/],
      ["get", { item: "idol" }, /fight/],
      ["shop", {}, /fight/],
      ["buy", { item: "potion" }, /fight/],
      ["sell", { item: "idol" }, /fight/],
      ["unlock", {}, /fight/],
    ]);
  });

  it("with no run, where it offers one and stores nothing", async () => {
    const { discord, store } = await openSoloTable();
    const ann = discord.person("Ann");
    const bare = ["look", "map", "status", "quit", "attack", "guard", "flee", "drink", "inventory", "shop", "unlock"];
    const withItem = ["get", "drop", "wield", "use", "buy", "sell"];
    for (const [command, options] of [
      ...[...bare, "talk"].map((name) => [name, {}]),
      ...withItem.map((name) => [name, { item: "potion" }]),
      ["move", { direction: "north" }],
    ]) {
      const answer = await ann.slash(command, options);
      expect([answer.isPrivate, answer.labels], command).toEqual([true, ["Quick start"]]);
    }
    expect(await ann.suggest("buy", "item")).toEqual([]);
    expect(await store.profile(ann.id)).toBeNull();
    expect((await ann.press("Quick start")).cells).toHaveLength(25);
  });
});

describe("controls", () => {
  it("of someone else's change nothing, and offer the stranger a run of their own", async () => {
    const table = await openSoloTable();
    const [ann, bob] = [table.discord.person("Ann"), table.discord.person("Bob")];
    const home = await ann.slash("play");
    const board = await ann.press("Quick start");
    const shown = board.posted.body;
    for (const attempt of [
      () => bob.press("Quick start", home),
      () => give(bob, { verb: "walk" }, board),
      () => bob.press("Pack", board),
      () => bob.press("Quit", board),
    ]) {
      await table.expectRefusal(ann, attempt, /someone else/);
    }
    const own = await bob.press("Quick start");
    expect([own.cells.length, board.posted.body]).toEqual([25, shown]);
    expect((await table.recordOf(bob)).id).not.toBe((await table.recordOf(ann)).id);
  });

  it("can't reach someone else's character", async () => {
    const table = await openSoloTable();
    const [ann, bob] = [table.discord.person("Ann"), table.discord.person("Bob")];
    await give(ann, { verb: "quit" }, await quickStart(ann).then(() => ann.slash("quit")));
    const { characters } = await exported(ann);
    await bob.slash("play");
    for (const page of ["sheet", "switch", "edit", "delete"]) {
      expect((await bob.pressId(`p|${bob.id}|${page}|${characters[0].id}|yes`)).text).toMatch(/no longer exists/);
    }
    expect((await exported(ann)).characters).toEqual(characters);
  });

  it("that are stale change nothing, and redraw the present with a note", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s n \n n f"));
    const old = ann.screen;
    const shop = await ann.slash("shop");
    const present = await ann.slash("move", { direction: "east" });
    const before = await table.runOf(ann);
    for (const redrawn of [await ann.pressCell(0, 1, old), await give(ann, { verb: "buy" }, shop)]) {
      expect([redrawn.kind, redrawn.cells]).toEqual(["update", present.cells]);
      expect(redrawn.text.split("\n").slice(0, -1)).toEqual(present.text.split("\n"));
    }
    expect((await ann.press("Shop", old)).cells).toEqual(present.cells);
    expect(await table.runOf(ann)).toEqual(before);
  });

  it("that this version never made are refused", async () => {
    const table = await openSoloTable();
    const ann = await table.playerIn(floor("s n f", { gold: 99, keys: 1 }));
    const { id } = await table.recordOf(ann);
    const turn = `t|${id}|0|board`;
    for (const control of [
      ...["x", "t|", "p||", "p||constructor", `p|${ann.id}|prefer|tier|on`, "v|gone|board", "t|gone|0|board|guard|"],
      ...[`${turn}|fly|`, `${turn}|walk|x=3,y=1`, `${turn}|walk|x=9,y=9`, `${turn}|boon|boon=x`, `${turn}|home|`],
      ...["get", "drop", "wield", "use"].map((verb) => `${turn}|${verb}|item=moon`),
      ...["buy", "sell"].map((verb) => `${turn}|${verb}|item=moon,amount=1`),
      `${turn}|recruit|person=nobody`,
    ]) {
      await table.expectRefusal(ann, () => ann.pressId(control));
    }
  });
});

describe("a save that can't be read", () => {
  const edited = (change) => (snapshot) => {
    const run = JSON.parse(snapshot);
    change(run, run.floor.rooms[1].fight);
    return JSON.stringify(run);
  };
  const DAMAGE = {
    "cut short": (snapshot) => snapshot.slice(0, 200),
    "of a later format": edited((run) => Object.assign(run, { format: 999 })),
    "with an unknown item in the pack": edited((run) => run.heroes[0].pack.push("moon")),
    "with an unknown weapon in hand": edited((run) => Object.assign(run.heroes[0], { wielded: "moon" })),
    "with an unknown weapon on the arena": edited((_, fight) => fight.loot.push({ x: 5, y: 5, gold: 0, item: "moon" })),
    "with unknown spoils": edited((_, fight) => Object.assign(fight.spoils, { item: "moon" })),
    "with an unknown ally": edited((_, fight) =>
      fight.allies.push({ x: 5, y: 5, id: "a", kind: "x", hp: 1, maxHp: 1 }),
    ),
    "with an unknown item in its last events": edited((run) =>
      run.recent.push({ type: "used", seat: 0, item: "moon", healed: 0 }),
    ),
    "with its hero missing from the fight": edited((_, fight) => fight.stances.pop()),
    "with the party off the map": edited((run) => Object.assign(run.floor.at, { y: 9 })),
  };

  it("is kept and logged, and a new run is offered", async () => {
    const table = await openSoloTable();
    for (const [how, damage] of Object.entries(DAMAGE)) {
      const ann = await table.playerIn(arena("@ . W"));
      const board = ann.screen;
      const { id, version, snapshot } = await table.recordOf(ann);
      const broken = damage(snapshot);
      await table.store.commit([{ op: "rewriteRun", id, version, snapshot: broken, opening: snapshot, turns: [] }]);

      const pressed = await ann.press(controlFor(board, { verb: "guard" }), board);
      for (const answer of [pressed, await ann.slash("look"), await ann.slash("play")]) {
        expect([answer.isPrivate, answer.text], how).toEqual([true, expect.stringMatching(/can't be read/)]);
      }
      expect(await exported(ann)).toMatchObject({ characters: [{ name: "Ann" }], run: null });
      expect((await ann.press(pressed.controls[0], pressed)).cells).toHaveLength(25);
      expect(await table.store.run(id)).toMatchObject({ snapshot: broken, status: "unreadable" });
      const logged = table.log.errors.splice(0);
      expect(new Set(logged.map((line) => line.includes(id))), how).toEqual(new Set([true]));
    }
  });
});

it("the rate limit turns away one person's flood, and lets up as time passes", async () => {
  const table = await openSoloTable({ ratePerSecond: 2 });
  const ann = await table.playerIn(floor("s n n f"));
  await ann.pressCell(1, 0);
  await table.expectRefusal(ann, () => ann.pressCell(2, 0), /fast/);
  await table.expectRefusal(ann, () => ann.slash("move", { direction: "east" }), /fast/);
  expect(await ann.suggest("choose", "option")).not.toEqual([]);
  expect((await quickStart(table.discord.person("Bob"))).cells).toHaveLength(25);
  table.clock.now += 500;
  await ann.pressCell(2, 0);
  expect((await table.runOf(ann)).revision).toBe(2);
});
