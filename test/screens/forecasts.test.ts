import { describe, expect, it } from "vitest";
import { daringAt, usualDamage } from "../../src/engine/fight/strike.js";
import { ENGLISH } from "../../src/locales/language.js";
import { openScene } from "../../src/screens/run/presentations/choose.js";
import { summary } from "../../src/screens/run/summary.js";
import { inArena, onFloor } from "../support/scenario.js";
import { controlsOn, screenOf } from "./inspection.js";

const heroLine = (game, seat) =>
  screenOf(game.run)
    .text.split("\n")
    .find((line) => line.includes(`Hero ${seat}`) && line.includes("/10"));

it("a blow that fells a boss is safe, whatever its helpers have announced", () => {
  const fight = (hp) => inArena("B @ W", { heroes: [{ hp: 1 }], enemies: [{ hp }, { summoned: true }] });
  const press = (game) => screenOf(game.run).grid[0].describe();
  expect(press(fight(50))).toContain("YOU COULD DIE");
  expect(press(fight(1))).toContain("(kill, safe)");
  expect(fight(1).play({ verb: "attack", target: "e1" }).emitted("victory")).toHaveLength(1);
});

it("a party's board gives what a press deals, when closing in leads out of the red", () => {
  const game = inArena(`
    . . . . 1
    . . . . .
    . . . . .
    . . . . .
    @ . . Z .`);
  game.world.fight.enemies[0].intent.cells = [{ x: 1, y: 5 }];
  const hero = game.arena.hero(0);
  const [least, most] = usualDamage(hero, hero.chosen);
  expect(daringAt(hero, hero)).toBeGreaterThan(0);
  expect(heroLine(game, 0)).toContain(`${least}–${most}`);
  expect(heroLine(game, 1)).toContain("too far");
  expect(screenOf(game.run).text).not.toContain(`deal ${least}`);
  expect(screenOf(game.run, "look").text).toContain(`deal ${least}–${most}, safe`);
  const [{ damage }] = game.play({ verb: "attack", target: "e1" }).emitted("attacked")[0].hits;
  expect(damage).toBeGreaterThanOrEqual(least);
  expect(damage).toBeLessThanOrEqual(most);
});

it.each([
  [8, "plain"],
  [9, "primary"],
])("with Charisma %i, the offer to recruit Moss is %s", (charisma, look) => {
  const game = onFloor("s p f", { gold: 99, people: ["moss"], heroes: [{ stats: { charisma } }] }).go("east");
  const buttons = controlsOn(screenOf(game.run, "talk"));
  expect(buttons.find(({ label }) => label.startsWith("Join me")).look).toBe(look);
});

const warnedOn = (screen) =>
  controlsOn(screen)
    .filter(({ label }) => label.includes("YOU COULD DIE"))
    .map(({ action }) => action.order.verb);

describe("at 1 HP beside a Warrior", () => {
  const cornered = (hero = {}) => inArena("@ W \n #", { heroes: [{ hp: 1, pack: ["turnip", "potion"], ...hero }] });

  it.each([false, true])("each press that can kill is marked, and no other (text mode: %s)", (textMode) => {
    const screen = screenOf(cornered().run, "board", { textMode });
    expect(warnedOn(screen).sort()).toEqual(["attack", "flee", "guard", "guard"]);
    expect(cornered().play({ verb: "flee" }).run.ending.how).toBe("died");
  });

  it("the pack marks them too", () => {
    const game = inArena("@ W", { heroes: [{ hp: 1, pack: ["turnip", "potion"] }], enemies: [{ power: 5 }] });
    const marked = controlsOn(screenOf(game.run, "pack")).filter(({ label }) => label.includes("YOU COULD DIE"));
    expect(marked.map(({ action }) => action.order.item)).toEqual(["turnip"]);
  });

  it("with Ninth Life nothing is marked, and nothing is called safe", () => {
    const screen = screenOf(cornered({ boons: ["ninth-life"] }).run);
    expect([warnedOn(screen), /YOU COULD DIE|safe/.test(screen.text)]).toEqual([[], false]);
  });

  it("a party's board says who is in danger, and their own look says from what", () => {
    const game = inArena("@ W . . 1", { heroes: [{ hp: 1 }, {}] });
    expect([heroLine(game, 0), heroLine(game, 1)].map((line) => line.includes("☠️ could fall"))).toEqual([true, false]);
    expect(warnedOn(screenOf(game.run, "look"))).toContain("flee");
  });
});

it("a ward gives one figure for a blow, wherever it is shown", () => {
  const warded = (ward, textMode = false) => {
    const game = inArena("@ W \n W");
    game.arena.hero(0).body.ward = ward;
    return screenOf(game.run, "board", { textMode }).text;
  };
  expect(warded(4).match(/you: \*\*\d\*\*|safe|risk \d/g)).toEqual(["you: **0**", "you: **0**", "safe"]);
  expect(warded(3).match(/you: \*\*\d\*\*|safe|risk \d/g)).toEqual(["you: **0**", "you: **1**", "risk 1"]);
  expect(warded(3, true).match(/\d DMG|you: \*\*\d/g)).toEqual(["0 DMG", "you: **0", "1 DMG", "you: **1"]);
});

it("the status gives the Damage that a blow starts from, and what that comes to", () => {
  const game = inArena("@ . W", { heroes: [{ pack: ["dagger"] }] });
  expect(screenOf(game.run, "status").text).toMatch(/Damage: 3\n.*\n-# Cleave starts from that Damage.* 4–6\./);
  expect(screenOf(game.play({ verb: "ready", style: "ranged" }).run, "status").text).toMatch(/Damage: 2\n.*\n.* 3–4\./);
});

describe("a risk that the enemies' lines don't explain", () => {
  it("is put down to its cause", () => {
    const game = inArena("@ W");
    expect(screenOf(game.run).text).not.toContain("Staying also costs");
    game.arena.hero(0).body.statuses.push({ id: "poisoned", amount: 2, rounds: 3, from: null });
    const told = ["board", "look"].map((view) =>
      /also costs \*\*(\d+)\*\*, from (.*)\./.exec(screenOf(game.run, view).text),
    );
    const [{ hit }] = game.play({ verb: "guard" }).emitted("hurt");
    for (const [, damage, cause] of told) expect([Number(damage), cause]).toEqual([hit.damage, "poison"]);
  });

  it("is flagged where a move leaves the turn open, but staying there would kill", () => {
    const game = inArena("@ . . . W", { heroes: [{ hp: 1 }] });
    game.world.fight.enemies[0].intent.cells = [{ x: 3, y: 1 }];
    expect(screenOf(game.run).text).toMatch(/too far, risk \d+: ALL YOUR HP/);
  });
});

it("the account forecasts a guard, and says what a ward is", () => {
  const game = inArena("@ W");
  game.world.fight.enemies[0].ward = 5;
  const { text } = screenOf(game.run, "look");
  expect(text).toContain("absorbs 5");
  const [{ damage }] = game.play({ verb: "guard" }).emitted("struck")[0].hits;
  expect(text).toContain(`guard, risk ${damage}`);
});

it("a forecast follows the floor's twist", () => {
  const game = inArena("@ W", { heroes: [{ level: 10 }], enemies: [{ hp: 99 }] });
  const press = () => /deal (\d+).*risk (\d+)/.exec(screenOf(game.run).text).slice(1).map(Number);
  const [dealt, risk] = press();
  game.run.floor.way = { twist: "knife-edge", prize: {} };
  expect([press()[0] > dealt, press()[1] > risk]).toEqual([true, true]);
});

it("where every blow could be the last, the board says to move only if that would help", () => {
  const text = (drawing) => {
    const game = inArena(drawing, { heroes: [{ hp: 1 }], enemies: [{ hp: 99 }] });
    game.world.fight.enemies[0].intent.cells = [{ x: 1, y: 1 }];
    return screenOf(game.run).text;
  };
  expect(text("@ W")).toContain("Move first");
  expect(text("@ W \n #")).not.toContain("Move first");
});

it("a captive's danger has a figure, and a press that leaves them to die says so", () => {
  const game = inArena("@ W", { enemies: [{ hp: 99 }] });
  const captive = game.arena.addAlly("captive", { x: 3, y: 1 }, 1);
  game.world.fight.charge = captive.id;
  game.world.fight.enemies[0].intent.cells = [{ x: 3, y: 1 }];
  expect(screenOf(game.run).text).toMatch(/hits 🧎\*\*\d+\*\*.*safe, captive may die/s);
  game.world.fight.enemies[0].intent.cells = [];
  expect(screenOf(game.run).text).not.toContain("captive may die");
});

it("a press that costs no HP but brings an ailment isn't called safe", () => {
  const game = inArena("@ % W \n # # #", { terrain: { "%": "web" }, enemies: [{ hp: 1 }] });
  expect(screenOf(game.run).text).toContain("kill, you get 📌");
});

it("half an ooze doesn't claim to split", () => {
  const game = inArena("@ W", { enemies: [{ species: "ooze", hp: 1 }] });
  expect(screenOf(game.run).text).toContain("splits");
  expect(game.play({ verb: "attack", target: "e1" }).arena.enemies).toHaveLength(2);
  expect(screenOf(game.run).text).not.toContain("splits");
});

it("an item in the menu gives its risk", () => {
  const game = inArena("@ W", { heroes: [{ hp: 8, pack: ["turnip"] }] });
  const { label } = controlsOn(screenOf(game.run)).find(({ action }) => action.order?.item === "turnip");
  const [{ damage }] = game.play({ verb: "use", item: "turnip" }).emitted("struck")[0].hits;
  expect(label).toContain(`(risk ${damage})`);
});

it("the briefest summary still tells of a second life", () => {
  const game = inArena("@ W", { heroes: [{ hp: 1, boons: ["ninth-life"] }] }).play({ verb: "guard" });
  const scene = openScene({ run: game.run, seat: 0, language: ENGLISH, player: { textMode: false } }, game.content, 0);
  expect(summary(scene, game.run.recent, "outcome")).toContain("You refuse to die!");
});

it("an attack that a slide would carry the hero into is shown as hitting, and the slide is told", () => {
  const game = inArena("W @ . \n . . Z", { enemies: [{ hp: 99 }, { hp: 99 }] });
  const { terrain, enemies } = game.world.fight;
  enemies[0].intent.cells = [{ x: 2, y: 1 }];
  enemies[1].intent.cells = [{ x: 3, y: 1 }];
  const threats = () => screenOf(game.run).text.match(/hits you/g).length;
  expect(threats()).toBe(1);
  terrain.push({ id: "ice", x: 2, y: 1, amount: 1, rounds: null });
  expect(threats()).toBe(2);
  expect(screenOf(game.play({ verb: "guard" }).run).text).toContain("You slide on the ice.");
});

it("a party's summary leads with the person's blow, and counts the autopilot's apart", () => {
  const game = inArena("@ W 1", { enemies: [{ hp: 99 }] });
  game.hero(1).autopilot = true;
  const [own, flown] = game
    .play({ verb: "attack", target: "e1" })
    .emitted("attacked")
    .map(({ hits }) => hits[0].damage);
  const scene = openScene({ run: game.run, seat: 0, language: ENGLISH, player: { textMode: false } }, game.content, 0);
  expect(summary(scene, game.run.recent, "outcome")).toMatch(
    new RegExp(`^Hero 0: .*, ${own} damage.* Friends deal \\*\\*${flown}\\*\\*`),
  );
});

it("text mode gives a fallen hero no bearings", () => {
  const game = inArena("@ W 1");
  const text = () => screenOf(game.run, "board", { textMode: true }).text;
  expect(text()).toContain("1 east of you");
  game.hero().hp = 0;
  expect(text()).not.toMatch(/(east|here) of you\. /);
});
