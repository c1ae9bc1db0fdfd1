import { expect, it } from "vitest";
import { floor, PLAIN } from "./plain.js";

function enemiesWith(changes, { room = "m", depth = 2, mode = { kind: "campaign" } } = {}) {
  const content = { ...PLAIN, tuning: { ...PLAIN.tuning, enemiesByDepth: [3], ...changes } };
  const game = floor(`s ${room} f`, { content, depth });
  game.run.mode = mode;
  return game.go("east").world.fight.enemies;
}

it("an ordinary fight below the first floor has a pecking order", () => {
  const factors = (where) => {
    const even = enemiesWith({}, where);
    return enemiesWith({ peckingOrder: [3, 2] }, where).map(({ hp }, place) => hp / even[place].maxHp);
  };
  expect(factors({})).toEqual([3, 2, 2]);
  expect(factors({ depth: 1 })).toEqual([1, 1, 1]);
  expect(factors({ room: "b" })).toEqual([1, 1]);
});

it("only a daily's enemies have the daily's strength", () => {
  const factors = (mode) => {
    const [[usual], [changed]] = [{}, { daily: { hp: 2, damage: 3 } }].map((changes) => enemiesWith(changes, { mode }));
    return [changed.maxHp / usual.maxHp, changed.power / usual.power];
  };
  expect(factors({ kind: "daily", day: "2000-01-01" })).toEqual([2, 3]);
  expect(factors({ kind: "campaign" })).toEqual([1, 1]);
});
