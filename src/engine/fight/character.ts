import { minBy } from "es-toolkit";
import { type Blow, type Held, type Perks, perkIn, type Ref, unfold } from "../behaviour.js";
import { lookUp, type Thing } from "../content.js";
import type { Name, Who } from "../events.js";
import { type Direction, heading, type Point, pathOf, same, toward, type Way, waysFrom } from "../geometry.js";
import type { Body, Patch, StatusState } from "../state.js";
import type { Arena } from "./arena.js";
import { trigger } from "./hooks.js";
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

export abstract class Character extends Tile {
  readonly passable = false;
  abstract readonly side: "party" | "enemies";
  abstract readonly id: string;
  abstract readonly name: Name;
  abstract readonly symbol: string;
  abstract readonly who: Who;
  abstract readonly maxHp: number;
  /** What each of its attacks starts from, before level scaling. */
  abstract readonly damage: number;
  /** What it is and carries: all that it holds but statuses and terrain. */
  protected abstract readonly nature: Held[];
  /** Steps nearer than it really is, in an enemy's choice of target. */
  readonly provocation: number = 0;
  /** Something has stopped the move that it is making. */
  halted = false;
  #traits: Held[] | undefined;
  /** Every hook and perk asks for it, so it is kept until what it was made from is replaced. */
  #held: { traits: readonly Held[]; statuses: Body["statuses"]; patch: Patch | undefined; all: Held[] } | undefined;

  constructor(
    readonly arena: Arena,
    readonly body: Body,
    private readonly vitals: { hp: number },
  ) {
    super(body);
  }

  abstract attack(target?: Character): void;
  abstract checkRange(target: Point): boolean;
  /** The step that it takes next; None if that step is blocked. */
  abstract returnMove(wish?: Movement): Movement;

  get hp(): number {
    return this.vitals.hp;
  }

  get isDead(): boolean {
    return this.hp === 0;
  }

  get vision(): Record<Direction, Tile> {
    const look = (direction: Direction): Tile => this.arena.tileAt(toward(this, direction));
    return { north: look("north"), south: look("south"), east: look("east"), west: look("west") };
  }

  get opponents(): Character[] {
    return this.side === "party" ? this.arena.enemies : this.arena.party;
  }

  /** The others on its side. */
  get friends(): Character[] {
    return (this.side === "party" ? this.arena.party : this.arena.enemies).filter((other) => other !== this);
  }

  /** What it is and carries, less what it has used up. */
  get traits(): readonly Held[] {
    this.#traits ??= unfold(this.nature).filter((held) => this.#isAwake(held));
    return this.#traits;
  }

  /** Its statuses, then the terrain under it. */
  get conditions(): (Held & { behaviour: Thing })[] {
    const { statuses, terrain } = this.arena.world.content;
    const patch = this.patchActingAt(this);
    const among = (
      table: ReadonlyMap<string, Thing>,
      { id, amount, from }: StatusState,
    ): Held & { behaviour: Thing } => {
      return { behaviour: lookUp(table, id), amount, from };
    };
    return [...this.body.statuses.map((status) => among(statuses, status)), ...(patch ? [among(terrain, patch)] : [])];
  }

  /** All of its behaviours, in the order in which their hooks run. */
  get held(): readonly Held[] {
    const { traits } = this;
    const { statuses } = this.body;
    const patch = this.arena.patchAt(this.body);
    if (statuses.length === 0 && !patch) return traits;
    const known = this.#held;
    if (known?.traits === traits && known.statuses === statuses && known.patch === patch) return known.all;
    const all = [...traits, ...unfold(this.conditions).filter((held) => this.#isAwake(held))];
    this.#held = { traits, statuses, patch, all };
    return all;
  }

  /** Whether a status or terrain leaves it alone. */
  ignores(ref: Ref): boolean {
    return this.traits.some(({ behaviour }) => behaviour.ignores?.includes(ref));
  }

  get flies(): boolean {
    return this.traits.some(({ behaviour }) => behaviour.flies);
  }

  /** The terrain that would act on it there. */
  patchActingAt(cell: Point): Patch | undefined {
    const patch = this.arena.patchAt(cell);
    return patch && !this.flies && !this.ignores(`terrain.${patch.id}`) ? patch : undefined;
  }

  avoids(cell: Point): boolean {
    return this.arena.isHarmful(cell) && this.patchActingAt(cell) !== undefined;
  }

  perk(perk: keyof Perks): number {
    return perkIn(this.held, perk);
  }

  status(id: string): StatusState | undefined {
    return this.body.statuses.find((status) => status.id === id);
  }

  /** The factor by which what it suffers follows the heroes' levels. */
  get scale(): number {
    return this.arena.fight.scale;
  }

  get armour(): number {
    return Math.min(this.arena.world.content.tuning.maxArmour, this.perk("armour"));
  }

  /** What being mended is multiplied by. */
  get healing(): number {
    return 1;
  }

  get guarding(): boolean {
    return false;
  }

  get ward(): number {
    return this.body.ward;
  }

  get movable(): boolean {
    return !this.isDead && this.perk("heavy") <= 0;
  }

  /** The last opponent to hurt, move or afflict it, whose kill it is if a friend or the ground finishes it. */
  get blamed(): Character | null {
    return this.arena.find(this.body.blamed);
  }

  blame(source: Character | null): void {
    if (source && source.side !== this.side) this.body.blamed = source.id;
  }

  spend(ref: Ref): void {
    const spent = this.spentIn(this.held.find(({ behaviour }) => behaviour.ref === ref)?.behaviour.limit ?? "fight");
    spent[ref] = (spent[ref] ?? 0) + 1;
    this.#traits = undefined;
  }

  /** Uses up its ward against this much damage, and returns the rest. */
  absorb(damage: number): number {
    const absorbed = Math.min(this.body.ward, damage);
    this.body.ward -= absorbed;
    return damage - absorbed;
  }

  /** For `inflict` alone, which knows the cause and runs the hooks. */
  takeDamage(amount: number): void {
    this.vitals.hp = Math.max(0, this.hp - amount);
  }

  /** Out of the fight, without having been hurt. */
  leave(): void {
    this.vitals.hp = 0;
  }

  /** Its own part of dying. */
  fall(_blow: Blow): void {}

  /** Returns the HP gained. With no amount, heals to max HP. */
  heal(amount = this.maxHp): number {
    const gained = Math.min(amount, this.maxHp - this.hp);
    this.vitals.hp += gained;
    return gained;
  }

  /** Stops its move, and with it any attack that it has announced. */
  halt(): void {
    this.halted = true;
  }

  moveTo({ x, y }: Point): void {
    if (same(this, { x, y })) return;
    Object.assign(this.body, { x, y });
    trigger(this, "onEnter");
  }

  /** Moved by someone else. */
  displace(to: Point, source: Character | null): void {
    this.blame(source);
    this.moveTo(to);
  }

  /** Takes one step, and says whether it can take another. */
  step(wish?: Movement): boolean {
    const movement = this.returnMove(wish);
    if (movement === Movement.None) return false;
    this.moveTo(toward(this, DIRECTION_OF[movement]));
    return this.walksOn;
  }

  get walksOn(): boolean {
    return !this.halted && !this.isDead && this.perk("stuck") <= 0;
  }

  /** Where it can walk to without coming onto harmful terrain, starting with where it stands. */
  ways(limit?: number): Way[] {
    return waysFrom(this, (point) => this.arena.isFree(point) && !this.avoids(point), limit);
  }

  #isAwake({ behaviour: { ref, limit }, amount }: Held): boolean {
    return !limit || (this.spentIn(limit)[ref] ?? 0) < amount;
  }

  protected spentIn(_limit: "fight" | "floor"): Record<string, number> {
    return this.body.spent;
  }

  /** Its usual number of steps, with whatever speeds or slows it. Being slowed always leaves it one. */
  protected strideFrom(usual: number): number {
    return usual === 0 || this.perk("stuck") > 0 ? 0 : Math.max(1, usual + this.perk("stride"));
  }

  protected unlessBlocked(movement: Movement = Movement.None): Movement {
    return movement !== Movement.None && this.vision[DIRECTION_OF[movement]].passable ? movement : Movement.None;
  }

  /** The first step toward the nearest of the cells that cost least. */
  protected stepToward(cost: (point: Point) => number): Movement {
    const best = minBy(this.ways(), (way) => cost(way.to));
    const first = best && pathOf(best)[0];
    return first ? this.unlessBlocked(MOVEMENTS[heading(this, first)]) : Movement.None;
  }
}
