import { describe, expect, it } from "vitest";
import { startingAbilities } from "../../src/engine/abilities.js";
import { lessonFor } from "../../src/game/lessons.js";
import { ENGLISH } from "../../src/locales/language.js";
import { helpScreen } from "../../src/screens/pages/help.js";
import { ARENA_SIGNS } from "../../src/screens/symbols.js";
import { roleText } from "../../src/screens/words/abilities.js";
import { behaviourText } from "../../src/screens/words/behaviours.js";
import { nameAt } from "../../src/screens/words/names.js";
import { inArena, onFloor } from "../support/scenario.js";
import { controlsOn, faultsInEveryView, faultsOf, SHIPPED, screenOf } from "./inspection.js";

/** Every kind of content reaches the screens by its words alone. */

const name = ({ ref }) => nameAt(ENGLISH, ref).text;
const textOf = (game, view = "board", textMode = false) => screenOf(game.run, view, { textMode, tips: false }).text;
const all = (table) => [...table.values()];

describe("terrain", () => {
  it.each(all(SHIPPED.terrain))("$id is drawn as itself, named on the board, and explained a press away", (terrain) => {
    const game = inArena("@ ~ . W", { terrain: { "~": terrain.id }, heroes: [{ level: 30 }] });
    game.run.recent = [];
    expect(screenOf(game.run).grid[1].emoji).toBe(terrain.emoji);
    expect(textOf(game)).toContain(`${terrain.emoji}\u00a0${name(terrain)}`);
    expect(textOf(game, "look")).toContain(`${name(terrain)}: `);
    expect(textOf(game, "board", true)).toMatch(new RegExp(`${name(terrain)}: .* At \\[2, 1\\]`));
  });

  it("under an attack is named as a risk, as its cell has only its colour to say so", () => {
    const game = inArena("@ ~ W \n ~", { terrain: { "~": "water" } });
    Object.assign(game.enemy().state.intent, { cells: [{ x: 2, y: 1 }], target: null });
    expect(textOf(game)).toContain("Risky step: [2, 1]");
    game.enemy().state.intent.cells.push({ x: 1, y: 2 });
    expect(textOf(game)).toContain("Risky step: 🌊");
  });

  it("gives the harm that a step onto it does to a hero", () => {
    const game = inArena("@ ~ W", { terrain: { "~": "spikes" }, heroes: [{ level: 10 }] });
    game.world.fight.terrain[0].amount = 4;
    const [, promised] = textOf(game, "look").match(/Stakes: .*\(you: (\d+)\)/);
    expect(game.play({ verb: "step", x: 2, y: 1 }).emitted("hurt")[0].hit.damage).toBe(Number(promised));
  });
});

it("no two things that can share a grid look alike", () => {
  const { terrain, species, bosses, allies, roles, heroSymbols } = SHIPPED;
  const things = [...Object.values(ARENA_SIGNS), ...all(terrain), ...all(species), ...bosses, ...all(allies)];
  const emoji = [...things.map(({ emoji }) => emoji), ...all(roles).map(({ symbol }) => symbol), ...heroSymbols];
  expect(emoji.filter((one, place) => emoji.indexOf(one) !== place)).toEqual([]);
});

it.each(all(SHIPPED.statuses))("$id is on its bearer's line, and explained a press away", (status) => {
  const game = inArena("@ . W");
  game.enemy().body.statuses.push({ id: status.id, amount: 1, rounds: 2, from: null });
  expect(textOf(game)).toContain(`50/50 ${status.emoji}`);
  for (const textMode of [false, true])
    expect(textOf(game, "look", textMode)).toContain(`${name(status)} (2 rounds): `);
});

it.each(all(SHIPPED.elites))("a $id elite is marked on its line, and explained as the fight begins", (elite) => {
  const game = inArena("@ . W", { enemies: [{ elites: [elite.id] }] });
  expect(textOf(game)).toContain(`${elite.emoji}**Warrior**`);
  for (const textMode of [false, true])
    expect(textOf(game, "board", textMode)).toContain(`${name(elite)}: ${behaviourText(ENGLISH, elite, "within", 1)}`);
});

it("namesakes with different forecasts are told apart by place", () => {
  const game = inArena("W @ W", { enemies: [1, 50].map((hp) => ({ species: "leech", hp })) });
  expect(textOf(game)).toMatch(
    /🪱\[1, 1\] \*\*Leech\*\* 1\/1.*🪱\[3, 1\] \*\*Leech 2\*\*.*🪱\[1, 1\]\skill.*🪱\[3, 1\]\sdeal/s,
  );
});

it.each(all(SHIPPED.objectives).filter(({ occasional }) => occasional))("$id stays in the title", (objective) => {
  const game = inArena("@ . W");
  game.world.fight.objective = objective.id;
  const rule = ENGLISH.lookUp(`${objective.ref}.rule`, { ...objective.numbers });
  expect(textOf(game)).toContain(rule);
  game.run.recent = [];
  for (const textMode of [false, true]) {
    expect(textOf(game, "board", textMode).split("\n")[0]).toContain(name(objective));
    expect(textOf(game, "look", textMode)).toContain(rule);
  }
});

it.each(SHIPPED.bosses)("$id says at what HP its next phase begins, and it begins there", (boss) => {
  const [phase] = boss.phases;
  const meet = (wounds) => {
    const enemies = [{ species: boss.id, hp: 200, power: 0 }];
    const game = inArena("@ . . . B", { enemies, heroes: [{ level: 30 }] });
    const [, hp] = textOf(game, "look").match(new RegExp(`${name(phase)} begins at (\\d+) HP`));
    game.enemy().state.hp = Number(hp) + wounds;
    return textOf(game.play({ verb: "guard" })).includes(ENGLISH.lookUp(`${phase.ref}.report`));
  };
  expect([1, 0].map(meet)).toEqual([false, true]);
});

describe("a pick", () => {
  const [relic, sibling] = all(SHIPPED.relics).filter(({ build }) => build === "fire");
  const [upgrade] = all(SHIPPED.upgrades);
  const offering = (...offers) => {
    const game = onFloor("s f", { heroes: offers.map(() => ({ relics: [sibling.id] })) });
    game.run.recent = [];
    for (const [seat, queue] of offers.entries()) game.hero(seat).offers = queue;
    return game;
  };

  it("says what each prize is and does, and is no level-up", () => {
    const text = textOf(offering([[relic.id, upgrade.id, "brambles"], ["magpie"]]));
    expect(text).toContain(`**${name(relic)}** (Fire relic, joins your 1): ${behaviourText(ENGLISH, relic)}`);
    expect(text).toContain(`**${name(upgrade)}** (upgrade): `);
    expect(text).toContain("1 more to come");
    expect(text).not.toMatch(/level|Magpie/);
  });

  it("has a row for each offer in a party, which goes once its heroes have chosen", () => {
    const game = offering([[relic.id]], [[upgrade.id]], [[relic.id]]);
    const prizes = () => controlsOn(screenOf(game.run)).flatMap(({ action }) => action.order?.boon ?? []);
    expect(textOf(game)).toMatch(new RegExp(`Hero 0 and Hero 2\n.*${name(relic)}.*\n.*Hero 1\n.*${name(upgrade)}`));
    expect(prizes()).toEqual([relic.id, upgrade.id]);
    game.play({ verb: "boon", boon: upgrade.id }, 1);
    expect(prizes()).toEqual([relic.id]);
  });

  it("fits a message with four heroes' longest relics", () => {
    const longest = all(SHIPPED.relics).toSorted(
      (a, b) => behaviourText(ENGLISH, b).length - behaviourText(ENGLISH, a).length,
    );
    const game = offering(...[0, 3, 6, 9].map((from) => [longest.slice(from, from + 3).map(({ id }) => id)]));
    expect(faultsOf(screenOf(game.run))).toEqual([]);
  });
});

it("the status names every relic, upgrade and rule of the run, and all of it fits a message", () => {
  const hero = {
    relics: [...SHIPPED.relics.keys()],
    upgrades: SHIPPED.roles.get("rogue").upgrades.flat(),
    role: "rogue",
  };
  const game = inArena("@ . W \n c", { heroes: [hero] });
  game.run.twists = [...SHIPPED.tierTwists];
  const held = [...all(SHIPPED.relics), ...hero.upgrades.map((id) => SHIPPED.upgrades.get(id))];
  const twists = game.run.twists.map((id) => SHIPPED.twists.get(id));
  expect([...held, ...twists].map(name).filter((one) => !textOf(game, "status").includes(one))).toEqual([]);
  expect(twists.map(name).filter((one) => !textOf(game, "look").includes(one))).toEqual([]);
  expect(faultsInEveryView(game.run)).toEqual([]);
});

it.each(all(SHIPPED.roles))("a menu names a $id's own abilities, in no more than an option holds", (role) => {
  const own = startingAbilities(role.id, SHIPPED).filter(({ id }) => !role.commons.includes(id));
  const text = roleText(ENGLISH, role, SHIPPED);
  expect(own.map(name).filter((one) => !text.includes(one))).toEqual([]);
  expect(text.length).toBeLessThanOrEqual(100);
});

it("help explains every terrain and status", () => {
  const { text } = helpScreen(ENGLISH, "effects", SHIPPED, {});
  expect(
    [...all(SHIPPED.terrain), ...all(SHIPPED.statuses)].filter((one) => !text.includes(`**${name(one)}**: `)),
  ).toEqual([]);
});

it("a tip comes with each kind of thing, and not before", () => {
  const tipsOn = (game) => {
    const tipsSeen = [];
    for (
      let tip = lessonFor(game.world, 0, { tips: true, tipsSeen });
      tip;
      tip = lessonFor(game.world, 0, { tips: true, tipsSeen })
    )
      tipsSeen.push(tip);
    return tipsSeen;
  };
  const plain = tipsOn(inArena("@ W"));
  const rich = inArena("@ W ~", { terrain: { "~": "oil" }, enemies: [{ elites: ["plated"] }] });
  rich.world.fight.objective = "hold";
  rich.enemy().body.statuses.push({ id: "weak", amount: 1, rounds: 1, from: null });
  expect(tipsOn(rich).filter((tip) => !plain.includes(tip))).toEqual(["objective", "elite", "terrain", "status"]);
});
