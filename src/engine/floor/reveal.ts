import { neighbours } from "../geometry.js";
import { perkOf } from "../perks.js";
import type { World } from "../world.js";

/** Counts the act's empty rooms as they are entered, so that each can be given scenery of its own. */
function numberScenery(world: World): void {
  const { run, room, act } = world;
  const { secret } = run.floor;
  if (room.kind !== "n" || room.hoard || room.event || (secret && world.roomAt(secret.note) === room)) return;
  room.scenery = run.scenery?.[act] ?? 0;
  run.scenery = { ...run.scenery, [act]: room.scenery + 1 };
}

/** Lifts the fog from the party's room, and lets its wisest member sense the rooms next to it. */
export function reveal(world: World): void {
  const { floor, heroes, tally } = world.run;
  world.room.visited = floor.rooms.filter((room) => room.visited).length + 1;
  tally.rooms++;
  numberScenery(world);
  const wisest = Math.max(...heroes.map((hero) => hero.sheet.stats.wisdom + perkOf(hero, "senses", world.content)));
  const senses = world.floorTwist?.dark ? 0 : wisest;
  for (const room of neighbours(floor.at).map((point) => world.roomAt(point))) {
    if (!room.visited && room.subtlety <= senses) room.hinted = true;
  }
}
