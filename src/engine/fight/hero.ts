import { type Blow, type Held, once } from "../behaviour.js";
import { type Ability, type Content, type Item, lookUp } from "../content.js";
import type { Style } from "../dungeon.js";
import type { Who } from "../events.js";
import { includes, type Point, type Way, waysFrom } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import { belongingsOf, maxHpOf, scaleOf, statEffect } from "../perks.js";
import type { HeroState, Stance } from "../state.js";
import type { Wording } from "../wording.js";
import type { Arena } from "./arena.js";
import { Character, type Movement } from "./character.js";
import { strike } from "./strike.js";
import { type Archer, type Fighter, type Magical, submenu } from "./styles.js";
import { reaches } from "./targeting.js";

export const BASE_DAMAGE = 2;
export const BASE_STRIDE = 2;

export class Hero extends Character implements Fighter<Ability>, Magical<Ability>, Archer<Ability> {
  readonly side = "party";

  constructor(
    arena: Arena,
    readonly state: HeroState,
    readonly stance: Stance,
  ) {
    super(arena, stance, state);
  }

  get #content(): Content {
    return this.arena.world.content;
  }

  get id(): string {
    return `h${this.state.seat}`;
  }

  get name(): string {
    return this.state.sheet.name;
  }

  get symbol(): string {
    return orThrow(this.#content.heroSymbols[this.state.symbol], "symbol");
  }

  get who(): Who {
    return { seat: this.state.seat };
  }

  get maxHp(): number {
    return maxHpOf(this.state);
  }

  protected get nature(): Held[] {
    return [...belongingsOf(this.state, this.#content), ...this.arena.world.twistsOn("heroes").map(once)];
  }

  override get scale(): number {
    return scaleOf(this.state);
  }

  override get armour(): number {
    const { perPoint, maxArmour } = this.#content.tuning;
    return Math.min(maxArmour, this.perk("armour") + statEffect(this.state, "constitution", perPoint.armour));
  }

  override get healing(): number {
    return 1 + statEffect(this.state, "wisdom", this.#content.tuning.perPoint.healing) / 100;
  }

  override get guarding(): boolean {
    return this.stance.guarding;
  }

  get weapon(): Item | null {
    return this.state.wielded ? lookUp(this.#content.items, this.state.wielded) : null;
  }

  get damage(): number {
    return this.damageIn(this.state.style);
  }

  /** A weapon counts for its own style alone. */
  damageIn(style: Style): number {
    const weapon = this.weapon?.weapon;
    return BASE_DAMAGE + (weapon?.style === style ? weapon.damage : 0) + this.perk(style);
  }

  get abilities(): Ability[] {
    return this.state.abilities.map((id) => lookUp(this.#content.abilities, id));
  }

  get blows(): Ability[] {
    return this.abilities.filter(({ style }) => style === "physical");
  }

  get spells(): Ability[] {
    return this.abilities.filter(({ style }) => style === "magical");
  }

  get shots(): Ability[] {
    return this.abilities.filter(({ style }) => style === "ranged");
  }

  abilitiesIn(style: Style): readonly Ability[] {
    return submenu<Ability>(this, style);
  }

  get chosen(): Ability {
    return lookUp(this.#content.abilities, this.state.readied[this.state.style]);
  }

  usesLeft({ cost }: Ability): number {
    const { chargesSpent, signaturesSpent } = this.stance;
    if (cost === "free") return Number.POSITIVE_INFINITY;
    if (cost === "charge") return Math.max(0, this.#content.tuning.charges + this.perk("charges") - chargesSpent);
    return Math.max(0, (this.arena.world.rank === 3 ? 2 : 1) + this.perk("signatures") - signaturesSpent);
  }

  /** Where the hero can still walk this turn, starting with where they stand. Harmful terrain is crossed only if it must be. */
  get moves(): Way[] {
    const steps = this.stance.moved ? 0 : this.strideFrom(BASE_STRIDE);
    const safe = this.ways(steps);
    if (this.arena.fight.terrain.length === 0) return safe;
    const reached = safe.map(({ to }) => to);
    return [
      ...safe,
      ...waysFrom(this, (cell) => this.arena.isFree(cell), steps).filter(({ to }) => !includes(reached, to)),
    ];
  }

  checkRange(target: Point): boolean {
    return reaches(this, this.chosen, target);
  }

  returnMove(wish?: Movement): Movement {
    return this.unlessBlocked(wish);
  }

  attack(target: Character): void {
    strike(this, target);
  }

  override takeDamage(amount: number): void {
    if (amount > 0) this.arena.fight.hurt = true;
    super.takeDamage(amount);
  }

  override fall({ cause: { source, by }, tool }: Blow): void {
    const killer = tool && source?.who;
    this.arena.lastDeath = { killer: killer && "species" in killer ? killer : null, by };
  }

  override toString(wording?: Wording): string {
    const { hp, maxHp, damage, x, y } = this;
    return wording?.hero({ hp, maxHp, damage, x, y }) ?? this.id;
  }

  protected override spentIn(limit: "fight" | "floor"): Record<string, number> {
    return limit === "floor" ? this.state.spent : this.stance.spent;
  }
}
