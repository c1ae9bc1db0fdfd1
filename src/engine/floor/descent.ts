import { neighbours } from "../geometry.js";
import { healShare, maxHpOf, perksOf } from "../perks.js";
import { CharacterSheet } from "../sheet/character-sheet.js";
import type { World } from "../world.js";
import { lastFloor, stockFloor } from "./stock.js";

/** Lifts the fog from the party's room, and lets its wisest member sense the rooms next to it. */
export function reveal(world: World): void {
  const { floor, heroes, tally } = world.run;
  world.room.visited = floor.rooms.filter((room) => room.visited).length + 1;
  tally.rooms++;
  const sight = Math.max(...heroes.map((hero) => hero.sheet.stats.wisdom + perksOf(hero, world.content).sight));
  for (const room of neighbours(floor.at).map((point) => world.roomAt(point))) {
    if (!room.visited && room.subtlety <= sight) room.hinted = true;
  }
}

export function rest(world: World): void {
  const { content } = world;
  for (const hero of world.run.heroes) {
    const amount = healShare(hero, content.tuning.roomHealing + perksOf(hero, content).recovery, content);
    if (amount > 0) world.emit({ type: "healed", who: { seat: hero.seat }, amount, by: "room" });
  }
}

/** Spends a key at the finish. */
export function descend(world: World): void {
  const { run } = world;
  run.keys--;
  world.newScene();
  if (run.depth === lastFloor(run)) {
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
    // One who only followed the leader still gets a minute to choose their own boon.
    Object.assign(hero, { hp: maxHpOf(hero), lastStands: 0, choosingBoon: true, activeAt: world.now });
  }
  for (const companion of run.companions) companion.health = 100;
  reveal(world);
  world.emit({ type: "descended", depth: run.depth });
}
