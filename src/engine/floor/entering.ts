import { joinFight, startFight } from "../fight/encounter.js";
import { distance, heading, type Point, pointOf } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import { receive } from "../pack.js";
import { needsSecond, propose } from "../party.js";
import type { Refusal } from "../refusals.js";
import type { Fight, HeroState, Room } from "../state.js";
import type { World } from "../world.js";
import { descend, rest } from "./descent.js";
import { claimHoard } from "./hoards.js";
import { bossAlive, isLocked } from "./layout.js";
import { reveal } from "./reveal.js";
import { searchSecret } from "./secret.js";
import { unclaimed } from "./unclaimed.js";

interface Arrival {
  world: World;
  hero: HeroState;
  to: Point;
  room: Room;
  /** False for a party that ran here blindly. */
  chosen: boolean;
}

/** A link in the chain that decides what entering a room means. The first to claim the room wins. */
abstract class RoomHandler {
  constructor(private readonly next?: RoomHandler) {}

  handlerFor(arrival: Arrival): RoomHandler | undefined {
    return this.claims(arrival) ? this : this.next?.handlerFor(arrival);
  }

  protected abstract claims(arrival: Arrival): boolean;

  refuse(_arrival: Arrival): Refusal | null {
    return null;
  }

  welcome(_arrival: Arrival): void {}
}

class Rock extends RoomHandler {
  protected claims({ room }: Arrival): boolean {
    return room.kind === "#";
  }

  override refuse(): Refusal {
    return { why: "rock" };
  }
}

class LockedDoor extends RoomHandler {
  protected claims({ room }: Arrival): boolean {
    return isLocked(room);
  }

  override refuse({ world, to }: Arrival): Refusal {
    const { at } = world.run.floor;
    return { why: "locked", direction: distance(at, to) === 1 ? heading(at, to) : null };
  }
}

const FIGHTS: Partial<Record<Room["kind"], Fight["kind"]>> = { m: "ordinary", "!": "elite", b: "boss" };

class Hostile extends RoomHandler {
  protected claims({ room }: Arrival): boolean {
    return room.fight !== undefined || (room.kind in FIGHTS && !room.cleared);
  }

  override welcome({ world, room }: Arrival): void {
    if (room.fight) joinFight(world);
    else startFight(world, FIGHTS[room.kind] ?? "ordinary");
  }
}

class Finish extends RoomHandler {
  protected claims({ room, chosen }: Arrival): boolean {
    return room.kind === "f" && chosen;
  }

  override welcome({ world, hero }: Arrival): void {
    const { keys, floor } = world.run;
    if (bossAlive(world)) world.emit({ type: "sealed" });
    else if (keys > 0 && (floor.ways || unclaimed(world).length > 0)) world.emit({ type: "paused" });
    else if (keys === 1 && needsSecond(world, hero.seat, "descend")) propose(world, hero.seat, "descend");
    else if (keys > 0) descend(world);
  }
}

class Loot extends RoomHandler {
  protected claims({ room }: Arrival): boolean {
    return room.finds !== undefined || room.hoard !== undefined;
  }

  override welcome({ world, hero, room }: Arrival): void {
    for (const item of room.finds ?? []) receive(world, hero, item);
    delete room.finds;
    claimHoard(world, hero);
  }
}

class OpenEvent extends RoomHandler {
  protected claims({ room }: Arrival): boolean {
    return room.event?.over === false;
  }

  override welcome({ world, room }: Arrival): void {
    world.emit({ type: "met", event: orThrow(room.event, "event").id });
  }
}

const CHAIN = new Rock(new LockedDoor(new Hostile(new Finish(new Loot(new OpenEvent())))));

export function refuseEntry(world: World, hero: HeroState, to: Point): Refusal | null {
  const arrival = { world, hero, to, room: world.roomAt(to), chosen: true };
  return CHAIN.handlerFor(arrival)?.refuse(arrival) ?? null;
}

export function enter(world: World, hero: HeroState, to: Point, chosen = true): void {
  const room = world.roomAt(to);
  world.run.floor.at = pointOf(to);
  world.outdateControls();
  if (!room.visited) {
    reveal(world);
    rest(world);
    searchSecret(world);
  }
  // A warden has no quarrel with someone who comes back with a key.
  if (room.fight?.kind === "warden" && world.run.keys > 0) delete room.fight;
  const arrival = { world, hero, to, room, chosen };
  CHAIN.handlerFor(arrival)?.welcome(arrival);
}
