import { expect, it } from "vitest";
import { inArena, onFloor } from "../support/scenario.js";
import { controlsOn, screenOf } from "./inspection.js";

const heroLine = (game, seat) =>
  screenOf(game.run)
    .text.split("\n")
    .find((line) => line.includes(`Hero ${seat}`) && line.includes("/10"));

it("a blow that fells a boss is safe, whatever its helpers have announced", () => {
  const fight = (hp) => inArena("B @ W", { heroes: [{ hp: 1 }], foes: [{ hp }, { summoned: true }] });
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
  game.world.fight.foes[0].intent.cells = [{ x: 1, y: 5 }];
  const hero = game.arena.hero(0);
  const [least, most] = hero.damageRange(hero.chosen, undefined, { x: 3, y: 5 });
  expect(hero.damageRange(hero.chosen)).toEqual([least * 2, most * 2]);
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
