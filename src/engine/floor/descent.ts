import { Arena } from "../fight/arena.js";
import { mend } from "../fight/effects.js";
import { causeOf } from "../fight/hooks.js";
import { orThrow } from "../or-throw.js";
import { maxHpOf } from "../perks.js";
import { offerOnDescent, passOver } from "../prizes.js";
import { CharacterSheet } from "../sheet/character-sheet.js";
import type { World } from "../world.js";
import { furnish } from "./furnish.js";
import { claimHoard } from "./hoards.js";
import { reveal } from "./reveal.js";
import { settleMarks } from "./room-events.js";
import { stockFloor } from "./stock.js";

/** Sets the party down on a floor that has just been stocked. */
export function arrive(world: World): void {
  furnish(world);
  reveal(world);
  claimHoard(world, orThrow(world.run.heroes[0], "hero"));
  for (const hero of world.run.heroes) settleMarks(world, hero);
}

export function rest(world: World): void {
  if (world.floorTwist?.restless) return;
  for (const hero of new Arena(world).heroes) {
    mend(causeOf(hero, "rule.rest"), hero, world.content.tuning.roomHealing + hero.perk("recovery"));
  }
}

/** Spends a key at the finish. */
export function descend(world: World, way = 0): void {
  const { run } = world;
  run.keys--;
  world.outdateControls();
  if (run.depth === world.mode.lastFloor) {
    run.won = true;
    run.ending = { how: "finished" };
    return;
  }
  run.depth++;
  const chosen = run.floor.ways?.[way];
  for (const hero of run.heroes) passOver(world, hero, run.floor.shelf?.relics ?? []);
  run.floor = { ...stockFloor(run, world.content), ...(chosen && { way: chosen }) };
  for (const hero of run.heroes) {
    const sheet = CharacterSheet.from(hero.sheet);
    sheet.levelUp();
    hero.sheet = sheet.toData();
    Object.assign(hero, { hp: maxHpOf(hero), spent: {} });
  }
  for (const companion of run.companions)
    Object.assign(companion, { health: 100, floors: (companion.floors ?? 0) + 1 });
  world.emit({ type: "descended", depth: run.depth });
  arrive(world);
  for (const hero of run.heroes) offerOnDescent(world, hero);
}
