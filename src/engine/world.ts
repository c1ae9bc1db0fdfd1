import type { Content } from "./content.js";
import type { GameEvent } from "./events.js";
import { indexOf, type Point } from "./geometry.js";
import { deepCopy, present } from "./lists.js";
import type { Fight, HeroState, Room, Run } from "./state.js";

export type Phase = "maze" | "fight" | "camp" | "over";

export const FLOORS_PER_ACT = 3;
export const MAX_GOLD = 999_999;

/** A run, with what its rules need from outside: the content and the time. */
export class World {
  readonly events: GameEvent[] = [];
  /** For `Arena.of` alone. In a WeakMap, it would outlive every minor garbage collection. */
  lastArena: unknown;

  constructor(
    readonly run: Run,
    readonly content: Content,
    readonly now: number,
    /** Rooms that the run shares with another, and so copies before anything can change them. */
    private readonly sharedRooms: readonly Room[] = [],
  ) {}

  get room(): Room {
    return this.roomAt(this.run.floor.at);
  }

  get fight(): Fight | undefined {
    return this.room.fight;
  }

  get phase(): Phase {
    if (this.run.ending) return "over";
    if (this.fight) return "fight";
    return this.run.heroes.some((hero) => hero.choosingBoon) ? "camp" : "maze";
  }

  /** From 0. The acts come round again below the last. */
  get act(): number {
    return (this.run.firstAct + Math.floor((this.run.depth - 1) / FLOORS_PER_ACT)) % this.content.bosses.length;
  }

  /** How far signature abilities have grown: 1 to 3. */
  get rank(): number {
    return Math.min(3, Math.ceil(this.run.depth / FLOORS_PER_ACT));
  }

  /** The only way to a room that is to be changed. */
  roomAt(point: Point): Room {
    const { rooms } = this.run.floor;
    const index = indexOf(point);
    const room = present(rooms[index], "room");
    if (room !== this.sharedRooms[index]) return room;
    rooms[index] = deepCopy(room);
    return rooms[index];
  }

  findHero(seat: number): HeroState | undefined {
    return this.run.heroes.find((hero) => hero.seat === seat);
  }

  hero(seat: number): HeroState {
    return present(this.findHero(seat), "hero");
  }

  emit(event: GameEvent): void {
    this.events.push(event);
  }

  /** Marks a change of room or round, which outdates everyone's controls and any open proposal. */
  newScene(): void {
    this.run.scene = this.run.revision;
    this.run.proposal = null;
  }

  addGold(amount: number): void {
    this.run.gold = Math.min(MAX_GOLD, this.run.gold + amount);
  }
}
