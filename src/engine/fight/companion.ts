import type { Ally } from "../content.js";
import type { Hit, Who } from "../events.js";
import { distance, type Point, same, touches } from "../geometry.js";
import { least } from "../lists.js";
import { atLeastOne } from "../perks.js";
import type { AllyState } from "../state.js";
import { Character, type Field, Movement } from "./character.js";
import type { Enemy } from "./enemy.js";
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
};

export const MEND_PERCENT = 12;
const GUARD_PROVOCATION = 2;

/** Fights on the heroes' side by itself, after they have acted and before the enemies do. */
export class Companion extends Character<Enemy> {
  override readonly provocation: number;
  readonly #tactic: Tactic;

  constructor(
    field: Field<Enemy>,
    readonly state: AllyState,
    readonly entry: Ally,
  ) {
    super(field, state, state);
    this.#tactic = TACTICS[entry.tactic];
    this.provocation = entry.tactic === "guard" ? GUARD_PROVOCATION : 0;
  }

  get id(): string {
    return this.state.id;
  }

  get name(): string {
    return this.entry.name;
  }

  get symbol(): string {
    return this.entry.emoji;
  }

  get who(): Who {
    return { ally: this.entry.id };
  }

  get maxHp(): number {
    return this.state.maxHp;
  }

  get damage(): number {
    return this.#scaled(this.entry.roll[0]);
  }

  damageFrom(power: number): number {
    return atLeastOne(power * this.field.fight.scale);
  }

  checkRange(target: Point, from: Point = this): boolean {
    if (distance(from, target) > this.#tactic.reach) return false;
    return (
      this.entry.tactic !== "archer" || clearLine(from, target, (cell) => this.field.isFree(cell) || same(cell, this))
    );
  }

  returnMove(wish?: Movement): Movement {
    return this.unlessBlocked(wish ?? Movement.None);
  }

  act(): void {
    const spot = least(this.ways(this.#tactic.stride), ({ to }) => this.#costOfStanding(to));
    if (spot) this.moveTo(spot.to);
    if (this.entry.tactic === "healer" && this.#mend()) return;
    const target = least(
      this.field.enemies.filter((enemy) => this.checkRange(enemy)),
      (enemy) => this.#priority(enemy),
    );
    if (target) this.attack(target);
  }

  attack(target: Enemy): void {
    const { world, enemies, random } = this.field;
    const victims = this.entry.tactic === "blaster" ? enemies.filter((enemy) => touches(target, enemy)) : [target];
    const hits: Hit[] = [];
    world.emit({ type: "struck", who: this.who, ability: this.entry.attack, hits });
    for (const victim of victims) hits.push(victim.takeDamage(this.#scaled(random.between(...this.entry.roll))));
  }

  #scaled(amount: number): number {
    return atLeastOne(amount * this.field.fight.scale * depthGrowth(this.field.world, "hp"));
  }

  /** A hound goes for whoever is aiming; the rest finish off the weakest. */
  #priority(enemy: Enemy): number {
    return (this.entry.tactic === "hound" && enemy.intent?.target ? 0 : 1) + enemy.hp / (enemy.maxHp + 1);
  }

  #costOfStanding(cell: Point): number {
    const { enemies } = this.field;
    const offence = enemies.map((enemy) =>
      this.checkRange(enemy, cell) ? this.#priority(enemy) : 5 + distance(cell, enemy),
    );
    return Math.min(...offence) + enemies.filter((enemy) => enemy.threatens(this, cell)).length * this.#tactic.caution;
  }

  /** Only below half health, so that dragging a fight out is no way to heal. */
  #mend(): boolean {
    const hurt = this.field.party.filter((member) => member !== this && member.hp < member.maxHp / 2);
    const patient = least(hurt, (member) => member.hp / member.maxHp);
    if (!patient) return false;
    const amount = patient.heal(atLeastOne((patient.maxHp * MEND_PERCENT) / 100));
    this.field.world.emit({ type: "healed", who: patient.who, amount, by: "person" });
    return true;
  }
}
