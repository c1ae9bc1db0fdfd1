import { type Ability, type Content, type Item, lookUp, type Perks } from "../content.js";
import type { Style } from "../dungeon.js";
import type { Hit, Who } from "../events.js";
import { distance, neighbours, type Point, same, touches, type Way } from "../geometry.js";
import { least, present, sum } from "../lists.js";
import { atLeastOne, healShare, maxHpOf, perksOf, STYLE_STATS, scaleOf, statEffect } from "../perks.js";
import type { Range } from "../random.js";
import type { FighterState, HeroState } from "../state.js";
import { type Archer, Character, type Field, type Fighter, type Magical, type Movement } from "./character.js";
import { applyEffect, OPENING_EFFECTS, type Strike } from "./effects.js";
import type { Enemy } from "./enemy.js";
import { clearLine } from "./shapes.js";

export const BASE_DAMAGE = 2;
export const BASE_STRIDE = 2;
const BASE_REACH: Record<Style, number> = { physical: 1, ranged: 3, magical: 3 };

export function commonAbilities(content: Content): Ability[] {
  return [...content.abilities.values()].filter(({ cost }) => cost !== "signature");
}

/** What a hero can use: the abilities that everyone has, then their role's signature. */
export function abilitiesOf(hero: HeroState, content: Content): Ability[] {
  return [...commonAbilities(content), lookUp(content.abilities, lookUp(content.roles, hero.sheet.role).signature)];
}

export class Hero extends Character<Enemy> implements Fighter<Ability>, Magical<Ability>, Archer<Ability> {
  readonly perks: Perks;
  #abilities: readonly Ability[] | undefined;

  constructor(
    field: Field<Enemy>,
    readonly state: HeroState,
    readonly fighter: FighterState,
  ) {
    super(field, fighter, state);
    this.perks = perksOf(state, this.#content);
  }

  get #content(): Content {
    return this.field.world.content;
  }

  get abilities(): readonly Ability[] {
    this.#abilities ??= abilitiesOf(this.state, this.#content);
    return this.#abilities;
  }

  get id(): string {
    return `h${this.state.seat}`;
  }

  get name(): string {
    return this.state.sheet.name;
  }

  get symbol(): string {
    return present(this.#content.heroSymbols[this.state.symbol], "symbol");
  }

  get who(): Who {
    return { seat: this.state.seat };
  }

  get maxHp(): number {
    return maxHpOf(this.state);
  }

  get weapon(): Item | null {
    return this.state.wielded ? lookUp(this.#content.items, this.state.wielded) : null;
  }

  get damage(): number {
    return BASE_DAMAGE + (this.weapon?.weapon?.damage ?? 0);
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

  abilitiesIn(style: Style): Ability[] {
    return style === "physical" ? this.blows : style === "magical" ? this.spells : this.shots;
  }

  get chosen(): Ability {
    return lookUp(this.#content.abilities, this.state.abilities[this.state.style]);
  }

  /** Where the hero can still walk this turn, starting with where they stand. */
  get moves(): Way[] {
    return this.ways(this.fighter.moved ? 0 : BASE_STRIDE + this.perks.stride);
  }

  usesLeft({ cost }: Ability): number {
    const { perks, fighter, field } = this;
    if (cost === "charge") return Math.max(0, this.#content.tuning.charges + perks.charges - fighter.chargesSpent);
    if (cost === "free") return Number.POSITIVE_INFINITY;
    return Math.max(0, (field.world.rank === 3 ? 2 : 1) + perks.signatures - fighter.signaturesSpent);
  }

  reachOf({ reach, style }: Ability): number {
    const weapon = this.weapon?.weapon;
    const extension = weapon?.style === style ? Math.max(0, weapon.reach - BASE_REACH[style]) : 0;
    const base = typeof reach === "number" ? reach : BASE_REACH[style];
    return base + extension + (style === "magical" && typeof reach === "number" ? this.perks.spellRange : 0);
  }

  checkRange(target: Point, ability: Ability = this.chosen, from: Point = this): boolean {
    const away = distance(from, target);
    if (ability.effects?.some(({ kind }) => kind === "leap")) {
      const canLand = neighbours(target).some((cell) => this.#isClear(cell));
      return canLand && away <= this.reachOf(ability);
    }
    if (ability.area === "ring") return touches(from, target);
    if (away > this.reachOf(ability)) return false;
    return ability.reach !== "line" || (away >= 2 && clearLine(from, target, (cell) => this.#isClear(cell)));
  }

  returnMove(wish?: Movement): Movement {
    return this.unlessBlocked(wish);
  }

  /** The way to a cell from which the ability reaches: none if it already does, else the safest of the shortest. */
  approach(target: Enemy, ability: Ability): Way | undefined {
    const spots = this.moves.filter(({ to }) => this.checkRange(target, ability, to));
    return least(spots, ({ to, steps }) => (steps === 0 ? -1 : this.threatAt(to) * 10 + steps));
  }

  /** The usable abilities that reach an enemy from where the hero stands. */
  get inReach(): Ability[] {
    return this.inReachFrom(this);
  }

  inReachFrom(from: Point): Ability[] {
    const reaches = (ability: Ability): boolean =>
      this.field.enemies.some((enemy) => this.checkRange(enemy, ability, from));
    return this.abilities.filter((ability) => this.usesLeft(ability) > 0 && reaches(ability));
  }

  /** The announced damage that the hero would take, standing there. */
  threatAt(point: Point): number {
    const attackers = this.field.enemies.filter((enemy) => enemy.threatens(this, point));
    return sum(attackers.map((enemy) => this.damageFrom(enemy.intent?.power ?? 0)));
  }

  victims(ability: Ability, target: Enemy, from: Point = this): Enemy[] {
    const hit = (enemy: Enemy): boolean => {
      if (ability.area === "reach") return distance(from, enemy) <= this.reachOf(ability);
      return ability.area !== "target" && touches(ability.area === "ring" ? from : target, enemy);
    };
    return this.field.enemies.filter((enemy) => enemy === target || hit(enemy));
  }

  /** The percent added to a blow struck from there. Only red cells count, not being aimed at. */
  daringAt(point: Point): number {
    const red = this.field.enemies.some((enemy) => !enemy.intent?.target && enemy.threatens(this, point));
    return red ? this.#content.tuning.daring : 0;
  }

  damageRange(ability: Ability, target?: Enemy, from: Point = this): Range {
    const damage = (roll: number): number => this.#damageFor(ability, roll, this.daringAt(from), target);
    return [damage(ability.roll[0]), damage(ability.roll[1])];
  }

  /** Strikes with the chosen ability, from where the hero stands. */
  attack(target: Enemy): void {
    const { field, state, fighter, chosen } = this;
    const effects = chosen.effects ?? [];
    const strike: Strike = {
      field,
      attacker: this,
      hero: state,
      fighter,
      target,
      survivors: [],
      slam: this.perks.slam,
    };
    // Settled first, as the strike itself can move the hero or clear the cell.
    const daring = this.daringAt(this);
    const hits: Hit[] = [];
    field.world.emit({ type: "attacked", seat: state.seat, ability: chosen.id, weapon: state.wielded, hits });
    this.#spend(chosen);

    for (const effect of effects) if (OPENING_EFFECTS.includes(effect.kind)) applyEffect(strike, effect);
    for (const victim of this.victims(chosen, target)) {
      hits.push(victim.takeDamage(this.#damageFor(chosen, field.random.between(...chosen.roll), daring, victim)));
      if (!victim.isDead) strike.survivors.push(victim);
      else if (!victim.state.summoned) this.#leech();
    }
    for (const effect of effects) if (!OPENING_EFFECTS.includes(effect.kind)) applyEffect(strike, effect);
    this.#putAwaySpent();
  }

  damageFrom(power: number): number {
    const { perPoint, maxArmour } = this.#content.tuning;
    const armour = Math.min(maxArmour, this.perks.armour + statEffect(this.state, "constitution", perPoint.armour));
    const damage = atLeastOne(power * scaleOf(this.state) * (1 - armour / 100));
    return this.fighter.guarding ? Math.max(1, Math.floor(damage / 2)) : damage;
  }

  override receiveBlow(power: number, attacker: Character): Hit {
    const { field, fighter, state, perks } = this;
    const incoming = this.damageFrom(power);
    const absorbed = Math.min(fighter.ward, incoming);
    fighter.ward -= absorbed;
    let damage = incoming - absorbed;
    if (damage >= this.hp && state.lastStands < perks.lastStand) {
      state.lastStands++;
      damage = this.hp - 1;
      field.world.emit({ type: "affected", who: this.who, by: "last-stand" });
    }
    if (damage > 0) field.fight.hurt = true;
    const hit = this.takeDamage(damage);
    const back = fighter.riposte + (perks.thorns && atLeastOne(perks.thorns * field.fight.scale));
    if (back && !hit.dead && !attacker.isDead) {
      field.world.emit({ type: "hurt", hit: attacker.takeDamage(back), by: fighter.riposte ? "riposte" : "thorns" });
    }
    return hit;
  }

  #isClear(cell: Point): boolean {
    return this.field.isFree(cell) || same(cell, this);
  }

  #damageFor({ style, cost }: Ability, roll: number, daring: number, target?: Enemy): number {
    const { perks, fighter, field } = this;
    const weapon = this.weapon?.weapon;
    const bonus = sum([
      weapon?.style === style ? weapon.damage : 0,
      perks[style],
      fighter.might,
      cost === "signature" ? field.world.rank - 1 : 0,
      field.fight.round === 1 ? perks.opener : 0,
      fighter.moved ? perks.momentum : perks.steady,
      this.hp <= this.maxHp / 2 ? perks.fury : 0,
      target && target.hp < target.maxHp ? perks.finisher : 0,
    ]);
    const talent = 1 + statEffect(this.state, STYLE_STATS[style], this.#content.tuning.perPoint.damage) / 100;
    const amount = (BASE_DAMAGE + roll + bonus) * talent * (1 + daring / 100) * field.fight.scale;
    return target ? target.soften(amount, style) : atLeastOne(amount);
  }

  #spend({ cost, style }: Ability): void {
    const { fighter, field } = this;
    fighter.acted = true;
    if (cost === "charge") fighter.chargesSpent++;
    if (cost === "signature") fighter.signaturesSpent++;
    if (!field.fight.styles.includes(style)) field.fight.styles.push(style);
  }

  /** So that the next press on an enemy still does something. */
  #putAwaySpent(): void {
    const { state, chosen } = this;
    if (this.usesLeft(chosen) > 0) return;
    if (chosen.cost === "signature")
      state.abilities[chosen.style] = present(this.abilitiesIn(chosen.style)[0], "ability").id;
    if (this.usesLeft(this.chosen) === 0) state.style = "physical";
  }

  #leech(): void {
    const amount = this.perks.leech && healShare(this.state, this.perks.leech, this.#content);
    if (amount) this.field.world.emit({ type: "healed", who: this.who, amount, by: "kill" });
  }
}
