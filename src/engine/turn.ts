import { klona } from "klona/json";
import { flyAutopilots, takeHelm } from "./autopilot.js";
import type { Command } from "./commands/command.js";
import type { Order } from "./commands/registry.js";
import type { Content } from "./content.js";
import type { GameEvent } from "./events.js";
import type { Refusal } from "./refusals.js";
import { seatArrivals } from "./seating.js";
import type { Run } from "./state.js";
import { noteWaits } from "./waiting.js";
import { World } from "./world.js";

const MAX_RECENT = 60;

export type Turn = { run: Run; events: GameEvent[] } | { refusal: Refusal };

/** Plays a Command on a copy, so that `run` is whole whether it is refused, succeeds or throws. */
export function takeTurn(run: Run, command: Command, content: Content, now: number): Turn {
  const refusal = command.check(new World(run, content, now));
  if (refusal) return { refusal };
  const world = new World(klona(run), content, now);
  perform(world, command);
  return { run: world.run, events: world.events };
}

/** Plays a Command that has passed its check, in place. */
export function perform(world: World, command: Command): void {
  const { run } = world;
  // Friends act one after another, so their reports pile up until the round is over.
  const carryOver = run.heroes.length > 1 && roundUnderway(world);
  const stamp = (): void => {
    const actor = world.findHero(command.seat);
    if (actor) actor.actedAt = run.revision;
  };
  run.revision++;
  if (!command.free) stamp();
  takeHelm(world, command.seat);
  command.execute(world);
  stamp();
  const actor = world.findHero(command.seat);
  // While the party waits for a hero's pick, nothing else that they do moves the game on.
  if (actor && !command.free && (world.fight || actor.offers.length === 0)) delete actor.awaitedAt;
  flyAutopilots(world);
  seatArrivals(world);
  noteWaits(world);
  if (world.events.length > 0 || !command.free)
    run.recent = [...(carryOver ? run.recent : []), ...world.events].slice(-MAX_RECENT);
}

function roundUnderway(world: World): boolean {
  return world.fight?.stances.some(({ seat, moved, acted }) => (moved || acted) && world.findHero(seat)) ?? false;
}

/** Whether a control drawn at `revision` still means what it showed. Friends' actions within a round don't outdate it. */
export function isFresh(run: Run, seat: number, revision: number, order?: Order): boolean {
  // A walk can't be repeated, and means the same after a purchase or a talk on another message.
  const hero = order?.verb === "walk" ? undefined : run.heroes.find((member) => member.seat === seat);
  return revision <= run.revision && revision >= Math.max(run.freshFrom, hero?.actedAt ?? 0);
}
