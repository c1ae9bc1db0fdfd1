import { expect, it } from "vitest";
import { afflict } from "../../src/engine/fight/effects.js";
import { causeOf } from "../../src/engine/fight/hooks.js";
import { arena, PLAIN, STILL } from "./plain.js";

/** What the scenario tests of the content share. They hold whatever the content's figures are tuned to. */

const CONTENT = { ...PLAIN, tuning: { ...PLAIN.tuning, daring: 100 } };
const TERRAIN = {
  "~": "water",
  "^": "spikes",
  g: "gas",
  "%": "web",
  i: "ice",
  o: "pit",
  l: "oil",
  f: "fire",
  b: "barrel",
};

export const GUARD = { verb: "guard" } as const;
export const use = (ability, target = "e1") => ({ verb: "attack", ability, target }) as const;
export const step = (x, y) => ({ verb: "step", x, y }) as const;

/**
 * A hero of 100 HP, whose `jab` does 30, against still enemies of 500 HP that do 20. `under` lays terrain beneath
 * characters, and `ailing` gives them statuses; both are by id.
 */
export function scene(drawing, { hero = {}, enemies = [], under = {}, ailing = {}, ...setup } = {}) {
  const game = arena(drawing, {
    content: CONTENT,
    terrain: TERRAIN,
    heroes: [{ level: 30, ...hero }],
    enemies: [0, 1, 2, 3].map((place) => ({ ...STILL, hp: 500, ...enemies[place] })),
    ...setup,
  });
  const { fight } = game.arena;
  for (const { intent } of fight.enemies) intent.power = 2;
  for (const [id, terrain] of Object.entries(under)) {
    const { x, y } = game.arena.find(id);
    fight.terrain.push({ x, y, id: terrain, amount: 1, rounds: null, from: null });
  }
  for (const [id, status] of Object.entries(ailing)) {
    const holder = game.arena.find(id);
    afflict(causeOf(holder.opponents[0], "rule.test"), holder, status);
  }
  return game;
}

/** The same fight, with nothing announced. */
export function calm(game) {
  for (const enemy of game.arena.fight.enemies) enemy.intent = null;
  return game;
}

export const dealt = (game) => game.emitted("attacked")[0].hits[0].damage;
export const taken = (game) => 100 - game.hero().hp;
export const lost = (game, id = "e1") => game.arena.find(id).maxHp - game.arena.find(id).hp;
export const has = (game, id, status) => game.arena.find(id).status(status) !== undefined;
export const placeOf = (game, id) => [game.arena.find(id).x, game.arena.find(id).y];
export const groundAt = (game, x, y) => game.arena.patchAt({ x, y })?.id;
export const cellsOf = (game, terrain) => game.arena.fight.terrain.filter(({ id }) => id === terrain).length;
export const standing = (game) => game.arena.enemies.map(({ state }) => state.species);
export const harmed = (game, by) =>
  game
    .emitted("hurt")
    .filter((event) => event.by === by)
    .map(({ hit }) => hit);
export const helpers = (game) => game.arena.companions.map(({ entry }) => entry.id);

/** Runs each scenario, and fails if any of the things has none. */
export function scenarios(things, tests) {
  it("each has a scenario", () => expect(Object.keys(tests).sort()).toEqual([...things].map(({ id }) => id).sort()));
  for (const [id, test] of Object.entries(tests)) it(id, () => test(id));
}
