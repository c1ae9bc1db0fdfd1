import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { abilityState, startingAbilities } from "../../src/engine/abilities.js";
import { commandFor } from "../../src/engine/commands/registry.js";
import { Arena } from "../../src/engine/fight/arena.js";
import { ALL_POINTS } from "../../src/engine/geometry.js";
import { takeTurn } from "../../src/engine/turn.js";
import { ENGLISH } from "../../src/locales/language.js";
import { VIEWS } from "../../src/screens/actions.js";
import { coordinates } from "../../src/screens/run/places.js";
import { nameAt } from "../../src/screens/words/names.js";
import { sheetNotes } from "../../src/screens/words/sheet-notes.js";
import { plans, play } from "../engine/random-play.js";
import { inArena, onFloor, sheetOf } from "../support/scenario.js";
import { controlsOn, SHIPPED, screenOf } from "./inspection.js";

/** What a screen says before a press is what comes of it. */

const ROLES = [...SHIPPED.roles.keys()];
const kitOf = (role) => abilityState(startingAbilities(role, SHIPPED));
const lineWith = (text, part) => text.split("\n").find((line) => line.includes(part)) ?? "";

const FIGHTS = fc
  .sample(plans, { seed: 13, numRuns: 14 })
  .flatMap((plan) => [...play(plan, 60)].map(({ after }) => after))
  .filter(({ phase }) => phase === "fight");
const ALONE = FIGHTS.filter(({ run }) => run.heroes.length === 1);
const viewerOf = ({ run, content }) => ({ content, seat: run.heroes[0].seat, tips: false });

describe("a step that ends the turn", () => {
  it("says so first, on its cell's label and in the board's small print, and no other step does", () => {
    const seen = { ending: 0, other: 0 };
    for (const world of ALONE) {
      const viewer = viewerOf(world);
      const { grid, text } = screenOf(world.run, "board", viewer);
      const warning = text.match(/Ends your turn: ([^·\n]*)/)?.[1] ?? "";
      for (const [index, { action, disabled, emoji, describe }] of grid.entries()) {
        if (disabled || action.order?.verb !== "step" || describe().includes("YOU COULD DIE")) continue;
        const { events } = takeTurn(world.run, commandFor(viewer.seat, action.order), world.content, world.now);
        const ended = events.find(({ type }) => type === "stepped").endedTurn;
        const pointed = warning.includes(emoji) || warning.includes(coordinates(ALL_POINTS[index]));
        expect([describe().includes("ends your turn"), pointed], text).toEqual([ended, ended]);
        seen[ended ? "ending" : "other"]++;
      }
    }
    expect(Math.min(seen.ending, seen.other)).toBeGreaterThan(20);
  });

  it("is also what a press on a far enemy may be", () => {
    const game = inArena("@ \n . \n . \n . \n . . . . W");
    const { text, grid } = screenOf(game.run);
    expect(lineWith(text, "Ends your turn")).toContain(game.enemy().symbol);
    expect(grid[24].describe()).toMatch(/^Close in on Warrior \(.*ends your turn\)$/);
  });

  it("is warned of in text mode's buttons, and on a party's board", () => {
    const far = "@ \n . \n . \n . \n . . . . W";
    const labels = controlsOn(screenOf(inArena(far).run, "board", { textMode: true })).map(({ label }) => label);
    expect(labels).toContain("South (safe, ends your turn)");
    expect(screenOf(inArena(far.replace("@", "@ 1")).run).text).toContain("ends your turn");
  });
});

it.each(ROLES)("a %s's abilities that draw on one store of charges say so", (role) => {
  const game = inArena("@ W", { heroes: [{ role }] });
  const spells = game.arena.hero(0).abilities.filter(({ cost }) => cost === "charge");
  const sharing = spells.length > 1 ? spells.map(({ ref }) => nameAt(ENGLISH, ref).text) : [];
  const labels = controlsOn(screenOf(game.run)).map(({ label }) => label);
  expect(labels.flatMap((label) => label.match(/^(.*) \(\d shared charge/)?.[1] ?? []).sort()).toEqual(sharing.sort());
  expect(screenOf(game.run, "abilities").text.match(/shared charge/g) ?? []).toHaveLength(sharing.length);
});

describe("what decides life or death stays on its enemy's line", () => {
  const crowd = (species) => {
    const enemies = [{ species }, {}, {}, {}, {}, {}].map((enemy) => ({ ...enemy, hp: 999, power: 0 }));
    const game = inArena("@ W W W \n W W W", { enemies, heroes: [{ level: 30 }] });
    Object.assign(game.world.fight, { round: 4 });
    game.run.recent = [];
    return game;
  };
  const lineOf = (game, textMode = false) =>
    lineWith(screenOf(game.run, "board", { textMode }).text, nameAt(ENGLISH, game.enemy().species.ref).text);

  it("a zombie in a crowded round 4 gets up once, until it has", () => {
    const game = crowd("zombie");
    for (const textMode of [false, true]) expect(lineOf(game, textMode)).toContain("gets up once");
    game.enemy().spend("trait.undying");
    expect(lineOf(game)).not.toContain("gets up once");
  });

  it("for every species", () => {
    for (const id of SHIPPED.species.keys()) {
      const game = crowd(id);
      for (const { behaviour } of game.enemy().traits) {
        if (!(behaviour.onFall || behaviour.onDeath || behaviour.onStruck || behaviour.damageFactor)) continue;
        expect(lineOf(game), id).toContain(ENGLISH.lookUp(`${behaviour.ref}.tag`, { ...behaviour.numbers }));
      }
    }
  });
});

it("a place is [column, row] in every view", () => {
  const runs = [onFloor("s n m \n d # f").go("east").run, inArena("@ . # \n $ . W \n . . W").run];
  const screens = runs.flatMap((run) =>
    VIEWS.flatMap((view) => [false, true].map((textMode) => screenOf(run, view, { textMode, tips: false }))),
  );
  const words = screens
    .flatMap((screen) => [screen.text, screen.picture?.alt, ...controlsOn(screen).map(({ label }) => label)])
    .join("\n");
  expect(words).toContain("[3, 2]");
  expect(words.match(/.*(\b[A-E][1-5]\b|column \d).*/g)).toBeNull();
});

describe("a number is the one that applies", () => {
  it.each(ROLES)("on the sheet of a level 9 %s", (role) => {
    const sheet = { role, level: 9, stats: { strength: 17, dexterity: 6, intelligence: 18 } };
    const notes = sheetNotes(ENGLISH, sheetOf(sheet), null, SHIPPED);
    const game = inArena("@ . W", { heroes: [sheet] });
    Object.assign(game.hero(), kitOf(role));
    Object.assign(game.world.fight, { round: 2 });
    const inPlay = screenOf(game.run, "abilities").text;
    for (const { ref } of game.arena.hero(0).abilities) {
      const name = nameAt(ENGLISH, ref).text;
      const [, does] = lineWith(notes, `-# ${name}: `).split(`${name}: `);
      expect(lineWith(inPlay, `**${name}**`)).toContain(`: ${does}`);
    }
  });

  it("for gear and boons, which grow with level", () => {
    const said = (level) => {
      const { run } = onFloor("s f", { heroes: [{ level, pack: ["dagger"] }] });
      return screenOf(run, "pack").text.match(/\+\d+ physical damage/)[0];
    };
    expect([0, 10, 30].map(said)).toEqual(["+1 physical damage", "+4 physical damage", "+10 physical damage"]);
  });
});

it("the whole account is one press away, with every blow of the last turn and every rule on the board", () => {
  for (const world of FIGHTS.filter((_, index) => index % 3 === 0)) {
    const viewer = viewerOf(world);
    const [button] = screenOf(world.run, "board", viewer).rows.at(-1).buttons.slice(-1);
    const { text } = screenOf(world.run, button.action.sight.view, viewer);
    for (const event of world.run.recent) {
      if (event.type !== "attacked" && event.type !== "struck") continue;
      expect(text).toContain(
        nameAt(ENGLISH, event.ability ? `ability.${event.ability}` : `attack.${event.attack}`).text,
      );
      for (const { damage } of event.hits) expect(text).toMatch(new RegExp(`\\b${damage || "(0|no damage)"}\\b`));
    }
    const arena = new Arena(world);
    const conditions = [...arena.party, ...arena.enemies].flatMap(({ conditions }) => conditions);
    const lying = arena.fight.terrain;
    for (const ref of [...conditions.map(({ behaviour }) => behaviour.ref), ...lying.map(({ id }) => `terrain.${id}`)])
      expect(text).toMatch(new RegExp(`${nameAt(ENGLISH, ref).text}( \\(.*\\))?: `));
  }
});

it.each(ROLES)("a %s readies each ability from the row alone, and the signature with one press", (role) => {
  const game = inArena("@ W", { heroes: [{ role }] });
  Object.assign(game.hero(), kitOf(role));
  const readied = new Set();
  const press = (place) => {
    const { action } = screenOf(game.run).rows.at(-1).buttons[place];
    if (action.order) game.play(action.order);
    readied.add(game.arena.hero(0).chosen.id);
  };
  press(3);
  expect([...readied]).toEqual([SHIPPED.roles.get(role).signature]);
  for (const place of [0, 0, 0, 1, 1, 1, 2, 2, 2]) press(place);
  expect([...readied].sort()).toEqual(game.hero().abilities.toSorted());
});

it("a spell is cast with the weapon in hand, not with the weapon", () => {
  const game = inArena("@ W", { heroes: [{ pack: ["dagger"] }], enemies: [{ species: "goblin" }] });
  const { text } = screenOf(game.play({ verb: "attack", style: "magical" }).run, "look");
  const spell = nameAt(ENGLISH, `ability.${game.emitted("attacked")[0].ability}`).text;
  expect(text).toContain(`Dagger in hand, you have attacked the goblin with ${spell}.`);
});
