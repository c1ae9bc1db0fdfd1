import { minBy } from "es-toolkit";
import { type Held, once } from "../behaviour.js";
import type { Ally } from "../content.js";
import type { Hit } from "../events.js";
import { distance, heading, type Point, pathOf, pointOf, same, touches } from "../geometry.js";
import type { AllyState } from "../state.js";
import type { Arena } from "./arena.js";
import { Character, MOVEMENTS, type Movement } from "./character.js";
import { inflict } from "./damage.js";
import { heal, percentOf } from "./effects.js";
import type { Enemy } from "./enemy.js";
import { causeOf, extras, triggerWith } from "./hooks.js";
import { depthGrowth } from "./scaling.js";
import { clearLine } from "./shapes.js";

interface Tactic {
  stride: number;
  reach: number;
  /** How much it minds standing on a red cell. */
  caution: number;
}

const TACTICS: Record<Ally["tactic"], Tactic> = {
  guard: { stride: 2, reach: 1, caution: 0 },
  hound: { stride: 3, reach: 1, caution: 0.5 },
  archer: { stride: 2, reach: 4, caution: 20 },
  healer: { stride: 2, reach: 2, caution: 20 },
  blaster: { stride: 1, reach: 3, caution: 20 },
  bait: { stride: 0, reach: 0, caution: 0 },
};

export const MEND_PERCENT = 12;
const GUARD_PROVOCATION = 2;

/** Fights on the heroes' side by itself, after they have acted and before the enemies do. */
export class Companion extends Character {
  readonly side = "party";
  override readonly provocation: number;
  readonly #tactic: Tactic;

  constructor(
    arena: Arena,
    readonly state: AllyState,
    readonly entry: Ally,
  ) {
    super(arena, state, state);
    this.#tactic = TACTICS[entry.tactic];
    this.provocation = entry.tactic === "guard" || entry.tactic === "bait" ? GUARD_PROVOCATION : 0;
  }

  get id(): string {
    return this.state.id;
  }

  get name(): { ally: string } {
    return this.who;
  }

  get symbol(): string {
    return this.entry.emoji;
  }

  get who(): { ally: string } {
    return { ally: this.entry.id };
  }

  get maxHp(): number {
    return this.state.maxHp;
  }

  get damage(): number {
    return (this.entry.roll[0] + this.state.luck) * depthGrowth(this.arena.world, "hp");
  }

  protected get nature(): Held[] {
    return [once(this.entry)];
  }

  checkRange(target: Point, from: Point = this): boolean {
    if (distance(from, target) > this.#tactic.reach) return false;
    return (
      this.entry.tactic !== "archer" || clearLine(from, target, (cell) => this.arena.isClear(cell) || same(cell, this))
    );
  }

  returnMove(wish?: Movement): Movement {
    return this.unlessBlocked(wish);
  }

  /** As the round begins, like an enemy's, so that a forecast needn't try every companion's every roll. */
  roll(): void {
    const [min, max] = this.entry.roll;
    this.state.luck = this.arena.random.between(0, max - min);
  }

  act(): void {
    if (this.entry.tactic === "bait") return;
    this.halted = false;
    const spot = minBy(this.ways(this.strideFrom(this.#tactic.stride)), ({ to }) => this.#costOfStanding(to));
    for (const cell of spot ? pathOf(spot) : []) if (!this.step(MOVEMENTS[heading(this, cell)])) break;
    if (this.isDead || (this.entry.tactic === "healer" && this.#mend())) return;
    const target = minBy(
      this.arena.enemies.filter((enemy) => this.checkRange(enemy)),
      (enemy) => this.#priority(enemy),
    );
    if (target) this.attack(target);
  }

  attack(target: Character): void {
    const { attack: tool, tactic } = this.entry;
    const victims = tactic === "blaster" ? this.opponents.filter((enemy) => touches(target, enemy)) : [target];
    const hits: Hit[] = [];
    this.arena.world.emit({ type: "struck", who: this.who, attack: tool.id, hits });
    for (const victim of victims) {
      const { points, percent } = extras(this, tool, victim);
      const power = (this.damage + points) * (1 + percent / 100);
      inflict({ cause: causeOf(this, tool.ref), target: victim, tool, power }, hits);
    }
    if (!this.isDead) triggerWith(this, tool, "afterAttack", { tool, target, victims, cells: [pointOf(target)] });
  }

  /** A hound goes for whoever is aiming; the rest finish off the weakest. */
  #priority(enemy: Enemy): number {
    return (this.entry.tactic === "hound" && enemy.intent?.target ? 0 : 1) + enemy.hp / (enemy.maxHp + 1);
  }

  #costOfStanding(cell: Point): number {
    const { enemies } = this.arena;
    const offence = enemies.map((enemy) =>
      this.checkRange(enemy, cell) ? this.#priority(enemy) : 5 + distance(cell, enemy),
    );
    return Math.min(...offence) + enemies.filter((enemy) => enemy.threatens(this, cell)).length * this.#tactic.caution;
  }

  /** Only below half health, so that dragging a fight out is no way to heal. */
  #mend(): boolean {
    const patient = minBy(
      this.friends.filter((member) => member.hp < member.maxHp / 2),
      (member) => member.hp / member.maxHp,
    );
    if (patient) heal(causeOf(this, this.entry.ref), patient, percentOf(patient, MEND_PERCENT));
    return patient !== undefined;
  }
}
