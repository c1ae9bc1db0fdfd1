import { compact, countBy, range, uniq } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { bossOf } from "../../src/engine/fight/enemy-generator.js";
import { descend } from "../../src/engine/floor/descent.js";
import { offerUpgrades, relicsLeft, takeOffer } from "../../src/engine/prizes.js";
import { startRun } from "../../src/engine/start.js";
import { World } from "../../src/engine/world.js";
import { broughtBy } from "../../src/game/career.js";
import { ENGLISH } from "../../src/locales/language.js";
import { unlocksButton } from "../../src/screens/endings/unlocked.js";
import { openScene } from "../../src/screens/run/presentations/choose.js";
import { type HeroSetup, onFloor, type Scenario, type Setup, sheetOf } from "../support/scenario.js";
import { atEvent, buttonsOf, CONTENT, choose, screenOf } from "./support.js";

const BULWARK = [...CONTENT.relics.values()].filter(({ build }) => build === "bulwark").map(({ id }) => id);
const labelsOf = (game: Scenario): string[] => buttonsOf(screenOf(game)).map(({ label }) => label);

describe("the relics on offer", () => {
  /** What each floor of a campaign holds out to one who starts a build and then takes only boons. */
  function floorsOf(seed: number): { sold: string[]; promised: string[] }[] {
    const run = startRun({ seed: String(seed), sheet: sheetOf() }, CONTENT, 0);
    const world = new World(Object.assign(run, { keys: 99 }), CONTENT, 0);
    const hero = world.hero(0);
    hero.relics = BULWARK.slice(1);
    return range(8).map(() => {
      descend(world);
      const { shelf, rooms, ways = [] } = run.floor;
      const [relic = "", boon = ""] = hero.offers[0] ?? [];
      takeOffer(world, hero, boon);
      const lying = rooms.flatMap(({ prize, hoard }) => [prize, hoard?.relic]);
      return {
        sold: [relic, ...(shelf?.relics ?? [])],
        promised: compact([...lying, ...ways.map(({ prize }) => prize.relic)]),
      };
    });
  }

  it("are never held out twice at once, or a third time", () => {
    for (const floors of range(10).map(floorsOf)) {
      for (const shown of floors.map(({ sold, promised }) => [...sold, ...promised]))
        expect(uniq(shown)).toEqual(shown);
      const times = countBy(
        floors.flatMap(({ sold }) => sold),
        (id) => id,
      );
      expect(Math.max(...Object.values(times))).toBe(2);
    }
  });

  it.each<[string, Setup, boolean]>([
    ["powder-collar", {}, false],
    ["hunting-horn", { companions: ["biscuit"] }, true],
    ["shepherds-crook", { heroes: [{}, {}] }, true],
    ["soup-bone", { heroes: [{ relics: ["ferret-basket"] }] }, true],
    ["dog-whistle", { heroes: [{ role: "druid" }] }, true],
    ["dog-whistle", { heroes: [{ upgrades: ["angry-mob"] }] }, true],
    ["barbed-hook", { heroes: [{ role: "barbarian" }] }, false],
    ["barbed-hook", { heroes: [{ role: "fighter" }] }, true],
  ])("include %s for %j: %s", (relic, setup, offered) => {
    const game = onFloor("s", setup);
    expect(relicsLeft(game.world, game.hero()).some(({ id }) => id === relic)).toBe(offered);
  });
});

describe("a relic that is given", () => {
  const atAltar = (relics: string[]): Scenario => atEvent("altar", { heroes: [{ pack: ["potion"], relics }] });

  it("is said to suit the build only if it will", () => {
    const game = atAltar(BULWARK.slice(0, 1));
    expect(screenOf(game).text).toContain("Result: a relic that suits your build.");
    expect(BULWARK).toContain(game.play(choose("offer")).hero().relics[1]);
    expect(screenOf(atAltar(BULWARK)).text).toContain("Result: a relic.");
  });

  it.each([1, 3])("is explained once to a party of %i", (size) => {
    const game = onFloor("s n", { heroes: range(size).map(() => ({})) });
    game.world.roomAt({ x: 2, y: 1 }).hoard = { relic: "leech-jar" };
    expect(screenOf(game.go("east")).text.match(/Leech Jar: .*6%/g)).toHaveLength(1);
  });
});

describe("a choice", () => {
  it("is open while any of its gains is of use, and promises only those", () => {
    const game = atEvent("confessional", { gold: 10, heroes: [{ hp: 5 }] });
    expect(screenOf(game).text).toContain("Result: heal 40%.");
    expect(game.play(choose("confess")).hero().hp).toBe(9);
    expect(atEvent("confessional", { gold: 10 }).refusal(choose("confess"))?.why).toBe("nothing-to-gain");
  });

  it("is shut when only its drawback is left, or its curse is already borne", () => {
    expect(atEvent("hot-spring", { gold: 10 }).refusal(choose("bathe"))?.why).toBe("nothing-to-gain");
    const game = atEvent("pawnbroker");
    game.hero().marks = { "in-debt": 1 };
    expect(game.refusal(choose("borrow"))?.why).toBe("nothing-to-gain");
  });

  it.each<[string, string[], boolean]>([
    ["hot-spring", ["potion", "potion", "potion"], true],
    ["hot-spring", ["potion", "potion"], false],
    ["still", ["potion", "potion", "potion"], true],
    ["still", ["potion", "potion"], false],
    ["pedestal", ["plate", "chalice", "potion"], true],
  ])("at %s with %j warns of what won't fit: %s", (id, pack, warned) => {
    expect(screenOf(atEvent(id, { heroes: [{ pack }] })).text.includes("You have no room for")).toBe(warned);
  });

  it.each([
    [7, false],
    [8, true],
    [10, false],
  ])("on floor %i says that its payout is past the last: %s", (depth, late) => {
    const { text } = screenOf(atEvent("bank", { depth, gold: 99 }));
    expect(text.includes("only after floor 9")).toBe(late);
  });
});

describe("gear that is found", () => {
  function finding(item: string, hero: HeroSetup): Scenario {
    const game = onFloor("s i", { heroes: [hero] });
    game.world.roomAt({ x: 2, y: 1 }).finds = [item];
    return game.go("east");
  }

  it.each([
    ["mail", "jerkin", "mail"],
    ["sword", "dagger", "sword"],
    ["jerkin", "mail", "mail"],
    ["mail", "robe", "robe"],
    ["sword", "spear", "spear"],
    ["sword", "wand", "wand"],
  ])("%s, with %s in use, leaves %s in use", (item, held, used) => {
    const { wielded, worn } = finding(item, { pack: [held] }).hero();
    expect(wielded ?? worn).toBe(used);
  });

  it("is said to be put on, and so is what is bought or picked up", () => {
    expect(screenOf(finding("mail", { pack: ["jerkin"] })).text).toMatch(/You find .*Chain Mail.* You .*Chain Mail/);
    for (const order of [
      { verb: "buy", item: "mail", amount: 1 },
      { verb: "get", item: "mail" },
    ] as const) {
      const game = onFloor("s", { gold: 99, heroes: [{ pack: ["jerkin"] }] });
      game.run.floor.wares = ["mail"];
      game.world.room.items = ["mail"];
      expect(game.play(order).hero().worn).toBe("mail");
    }
  });

  it("is compared, and a press away, when it is only different", () => {
    const game = finding("mail", { pack: ["robe"] });
    expect(screenOf(game).text).toMatch(/Chain Mail: .*16%.*Robe: /);
    expect(labelsOf(game)).toContain("Wear Chain Mail");
    expect(labelsOf(finding("jerkin", { pack: ["mail"] })).join()).not.toContain("Wear");
  });

  it.each<[string, string[], boolean]>([
    ["mail", ["jerkin", "idol"], true],
    ["mail", ["jerkin", "mail"], false],
    ["jerkin", ["plate"], false],
    ["halberd", ["staff", "stoneskin", "chalice"], false],
    ["idol", ["mail", "potion"], false],
  ])("%s, too heavy with %j, is urged as a swap: %s", (item, pack, urged) => {
    const game = onFloor("s", { heroes: [{ race: "elf", stats: { strength: 3 }, pack }] });
    game.hero().style = "magical";
    game.world.room.items = [item];
    expect(game.refusal({ verb: "get", item })?.why).toBe("too-heavy");
    expect(labelsOf(game).some((label) => label.startsWith("Swap"))).toBe(urged);
  });
});

describe("talk", () => {
  it.each([
    ["s p f", "this floor has no lair to clear, so just ask for a"],
    ["s p m", "clear a lair on this floor (0 of 1), for a"],
    ["s p m m", "clear 2 lairs on this floor (0 of 2), for a"],
  ])("on %s gives Sir Aldous's errand as: %s", (drawing, errand) => {
    const game = onFloor(drawing, { people: ["aldous"] })
      .go("east")
      .play({ verb: "say", person: "aldous", reply: "job" });
    expect(screenOf(game, "talk", false, "aldous").text).toContain(errand);
  });

  it.each([
    [3, true],
    [20, false],
  ])("with Charisma %i greys out asking Wren along: %s", (charisma, disabled) => {
    const game = onFloor("s p", { gold: 99, people: ["wren"], heroes: [{ stats: { charisma } }] }).go("east");
    const join = buttonsOf(screenOf(game, "talk", false, "wren")).find(({ label }) => label.startsWith("Join me"));
    expect(join?.disabled).toBe(disabled);
  });
});

it.each(["sell", "drop"] as const)("a spare weapon is taken up when you %s the one in hand", (verb) => {
  const game = onFloor("s", { heroes: [{ pack: ["wand", "dagger", "staff"] }] });
  expect(game.play({ verb, item: "wand", amount: 1 }).hero().wielded).toBe("staff");
});

it("a boss offers two upgrades though one of its own was bought", () => {
  const game = onFloor("s", { heroes: [{ role: "wizard", upgrades: ["quickened"] }] });
  game.run.tally.bosses = 2;
  offerUpgrades(game.world, game.hero());
  expect(game.hero().offers.map((ids) => ids.length)).toEqual([2]);
});

it("the store gives every figure at the hero's level, and says when potions are full", () => {
  const game = onFloor("s", { heroes: [{ level: 10, pack: ["wand", "potion", "potion", "potion"] }] });
  game.run.floor.wares = ["dagger", "staff", "firewater"];
  const { text } = screenOf(game, "shop");
  for (const figure of ["Wand: +4 magical", "Wand: +8 damage", "+8 damage this fight", "3 potions (full)"])
    expect(text).toContain(figure);
});

it("an errand's keepsake is not hidden with the boss", () => {
  const game = onFloor("s p n b", { people: ["pip"] })
    .go("east")
    .play({ verb: "say", person: "pip", reply: "job" });
  expect(game.world.roomAt({ x: 3, y: 1 }).items).toEqual(["locket"]);
});

it("the Weather House lifts a mild twist too", () => {
  const game = atEvent("weather-house", { gold: 99 });
  game.run.floor.way = { twist: "lampless", prize: {} };
  expect(game.play(choose("oil")).world.floorTwist).toBeFalsy();
});

it("a campaign leans toward the boss and the events that its player has yet to meet", () => {
  const events = [...CONTENT.events.values()].filter((_, place) => place % 2 === 0).map(({ ref }) => ref);
  const player = { achievements: [], known: ["species.fen-stag", ...events], kit: null, alternative: false };
  const { familiar } = broughtBy(player, { kind: "campaign" }, "peasant", CONTENT);
  const runs = range(60).map((seed) => startRun({ seed: String(seed), sheet: sheetOf(), familiar }, CONTENT, 0));
  expect(uniq(runs.map((run) => bossOf(new World(run, CONTENT, 0)).id))).toEqual(["mire-hag"]);
  const dealt = runs.flatMap((run) => run.dealt ?? []);
  expect(dealt.filter((id) => events.includes(`event.${id}`)).length / dealt.length).toBeLessThan(0.4);
});

it.each([
  [4, false],
  [5, true],
])("an ending with %i unlocks has a button to them all: %s", (count, shown) => {
  const unlocked = BULWARK.slice(0, count).map((id) => `relic.${id}` as const);
  const player = { textMode: false, tips: false, tipsSeen: [] };
  const viewing = { id: "run", run: onFloor("s").run, seat: 0, language: ENGLISH, player, inServer: false };
  const scene = openScene({ ...viewing, news: { careers: [{ seat: 0, unlocked }] } }, CONTENT, 0);
  expect(Boolean(unlocksButton(scene))).toBe(shown);
});
