import type { EnemyAbility, Monster, Traits } from "../content.js";
import type { Style } from "../dungeon.js";
import type { Hit, Who } from "../events.js";
import { ALL_POINTS, distance, includes, type Point, same } from "../geometry.js";
import { least, present } from "../lists.js";
import { atLeastOne } from "../perks.js";
import type { FoeState, Intent } from "../state.js";
import { Character, type Field } from "./character.js";
import { SHAPES } from "./shapes.js";

const NO_TRAITS: Traits = {};
const UNDYING_SHARE = 0.3;

/** An enemy moves, announces an attack, and carries it out after the heroes have acted. */
export abstract class Enemy extends Character<Character> {
  protected abstract readonly abilities: readonly EnemyAbility[];
  protected abstract readonly pace: number;

  constructor(
    field: Field,
    readonly state: FoeState,
    readonly monster: Monster | undefined,
  ) {
    super(field, state, state);
  }

  get id(): string {
    return this.state.id;
  }

  get name(): string {
    return this.state.number ? `${this.state.name} ${this.state.number}` : this.state.name;
  }

  get symbol(): string {
    const { spareSymbols } = this.field.world.content;
    // Namesakes take a spare one too, or they couldn't be told apart on the board.
    const own = this.state.number === 0 ? this.monster?.emoji : undefined;
    return own ?? present(spareSymbols[this.state.symbol % spareSymbols.length], "symbol");
  }

  get who(): Who {
    return { foe: this.state.name, number: this.state.number };
  }

  get maxHp(): number {
    return this.state.maxHp;
  }

  get damage(): number {
    return this.damageFrom(this.state.power);
  }

  get traits(): Traits {
    return this.monster?.traits ?? NO_TRAITS;
  }

  /** The announced attack, unless it was spoiled. */
  get intent(): Intent | null {
    return this.state.intent?.spoiled ? null : this.state.intent;
  }

  /** Whether a hit would spoil its aim. Late in a fight only a Ranger's can be, or stalling would disarm a lone enemy. */
  get spoilable(): boolean {
    const aimsAtParty = this.field.party.some(({ id }) => id === this.state.intent?.target);
    return aimsAtParty && (this.state.kind === "ranged" || !this.#outOfPatience);
  }

  get #outOfPatience(): boolean {
    const { fight, world } = this.field;
    const { aimRound, bossAimRound } = world.content.tuning;
    return fight.round >= (fight.kind === "boss" ? bossAimRound : aimRound);
  }

  damageFrom(power: number): number {
    return atLeastOne(power * this.field.fight.scale);
  }

  /** What a hero's hit of this style does to it. */
  soften(amount: number, style: Style): number {
    return atLeastOne(this.traits.resists === style ? amount / 2 : amount);
  }

  /** Whether its attack would land on `victim` standing at `at`. It spares allies, unless a hero has moved either of them. */
  threatens(victim: Character, at: Point = victim): boolean {
    const { intent } = this;
    if (!intent) return false;
    if (intent.target) return intent.target === victim.id;
    const spared = victim instanceof Enemy && !victim.state.displaced && !this.state.displaced;
    return !spared && includes(intent.cells, at);
  }

  override takeDamage(amount: number): Hit {
    const { state, field } = this;
    if (state.intent && this.spoilable) state.intent.spoiled = true;
    if (amount >= this.hp && this.traits.undying && !state.risen) {
      Object.assign(state, { risen: true, hp: atLeastOne(this.maxHp * UNDYING_SHARE) });
      field.world.emit({ type: "affected", who: this.who, by: "undying" });
      return { who: this.who, damage: amount, dead: false };
    }
    const hit = super.takeDamage(amount);
    if (hit.dead && !state.summoned) field.world.run.tally.kills++;
    return hit;
  }

  attack(): void {
    const { world, party, enemies } = this.field;
    const { intent } = this.state;
    if (!intent) return;
    if (intent.spoiled) {
      world.emit({ type: "spoiled", who: this.who });
      return;
    }
    const victims = [...party, ...enemies].filter((victim) => this.threatens(victim));
    const hits: Hit[] = [];
    world.emit({ type: "struck", who: this.who, ability: intent.ability, hits });
    for (const victim of victims) {
      const hit = victim.receiveBlow(intent.power, this);
      hits.push(hit);
      if (party.includes(victim) && !this.isDead) this.#feed(hit.damage);
    }
  }

  /** Its part of a new round: recover, move, and announce unless a trap has caught it. */
  advance(): EnemyAbility | null {
    const { state, traits } = this;
    if (traits.regrows) this.heal(atLeastOne((this.maxHp * traits.regrows) / 100));
    const steps = state.rooted ? 0 : (traits.stride ?? this.pace);
    Object.assign(state, { intent: null, rooted: false, displaced: false });
    for (let taken = 0; taken < steps && this.step(); taken++) {
      if (this.#springTrap()) return null;
    }
    return this.announce();
  }

  announce(): EnemyAbility {
    const { fight, random } = this.field;
    const ability = this.chooseAbility();
    const target = this.quarry;
    const shape = this.#outOfPatience ? "aim" : ability.shape;
    const frenzy = this.hp <= this.maxHp / 2 ? (this.traits.frenzy ?? 0) : 0;
    const percent = random.between(...ability.roll) * (1 + frenzy / 100);
    this.state.intent = {
      ability: ability.name,
      power: Math.round(this.state.power * percent) / 100,
      cells: ALL_POINTS.filter((cell) => SHAPES[shape](cell, this, target) && !includes(fight.walls, cell)),
      target: shape === "aim" ? target.id : null,
      spoiled: false,
    };
    return ability;
  }

  /** Moved by a hero. Its attack never gains cells, or it would hurt unannounced; it only loses those out of reach. */
  displace(to: Point): void {
    this.moveTo(to);
    this.state.displaced = true;
    const { intent } = this.state;
    if (intent) intent.cells = intent.cells.filter((cell) => this.checkRange(cell));
    if (this.#springTrap()) this.state.intent = null;
  }

  /** Cancels its announced attack, or turns it on `victim`. */
  interrupt(victim?: Enemy): void {
    const { intent } = this.state;
    this.state.intent =
      intent && victim ? { ...intent, power: intent.power * 2, cells: [], target: victim.id, spoiled: false } : null;
  }

  protected chooseAbility(): EnemyAbility {
    return this.field.random.pick(this.abilities);
  }

  protected get quarry(): Character {
    return present(
      least(this.field.party, (member) => distance(this, member) - member.provocation),
      "target",
    );
  }

  #springTrap(): boolean {
    const { fight, world } = this.field;
    const trap = fight.traps.find((candidate) => same(candidate, this));
    if (!trap) return false;
    fight.traps = fight.traps.filter((other) => other !== trap);
    world.emit({ type: "hurt", hit: this.takeDamage(trap.damage), by: "trap" });
    return true;
  }

  #feed(damage: number): void {
    const { world } = this.field;
    if (this.traits.drains) this.heal(damage);
    const amount = Math.min(world.run.gold, this.traits.steals ?? 0);
    if (amount === 0) return;
    world.run.gold -= amount;
    world.emit({ type: "gold", amount, by: "stolen" });
  }
}
