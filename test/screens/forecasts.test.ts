import { expect, it } from "vitest";
import { Scene } from "../../src/screens/run/scene.js";
import { drawRun } from "../../src/screens/run/views.js";
import { inArena, onFloor } from "../support/scenario.js";

function screenOf(game, view = "board", about = undefined) {
  const player = { textMode: false, tips: false, tipsSeen: [] };
  const scene = new Scene({ id: "run", run: game.run, seat: 0, player, inServer: true }, game.content, 0);
  return drawRun(scene, { view, about }).screen;
}

const heroLine = (game, seat) =>
  screenOf(game)
    .text.split("\n")
    .find((line) => line.includes(`Hero ${seat}`) && line.includes("/10"));

it("a blow that fells a boss is safe, whatever its helpers have announced", () => {
  const fight = (hp) => inArena("B @ W", { heroes: [{ hp: 1 }], foes: [{ hp }, { summoned: true }] });
  const press = (game) => screenOf(game).grid[0].label;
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
  expect(screenOf(game).text).not.toContain("Press");
  expect(screenOf(game, "look").text).toContain(`deal ${least}–${most}, safe`);
  const [{ damage }] = game.play({ verb: "attack", target: "e1" }).emitted("attacked")[0].hits;
  expect(damage).toBeGreaterThanOrEqual(least);
  expect(damage).toBeLessThanOrEqual(most);
});

it.each([
  [8, "plain"],
  [9, "primary"],
])("with Charisma %i, the offer to recruit Moss is %s", (charisma, look) => {
  const game = onFloor("s p f", { gold: 99, people: ["moss"], heroes: [{ stats: { charisma } }] }).go("east");
  const buttons = screenOf(game, "talk", "moss").rows.flatMap((row) => row.buttons ?? []);
  expect(buttons.find(({ label }) => label.startsWith("Join me")).look).toBe(look);
});
