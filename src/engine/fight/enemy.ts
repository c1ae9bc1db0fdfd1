import { minBy, sortBy } from "es-toolkit";
import { type Blow, type Held, once, type Tool } from "../behaviour.js";
import { type Attack, lookUp, type Species } from "../content.js";
import type { EnemyName, Hit } from "../events.js";
import { ALL_POINTS, distance, includes, type Point, pointOf } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import { atLeastOne } from "../perks.js";
import type { EnemyState, Intent } from "../state.js";
import type { Wording } from "../wording.js";
import type { Arena } from "./arena.js";
import { Character, type Movement } from "./character.js";
import { inflict } from "./damage.js";
import { causeOf, extras, triggerWith } from "./hooks.js";
import { SHAPES } from "./shapes.js";

/** An enemy moves, announces an attack, and carries it out after the heroes have acted. */
export abstract class Enemy extends Character {
  readonly side = "enemies";
  protected abstract readonly attacks: readonly Attack[];
  protected abstract readonly pace: number;

  constructor(
    arena: Arena,
    readonly state: EnemyState,
    /** None for a name of a dungeon author's own. */
    readonly species: Species | undefined,
  ) {
    super(arena, state, state);
  }

  get id(): string {
    return this.state.id;
  }

  get name(): EnemyName {
    return this.who;
  }

  get symbol(): string {
    const { spareSymbols } = this.arena.world.content;
    const own = this.state.emoji ?? this.species?.emoji;
    return own ?? orThrow(spareSymbols[this.state.symbol % spareSymbols.length], "symbol");
  }

  get who(): EnemyName {
    const { species, name, number } = this.state;
    return { species, name, number };
  }

  get maxHp(): number {
    return this.state.maxHp;
  }

  get damage(): number {
    return this.state.power;
  }

  protected get nature(): Held[] {
    const { world } = this.arena;
    const elites = this.state.elites.map((id) => lookUp(world.content.elites, id));
    return [...(this.species ? [this.species] : []), ...elites, ...world.twistsOn("enemies")].map(once);
  }

  /** The announced attack, unless it was spoiled. */
  get intent(): Intent | null {
    return this.state.intent?.spoiled ? null : this.state.intent;
  }

  /** Whether a hit would spoil its aim. Late in a fight only a Ranger's can be, or stalling would disarm a lone enemy. */
  get spoilable(): boolean {
    const aimedAt = this.arena.find(this.state.intent?.target ?? null);
    return aimedAt?.side === "party" && !aimedAt.isDead && (this.state.kind === "ranged" || !this.#outOfPatience);
  }

  get #outOfPatience(): boolean {
    const { fight, world } = this.arena;
    const { aimRound, bossAimRound } = world.content.tuning;
    return fight.round >= (fight.kind === "boss" ? bossAimRound : aimRound);
  }

  /** An attack announced under older rules may be one that it no longer has. That one lands, and does no more. */
  get #tool(): Tool {
    const id = this.state.intent?.attack ?? "";
    return this.attacks.find((attack) => attack.id === id) ?? { id, ref: `attack.${id}` };
  }

  /** Its announced attack, or with none its usual one, as it would land on `target`. */
  blowOn(target: Character): Blow {
    const tool = this.#tool;
    return { cause: causeOf(this, tool.ref), target, tool, power: this.intent?.power ?? this.damage };
  }

  /** Whether its attack would land on `victim` standing at `at`. It spares allies, unless a hero has moved either of them. */
  threatens(victim: Character, at: Point = victim): boolean {
    const { intent } = this;
    if (!intent) return false;
    if (intent.target) return intent.target === victim.id;
    if (!includes(intent.cells, at)) return false;
    if (!(victim instanceof Enemy)) return true;
    return victim.state.displaced || this.state.displaced || (victim !== this && this.perk("reckless") > 0);
  }

  override takeDamage(amount: number): void {
    if (this.state.intent && this.spoilable) this.state.intent.spoiled = true;
    super.takeDamage(amount);
  }

  override fall(): void {
    if (!this.state.summoned) this.arena.world.run.tally.kills++;
  }

  attack(): void {
    const { world, party, enemies } = this.arena;
    const { intent } = this.state;
    if (!intent || this.isDead || party.length === 0) return;
    if (intent.spoiled) {
      world.emit({ type: "spoiled", who: this.who });
      return;
    }
    const tool = this.#tool;
    const target = this.arena.find(intent.target) ?? this.quarry;
    const hits: Hit[] = [];
    world.emit({ type: "struck", who: this.who, attack: intent.attack, hits });
    triggerWith(this, tool, "beforeAttack", { tool, target, victims: [], cells: [] });
    const cells = intent.target ? [pointOf(target)] : sortBy(intent.cells, [(cell) => distance(cell, target)]);
    const victims = [...party, ...enemies].filter((victim) => this.threatens(victim));
    for (const blow of victims.map((victim) => this.blowOn(victim))) inflict(blow, hits);
    if (!this.isDead) triggerWith(this, tool, "afterAttack", { tool, target, victims, cells });
  }

  /** Its part of a new round: move, and announce unless something on the way has stopped it. */
  advance(): void {
    Object.assign(this.state, { intent: null, displaced: false });
    this.halted = false;
    let steps = this.strideFrom(this.species?.stride ?? this.pace);
    while (steps > 0 && this.step()) steps--;
    if (this.halted || this.isDead || this.perk("harmless") > 0) return;
    triggerWith(this, this.announce(), "onAnnounce");
  }

  announce(): Attack {
    const { random } = this.arena;
    const attack = this.chooseAttack();
    const target = this.quarry;
    const shape = this.#outOfPatience ? "aim" : attack.shape;
    const added = extras(this, attack, target);
    const percent = random.between(...attack.roll) * (1 + added.percent / 100);
    const covers = (cell: Point): boolean =>
      SHAPES[shape](cell, this, target) ||
      (shape !== "aim" && attack.through !== undefined && this.arena.patchAt(cell)?.id === attack.through);
    this.state.intent = {
      attack: attack.id,
      power: Math.round((this.damage + added.points) * percent) / 100,
      cells: ALL_POINTS.filter((cell) => covers(cell) && this.arena.isGround(cell)),
      target: shape === "aim" ? target.id : null,
      spoiled: false,
    };
    return attack;
  }

  /** Its attack never gains cells, or it would hurt unannounced; it only loses those out of reach. */
  override displace(to: Point, source: Character | null): void {
    this.state.displaced = true;
    super.displace(to, source);
    const { intent } = this.state;
    if (intent) intent.cells = intent.cells.filter((cell) => this.checkRange(cell));
  }

  override halt(): void {
    super.halt();
    this.state.intent = null;
  }

  /** Cancels its announced attack, or turns it on `victim`, doubled. */
  interrupt(victim?: Character): void {
    const { intent } = this.state;
    this.state.intent =
      intent && victim ? { ...intent, power: intent.power * 2, cells: [], target: victim.id, spoiled: false } : null;
  }

  /** `damage` is what its attack would take from the reader, where a screen has worked that out. */
  override toString(wording?: Wording, damage: number = atLeastOne(this.damage * this.scale)): string {
    const { name, x, y } = this;
    return wording?.enemy({ name, x, y, damage }) ?? this.id;
  }

  protected override stepToward(cost: (point: Point) => number): Movement {
    const { quarry } = this;
    return super.stepToward(this.perk("timid") > 0 ? (cell) => -distance(cell, quarry) : cost);
  }

  protected chooseAttack(): Attack {
    return this.arena.random.pick(this.attacks);
  }

  get quarry(): Character {
    return orThrow(
      minBy(this.arena.party, (member) => distance(this, member) - member.provocation),
      "target",
    );
  }
}
