import { Arena } from "../fight/arena.js";
import { mend } from "../fight/effects.js";
import { causeOf } from "../fight/hooks.js";
import { neighbours } from "../geometry.js";
import { maxHpOf, perkOf } from "../perks.js";
import { offerOnDescent } from "../prizes.js";
import { CharacterSheet } from "../sheet/character-sheet.js";
import type { World } from "../world.js";
import { stockFloor } from "./stock.js";

/** Lifts the fog from the party's room, and lets its wisest member sense the rooms next to it. */
export function reveal(world: World): void {
  const { floor, heroes, tally } = world.run;
  world.room.visited = floor.rooms.filter((room) => room.visited).length + 1;
  tally.rooms++;
  const senses = Math.max(...heroes.map((hero) => hero.sheet.stats.wisdom + perkOf(hero, "senses", world.content)));
  for (const room of neighbours(floor.at).map((point) => world.roomAt(point))) {
    if (!room.visited && room.subtlety <= senses) room.hinted = true;
  }
}

/** Sets the party down on a floor that has just been stocked. */
export function arrive(world: World): void {
  reveal(world);
}

export function rest(world: World): void {
  for (const hero of new Arena(world).heroes) {
    mend(causeOf(hero, "rule.rest"), hero, world.content.tuning.roomHealing + hero.perk("recovery"));
  }
}

/** Spends a key at the finish. */
export function descend(world: World): void {
  const { run } = world;
  run.keys--;
  world.outdateControls();
  if (run.depth === world.mode.lastFloor) {
    run.won = true;
    run.ending = { how: "finished" };
    return;
  }
  run.depth++;
  run.floor = stockFloor(run, world.content);
  for (const hero of run.heroes) {
    const sheet = CharacterSheet.from(hero.sheet);
    sheet.levelUp();
    hero.sheet = sheet.toData();
    Object.assign(hero, { hp: maxHpOf(hero), spent: {} });
    offerOnDescent(world, hero);
  }
  for (const companion of run.companions) companion.health = 100;
  arrive(world);
  world.emit({ type: "descended", depth: run.depth });
}
