import { roomPlan } from "../dungeon.js";
import { ALL_POINTS, includes, type Point } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import { Random } from "../random.js";
import type { HeroState, Room } from "../state.js";
import { finaleIsDue, heardOut } from "../story.js";
import type { World } from "../world.js";
import type { RoomEvent } from "./floor-content.js";
import { errandRooms } from "./layout.js";
import { anyRelic, fittingRelic } from "./relic-draw.js";
import { hideSecret } from "./secret.js";
import { waysDown } from "./ways.js";

/** Each part has a stream of its own, so that a change to one moves nothing else. */
function streamFor({ run }: World, part: string): Random {
  return Random.from(run.seed, part, run.depth);
}

/** The empty rooms that can be reached for nothing. */
function bareRooms(world: World): Point[] {
  const open = errandRooms(world);
  return ALL_POINTS.filter((point) => {
    const { kind, hoard } = world.roomAt(point);
    return kind === "n" && !hoard && includes(open, point);
  });
}

function setEvent(room: Room, id: string): void {
  room.event = { id, taken: [], over: false };
}

function placeAuthored(world: World): void {
  for (const point of ALL_POINTS) {
    const room = world.roomAt(point);
    const { event, relic, person } = roomPlan(world.mode.authored, world.run.depth, point) ?? {};
    if (person) delete room.people;
    if (event) setEvent(room, event);
    if (relic && "mb!".includes(room.kind)) room.prize = relic;
    else if (relic) room.hoard = { relic };
  }
}

/** The prize of the way that was chosen is marked from the start. Its twist may fill other empty rooms. */
function honourWay(world: World): void {
  const { way } = world.run.floor;
  if (!way) return;
  const rooms = streamFor(world, "way").sample(bareRooms(world), ALL_POINTS.length);
  // A host's own floor may have no empty room, and the prize was promised.
  world.run.floor.prizeAt = rooms.pop() ?? world.run.floor.at;
  Object.assign(world.roomAt(world.run.floor.prizeAt), { hoard: { ...way.prize }, hinted: true });
  // One is left for the clue.
  const spare = rooms.slice(1);
  for (const [place, kind] of (world.floorTwist?.adds ?? []).entries()) {
    const point = spare[place];
    if (point) world.roomAt(point).kind = kind;
  }
}

/** No event comes twice in a run until all that could come have. */
function nextEvent({ run, content }: World, random: Random): RoomEvent {
  const pool = [...content.events.values()].filter(
    ({ ref, placed, depth = 1 }) => !placed && depth <= run.depth && !run.locked?.includes(ref),
  );
  const fresh = pool.filter(({ id }) => !run.dealt?.includes(id));
  const draw = (): RoomEvent => random.pick(fresh.length > 0 ? fresh : pool);
  const first = draw();
  // Only once, so that old favourites still come round and the new ones last.
  const event = run.familiar?.includes(first.ref) ? draw() : first;
  run.dealt = [...(fresh.length > 0 ? (run.dealt ?? []) : []), event.id];
  return event;
}

function dealEvents(world: World): void {
  const random = streamFor(world, "events");
  const waiting = world.run.floor.rooms.filter(({ kind, event }) => kind === "?" && !event);
  for (const [place, room] of waiting.entries()) {
    const finale = place === 0 && finaleIsDue(world);
    setEvent(room, finale ? world.content.story.finale : nextEvent(world, random).id);
    if (finale) room.hinted = true;
  }
}

function armElites(world: World, hero: HeroState): void {
  const random = streamFor(world, "elites");
  for (const room of world.run.floor.rooms.filter(({ kind, prize }) => kind === "!" && !prize)) {
    const relic = anyRelic(world, hero, random);
    if (relic) room.prize = relic;
  }
}

/** Each hero's build gets a relic in turn, and the last place is left to chance. */
function stockShelf(world: World): void {
  const { floor, heroes } = world.run;
  const random = streamFor(world, "shelf");
  const shelf = { relics: [] as string[], trained: [] };
  floor.shelf = shelf;
  const places = world.content.floorTuning.shelf.relics + heroes.length - 1;
  for (let place = 0; place < places; place++) {
    const hero = orThrow(heroes[place % heroes.length], "hero");
    const relic = (place < places - 1 ? fittingRelic : anyRelic)(world, hero, random);
    if (relic) shelf.relics.push(relic);
  }
}

/** A companion whose tale has been heard to its end comes for nothing. */
function greetFriends(world: World): void {
  for (const person of world.run.floor.rooms.flatMap(({ people = [] }) => people)) {
    if (heardOut(world, person.id)) person.friendly = true;
  }
}

/** Adds to a stocked floor all that depends on the party and on the run so far. */
export function furnish(world: World): void {
  const { run, mode } = world;
  const hero = orThrow(run.heroes[run.depth % run.heroes.length], "hero");
  placeAuthored(world);
  honourWay(world);
  greetFriends(world);
  dealEvents(world);
  armElites(world, hero);
  if (!mode.furnished) return;
  hideSecret(world, bareRooms(world), streamFor(world, "secret"));
  stockShelf(world);
  if (run.depth !== mode.lastFloor) run.floor.ways = waysDown(world, hero, streamFor(world, "ways"));
}
