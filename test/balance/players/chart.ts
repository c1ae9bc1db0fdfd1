import type { Order } from "../../../src/engine/commands/registry.js";
import type { RoomLetter } from "../../../src/engine/dungeon.js";
import { type Glimpse, glimpse } from "../../../src/engine/floor/layout.js";
import { indexOf, neighbours, type Point, pointOf, waysFrom } from "../../../src/engine/geometry.js";
import { FLOORS_PER_ACT } from "../../../src/engine/modes.js";
import type { World } from "../../../src/engine/world.js";

export interface Place extends Point {
  readonly seen: Glimpse;
  /** Null if nothing is known of what it holds. */
  readonly kind: RoomLetter | null;
  readonly steps: number;
}

/** The rooms that one press can reach, nearest first. */
export class Chart {
  readonly places: Place[] = [];

  constructor(private readonly view: World) {
    const ways = waysFrom(view.run.floor.at, (point) =>
      Boolean(view.roomAt(point).visited && !view.roomAt(point).fight),
    );
    const listed = new Set<number>();
    const list = (point: Point, steps: number): void => {
      if (listed.has(indexOf(point))) return;
      listed.add(indexOf(point));
      const seen = glimpse(view, point);
      if (seen.known !== "rock") this.places.push({ ...point, seen, kind: "kind" in seen ? seen.kind : null, steps });
    };
    list(view.run.floor.at, 0);
    for (const { to, steps } of ways) for (const beside of neighbours(to)) list(beside, steps + 1);
  }

  find(kind: RoomLetter): Place | undefined {
    return this.places.find((place) => place.kind === kind);
  }

  get door(): Place | undefined {
    return this.places.find(({ seen }) => seen.known === "door");
  }

  /** An elite that has yet to be fought. It is never in the way, so `unexplored` leaves it out. */
  get elite(): Place | undefined {
    return this.places.find(({ seen, kind }) => kind === "!" && (seen.known !== "visited" || seen.hostile));
  }

  /** Rooms not yet entered or not yet won. The finish is among them only while it can be crossed without leaving. */
  get unexplored(): Place[] {
    const open = this.places.filter(({ seen }) => (seen.known === "visited" ? seen.hostile : seen.known !== "door"));
    return open.filter(({ kind }) => kind !== "!" && (kind !== "f" || this.view.run.keys === 0 || this.bossAhead));
  }

  /** Every third floor has a boss. In a custom dungeon, a finish that didn't open is the only sign of one. */
  get bossAhead(): boolean {
    const { mode, depth, floor } = this.view.run;
    const lairs = floor.rooms.filter(({ kind }) => kind === "b");
    if (lairs.length > 0) return lairs.some(({ cleared }) => !cleared);
    if (mode.kind !== "custom") return depth % FLOORS_PER_ACT === 0;
    const tried = floor.rooms.some(({ kind, visited }) => kind === "f" && visited);
    return tried && this.places.some(({ seen }) => seen.known === "frontier" || seen.known === "hint");
  }

  /** Takes the stairs, or fights for their key. A finish that is out of reach lies behind a door. */
  leave(): Order {
    const { door } = this;
    const finish = this.find("f");
    const hasKey = this.view.run.keys > 0;
    if (finish && !(this.bossAhead && door)) {
      return finish.steps > 0 ? walkTo(finish) : { verb: hasKey ? "descend" : "challenge" };
    }
    if (hasKey && door) return unlock(door);
    // An author may have put an elite on the only way.
    return this.elite && !door ? walkTo(this.elite) : { verb: "challenge" };
  }
}

export function walkTo(place: Point): Order {
  return { verb: "walk", ...pointOf(place) };
}

export function unlock(door: Point): Order {
  return { verb: "unlock", ...pointOf(door) };
}

/** The press that agrees to what another member has proposed. */
export function second(view: World, seat: number): Order | undefined {
  const { proposal } = view.run;
  if (!proposal || proposal.seat === seat) return undefined;
  if (proposal.what !== "unlock") return { verb: proposal.what };
  const { door } = new Chart(view);
  return door && unlock(door);
}
