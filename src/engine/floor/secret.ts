import { FLOOR_SIZE } from "../dungeon.js";
import { ALL_POINTS, distance, includes, neighbours, type Point, pointAt } from "../geometry.js";
import type { Random } from "../random.js";
import { uncoverFragment } from "../story.js";
import type { World } from "../world.js";
import { BEARINGS, type Fact, type Secret } from "./floor-state.js";
import { goldHere } from "./hoards.js";
import { errandRooms } from "./layout.js";
import { itemsAt, SUPPLIES } from "./stock.js";

const onRim = (line: number): boolean => line === 1 || line === FLOOR_SIZE;

const TRUTHS: Record<(typeof BEARINGS)[number], (stone: Point, store: Point) => boolean> = {
  north: (stone, store) => stone.y < store.y,
  south: (stone, store) => stone.y > store.y,
  east: (stone, store) => stone.x > store.x,
  west: (stone, store) => stone.x < store.x,
  row: (stone, store) => stone.y === store.y,
  column: (stone, store) => stone.x === store.x,
  corner: ({ x, y }) => onRim(x) && onRim(y),
  edge: ({ x, y }) => onRim(x) || onRim(y),
  inner: ({ x, y }) => !onRim(x) && !onRim(y),
};

function storeOf({ run }: World): Point {
  return pointAt(run.floor.rooms.findIndex(({ kind }) => kind === "s"));
}

function holds(fact: Fact, stone: Point, store: Point): boolean {
  return typeof fact === "number" ? distance(stone, store) === fact : TRUTHS[fact](stone, store);
}

/** Whether all that the clue says is true of a place. Of the floor's stones, it is true of one alone. */
export function fitsClue(world: World, point: Point): boolean {
  return world.run.floor.secret?.clue.every((fact) => holds(fact, point, storeOf(world))) ?? false;
}

/** The pairs of facts that single a stone out. Those of which neither fact is enough alone make the better riddles. */
function cluesTo(stone: Point, stones: readonly Point[], store: Point): { clue: Fact[]; riddle: boolean }[] {
  const facts = [...BEARINGS.filter((fact) => holds(fact, stone, store)), distance(stone, store)];
  const singlesOut = (...clue: Fact[]): boolean =>
    stones.filter((other) => clue.every((fact) => holds(fact, other, store))).length === 1;
  return facts
    .flatMap((first, place) => facts.slice(place + 1).map((second) => [first, second]))
    .filter((clue) => singlesOut(...clue))
    .map((clue) => ({ clue, riddle: !clue.some((fact) => singlesOut(fact)) }));
}

/** Hollows out a stone that can be reached without a key or an elite, and writes its clue in one of the `bare` rooms. */
export function hideSecret(world: World, bare: readonly Point[], random: Random): void {
  const open = errandRooms(world);
  const stones = ALL_POINTS.filter((point) => world.roomAt(point).kind === "#");
  const options = stones
    .filter((stone) => neighbours(stone).some((beside) => includes(open, beside)))
    .flatMap((at) => cluesTo(at, stones, storeOf(world)).map((option) => ({ at, ...option })));
  const riddles = options.filter(({ riddle }) => riddle);
  const [chosen] = random.sample(riddles.length > 0 ? riddles : options, 1);
  const [note] = random.sample(bare, 1);
  // A host's own floor may have no stone, or no empty room.
  if (!chosen || !note) return;
  world.run.floor.secret = { at: chosen.at, note, clue: chosen.clue, missed: [] };
  world.roomAt(chosen.at).hoard = {
    gold: goldHere(world, world.content.floorTuning.secretGold),
    item: random.pick(itemsAt(world.content, world.run.depth + 1, [...SUPPLIES, "trinket"])),
  };
}

export function knocksLeft({ content }: World, { missed }: Secret): number {
  return content.floorTuning.knocks - missed.length;
}

/** The floor's secret, while it is still shut. */
export function shutSecret(world: World): Secret | undefined {
  const { secret } = world.run.floor;
  return secret && world.roomAt(secret.at).kind === "#" ? secret : undefined;
}

/** The secret, from when its clue is read until it is opened or the knocks run out. */
export function openRiddle(world: World): Secret | undefined {
  const secret = shutSecret(world);
  return secret && world.roomAt(secret.note).visited && knocksLeft(world, secret) > 0 ? secret : undefined;
}

/** The stone becomes a vault whose door stands open. */
export function openSecret(world: World, { at }: Secret): void {
  Object.assign(world.roomAt(at), { kind: "d", unlocked: true, hinted: true });
}

/** For a party that has just come into a room for the first time. */
export function searchSecret(world: World): void {
  const { secret } = world.run.floor;
  if (!secret || world.roomAt(secret.at) !== world.room) return;
  const fragment = uncoverFragment(world);
  if (fragment) secret.fragment = fragment.id;
}
