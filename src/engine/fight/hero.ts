import { refitted } from "../abilities.js";
import { type Blow, type Held, once } from "../behaviour.js";
import { type Ability, type Content, type Item, lookUp } from "../content.js";
import type { Style } from "../dungeon.js";
import type { Who } from "../events.js";
import { includes, type Point, pathOf, type Way, waysFrom } from "../geometry.js";
import { orThrow } from "../or-throw.js";
import { belongingsOf, maxHpOf, scaleOf, statEffect } from "../perks.js";
import type { HeroState, Run, Stance } from "../state.js";
import type { Wording } from "../wording.js";
import type { Arena } from "./arena.js";
import { Character, type Movement } from "./character.js";
import { strike } from "./strike.js";
import { type Archer, type Fighter, type Magical, submenu } from "./styles.js";
import { reaches } from "./targeting.js";

export const BASE_DAMAGE = 2;
export const BASE_STRIDE = 2;

/** Their role's, unless someone ahead of them in the party has that role too. */
export function symbolOf(hero: HeroState, { heroes }: Run, { roles, heroSymbols }: Content): string {
  const first = heroes.find(({ sheet }) => sheet.role === hero.sheet.role) ?? hero;
  return first.seat === hero.seat ? lookUp(roles, hero.sheet.role).symbol : orThrow(heroSymbols[hero.symbol], "symbol");
}

export class Hero extends Character implements Fighter<Ability>, Magical<Ability>, Archer<Ability> {
  readonly side = "party";
  readonly #fitted = new Map<string, Ability>();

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
    return symbolOf(this.state, this.arena.world.run, this.#content);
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

  /** As their upgrades and relics have made it. */
  ability(id: string): Ability {
    const fitted = this.#fitted.get(id) ?? refitted(lookUp(this.#content.abilities, id), this.traits);
    this.#fitted.set(id, fitted);
    return fitted;
  }

  get abilities(): Ability[] {
    return this.state.abilities.map((id) => this.ability(id));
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
    return this.ability(this.state.readied[this.state.style]);
  }

  usesLeft({ cost }: Ability): number {
    const { chargesSpent, signaturesSpent } = this.stance;
    if (cost === "free") return Number.POSITIVE_INFINITY;
    if (cost === "charge") return Math.max(0, this.#content.tuning.charges + this.perk("charges") - chargesSpent);
    return Math.max(0, (this.arena.world.rank === 3 ? 2 : 1) + this.perk("signatures") - signaturesSpent);
  }

  /**
   * Where the hero can still walk this turn, starting with where they stand. They pass through friends, and cross
   * harmful terrain only if they must.
   */
  get moves(): Way[] {
    const { arena } = this;
    const steps = this.stance.moved ? 0 : this.strideFrom(BASE_STRIDE);
    const open = (cell: Point): boolean => arena.isGround(cell) && arena.characterAt(cell)?.side !== "enemies";
    const safe = waysFrom(this, (cell) => open(cell) && !this.avoids(cell), steps);
    const reached = safe.map(({ to }) => to);
    const risky = arena.fight.terrain.length > 0 ? waysFrom(this, open, steps) : [];
    const stops = (cell: Point): boolean => this.avoids(cell) && arena.terrainAt(cell)?.halts === true;
    const arrives = ({ before }: Way): boolean => !before || !pathOf(before).some(stops);
    const all = [...safe, ...risky.filter((way) => !includes(reached, way.to) && arrives(way))];
    return all.filter((way) => way.steps === 0 || !arena.characterAt(way.to));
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
