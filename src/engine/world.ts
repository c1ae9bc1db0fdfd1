import { type Content, lookUp, type Twist } from "./content.js";
import type { GameEvent } from "./events.js";
import type { FloorTwist } from "./floor/floor-content.js";
import { indexOf, type Point } from "./geometry.js";
import { ACT_COUNT, FLOORS_PER_ACT, type ModeRules, rulesOf } from "./modes.js";
import { orThrow } from "./or-throw.js";
import type { Fight, HeroState, Room, Run } from "./state.js";

export type Phase = "maze" | "fight" | "camp" | "over";

export const MAX_GOLD = 999_999;

/** A run, with what its rules need from outside: the content and the time. */
export class World {
  readonly events: GameEvent[] = [];

  constructor(
    readonly run: Run,
    readonly content: Content,
    readonly now: number,
  ) {}

  get mode(): ModeRules {
    return rulesOf(this.run.mode);
  }

  get room(): Room {
    return this.roomAt(this.run.floor.at);
  }

  get fight(): Fight | undefined {
    return this.room.fight;
  }

  get phase(): Phase {
    if (this.run.ending) return "over";
    if (this.fight) return "fight";
    return this.run.heroes.some((hero) => hero.offers.length > 0) ? "camp" : "maze";
  }

  /** From 0. The acts come round again below the last. */
  get act(): number {
    return (this.run.firstAct + Math.floor((this.run.depth - 1) / FLOORS_PER_ACT)) % ACT_COUNT;
  }

  /** How far signature abilities have grown: 1 to 3. */
  get rank(): number {
    return Math.min(3, Math.ceil(this.run.depth / FLOORS_PER_ACT));
  }

  get floorTwist(): FloorTwist | undefined {
    const { way } = this.run.floor;
    return way && lookUp(this.content.floorTwists, way.twist);
  }

  twistsOn(holders: Twist["holders"]): Twist[] {
    const { floorTwist } = this;
    const twists = this.run.twists.map((id) => lookUp(this.content.twists, id));
    return (floorTwist ? [...twists, floorTwist] : twists).filter((twist) => twist.holders === holders);
  }

  roomAt(point: Point): Room {
    return orThrow(this.run.floor.rooms[indexOf(point)], "room");
  }

  findHero(seat: number): HeroState | undefined {
    return this.run.heroes.find((hero) => hero.seat === seat);
  }

  hero(seat: number): HeroState {
    return orThrow(this.findHero(seat), "hero");
  }

  emit(event: GameEvent): void {
    this.events.push(event);
  }

  /** Marks a change of room or round, which outdates everyone's controls and any open proposal. */
  outdateControls(): void {
    this.run.freshFrom = this.run.revision;
    this.run.proposal = null;
  }

  addGold(amount: number): void {
    this.run.gold = Math.min(MAX_GOLD, this.run.gold + amount);
  }
}
