import type { Hit, Who } from "../events.js";
import { type Direction, heading, type Point, pathOf, toward, type Way, waysFrom } from "../geometry.js";
import { least } from "../lists.js";
import type { Random } from "../random.js";
import type { Fight } from "../state.js";
import type { World } from "../world.js";
import { Tile } from "./tile.js";

export enum Movement {
  None,
  Up,
  Down,
  Left,
  Right,
}

export const MOVEMENTS: Record<Direction, Movement> = {
  north: Movement.Up,
  south: Movement.Down,
  east: Movement.Right,
  west: Movement.Left,
};

const DIRECTION_OF = {
  [Movement.Up]: "north",
  [Movement.Down]: "south",
  [Movement.Left]: "west",
  [Movement.Right]: "east",
} as const;

/** The three families of abilities. A hero has all of them, and an enemy one. */
export interface Fighter<A> {
  readonly blows: readonly A[];
}

export interface Magical<A> {
  readonly spells: readonly A[];
}

export interface Archer<A> {
  readonly shots: readonly A[];
}

/** The arena, as those on it see it. The lists hold only the living. */
export interface Field<Foe = Character> {
  readonly world: World;
  readonly fight: Fight;
  readonly random: Random;
  readonly party: readonly Character[];
  readonly enemies: readonly Foe[];
  tileAt(point: Point): Tile;
  isFree(point: Point): boolean;
  /** Called after a character moves or falls. */
  refresh(): void;
  summon(kind: string, at: Point): void;
}

export abstract class Character<Foe = unknown> extends Tile {
  readonly passable = false;
  abstract readonly id: string;
  abstract readonly name: string;
  abstract readonly symbol: string;
  abstract readonly who: Who;
  abstract readonly maxHp: number;
  abstract readonly damage: number;
  /** Steps nearer than it really is, in an enemy's choice of target. */
  readonly provocation: number = 0;

  constructor(
    protected readonly field: Field<Foe>,
    private readonly body: { x: number; y: number },
    private readonly vitals: { hp: number },
  ) {
    super(body);
  }

  abstract attack(target?: Foe): void;
  abstract checkRange(target: Point): boolean;
  /** The step that it takes next; None if that step is blocked. */
  abstract returnMove(wish?: Movement): Movement;
  /** What an enemy's attack of this power would do to it. */
  abstract damageFrom(power: number): number;

  get hp(): number {
    return this.vitals.hp;
  }

  get isDead(): boolean {
    return this.hp === 0;
  }

  get vision(): Record<Direction, Tile> {
    const look = (direction: Direction): Tile => this.field.tileAt(toward(this, direction));
    return { north: look("north"), south: look("south"), east: look("east"), west: look("west") };
  }

  takeDamage(amount: number): Hit {
    this.vitals.hp = Math.max(0, this.hp - amount);
    if (this.isDead) this.field.refresh();
    return { who: this.who, damage: amount, dead: this.isDead };
  }

  /** Takes an enemy's announced attack. */
  receiveBlow(power: number, _attacker: Character): Hit {
    return this.takeDamage(this.damageFrom(power));
  }

  /** Returns the HP gained. With no amount, heals to max HP. */
  heal(amount = this.maxHp): number {
    const gained = Math.min(amount, this.maxHp - this.hp);
    this.vitals.hp += gained;
    return gained;
  }

  moveTo({ x, y }: Point): void {
    Object.assign(this.body, { x, y });
    this.field.refresh();
  }

  /** Takes one step, and says whether it moved. */
  step(wish?: Movement): boolean {
    const movement = this.returnMove(wish);
    if (movement === Movement.None) return false;
    this.moveTo(toward(this, DIRECTION_OF[movement]));
    return true;
  }

  /** Where it can walk to, starting with where it stands. */
  ways(limit?: number): Way[] {
    return waysFrom(this, (point) => this.field.isFree(point), limit);
  }

  protected unlessBlocked(movement: Movement = Movement.None): Movement {
    return movement !== Movement.None && this.vision[DIRECTION_OF[movement]].passable ? movement : Movement.None;
  }

  /** The first step toward the nearest of the cells that cost least. */
  protected stepToward(cost: (point: Point) => number): Movement {
    const best = least(this.ways(), (way) => cost(way.to));
    const first = best && pathOf(best)[0];
    return first ? this.unlessBlocked(MOVEMENTS[heading(this, first)]) : Movement.None;
  }
}
