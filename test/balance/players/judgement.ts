import { maxBy, sum, sumBy } from "es-toolkit";
import type { Ability } from "../../../src/engine/content.js";
import type { Arena } from "../../../src/engine/fight/arena.js";
import { damageOf } from "../../../src/engine/fight/damage.js";
import type { Enemy } from "../../../src/engine/fight/enemy.js";
import type { Hero } from "../../../src/engine/fight/hero.js";
import { verdict } from "../../../src/engine/fight/rounds.js";
import { blowWith, usualDamage } from "../../../src/engine/fight/strike.js";
import { distance } from "../../../src/engine/geometry.js";
import { orThrow } from "../../../src/engine/or-throw.js";
import { type Goal, goalOf } from "./goal.js";
import { valued } from "./player.js";
import type { Rehearsal } from "./rehearsal.js";

/** Every cost here is in hero's lives: 1 is a full bar of HP. */
export const COSTS = {
  /** The share of an enemy's attacks that are expected to land, until they all aim. */
  landing: 0.3,
  landingAimed: 0.9,
  /** The same for an attack once it is announced: on a hero who can't move, on one who can, and elsewhere. */
  announced: { trapped: 0.9, covered: 0.35, elsewhere: 0.15 },
  /** A round spent, whatever happens in it. */
  round: 0.01,
  /** A charge or a signature that is no longer there for a better moment. */
  spent: 0.02,
  potion: 0.45,
  supply: 0.18,
  /** In the fights that supplies are kept for. */
  supplyInNeed: 0.03,
  death: 4,
  /** A fall in a party, which a victory undoes. */
  fall: 0.5,
  /** All of an ally's HP. */
  ally: 0.12,
  /** The same for one whom the objective is to protect. */
  charge: 0.3,
  gold: 0.004,
  press: 0.002,
};

/** Allows for the blows to come that are signatures, or struck from a red cell. */
const BETTER_BLOWS = 1.3;
/** How much of what later rounds promise is believed, as everyone will have moved by then. */
const FORESIGHT = 0.7;

/** Weighs the positions that one hero's turn could lead to. */
export class Judge {
  readonly goal: Goal;
  /** The share of the hero's HP that a round against all these enemies is expected to take. */
  readonly pressure: number;
  /** The hardest ability that never runs out, and its usual hit. */
  readonly #staple: Ability;
  readonly #hit: number;
  readonly #dangers = new Map<string, number>();

  constructor(
    private readonly before: Arena,
    private readonly hero: Hero,
  ) {
    const free = hero.abilities.filter(({ cost }) => cost === "free");
    const hits = free.map((ability) => ({ ability, hit: sum(usualDamage(hero, ability)) / 2 }));
    const hardest = orThrow(
      maxBy(hits, ({ hit }) => hit),
      "free ability",
    );
    this.#staple = hardest.ability;
    this.#hit = hardest.hit * BETTER_BLOWS;
    this.goal = goalOf(before);
    this.pressure = sumBy(before.enemies, (enemy) => this.danger(enemy));
  }

  /** The share of the hero's HP that an enemy is expected to take each round. */
  danger(enemy: Enemy): number {
    if (this.goal.bystanders.has(enemy.id)) return 0;
    const key = enemy.id + enemy.state.species;
    let danger = this.#dangers.get(key);
    if (danger === undefined) {
      const damage = damageOf({ ...enemy.blowOn(this.hero), power: enemy.damage });
      danger = (COSTS.landing * damage) / this.hero.maxHp + COSTS.round;
      this.#dangers.set(key, danger);
    }
    return danger;
  }

  /** A first guess at what it is worth to fell an enemy one round sooner. */
  urgency(enemy: Enemy): number {
    const { marks } = this.goal;
    if (marks.has(enemy.id)) return this.pressure;
    return marks.size > 0 ? this.danger(enemy) : (this.pressure + this.danger(enemy)) / 2;
  }

  /** The rounds that it takes to deal this much damage, with the last hit's waste. */
  rounds(hp: number): number {
    return hp > 0 ? Math.max(1, hp / this.#hit + 0.5) + (0.1 * hp) / this.#hit : 0;
  }

  /** The lower the better. `unheeded` is damage to count against the hero although it was avoided. */
  cost(after: Arena, unheeded = 0): number {
    const hero = after.hero(this.hero.state.seat);
    let cost = (this.before.world.run.gold - after.world.run.gold) * COSTS.gold;
    for (const member of after.heroes) {
      if (member === hero) cost += this.#wounds((hero.hp - unheeded) / hero.maxHp);
      // A friend who has yet to act can still get out of the way.
      else cost += this.#wounds(member.hp / member.maxHp) * (member.stance.acted ? 1 : 0.3);
    }
    for (const ally of after.companions) {
      const charge = ally.id === after.fight.charge;
      cost += (charge ? COSTS.charge : COSTS.ally) * (1 - ally.hp / ally.maxHp);
    }
    if (verdict(after) !== "won") cost += this.#toCome(after) + this.#standing(after, hero);
    return valued(cost, "a turn");
  }

  /** What the next rounds add to `cost`, once they are rehearsed too: below 0 if the turn has set something up. */
  outlook(after: Rehearsal): number {
    if (verdict(after)) return 0;
    const next = after.nextRound();
    const hero = next.hero(this.hero.state.seat);
    const surprise = verdict(next) ? 0 : this.#announced(next, hero) - this.#edge(next, hero);
    const { hp } = hero;
    next.linger();
    // The hero won't stand still to be burnt, and has time to drink.
    hero.state.hp = Math.max(Math.min(hp, 1), (hp + hero.hp) / 2);
    // Counted as of this round, like every other cost.
    next.fight.round = after.fight.round;
    for (const { stance, state } of next.heroes) stance.acted = after.hero(state.seat).stance.acted;
    return valued(FORESIGHT * (surprise + this.cost(next) - this.cost(after)), "the next rounds");
  }

  /** How much worse than usual the attacks just announced are. */
  #announced({ enemies }: Arena, hero: Hero): number {
    const { trapped, covered, elsewhere } = COSTS.announced;
    const onHero = hero.perk("stuck") > 0 ? trapped : covered;
    return sumBy(enemies, (enemy) => {
      const share = enemy.intent ? damageOf(enemy.blowOn(hero)) / hero.maxHp : 0;
      return share * (enemy.threatens(hero) ? onHero : elsewhere) - Math.max(0, this.danger(enemy) - COSTS.round);
    });
  }

  /** What statuses and terrain have added to the hero's next blow. */
  #edge({ enemies }: Arena, hero: Hero): number {
    const roll = sum(this.#staple.roll) / 2;
    const blow = (by: Hero, on: Enemy): number => damageOf(blowWith(by, this.#staple, roll, 0, on));
    const edges = enemies.map((enemy) => {
      if (hero.body.statuses.length === 0 && enemy.held === enemy.traits) return 0;
      const was = this.before.enemies.find(({ id }) => id === enemy.id);
      return was ? ((blow(hero, enemy) - blow(this.hero, was)) * BETTER_BLOWS * this.urgency(enemy)) / this.#hit : 0;
    });
    return edges.length > 0 ? Math.max(...edges) : 0;
  }

  /** The next so many rounds, counting for more those in which every enemy aims. */
  #exposure(rounds: number): number {
    const { fight, world } = this.before;
    const { aimRound, bossAimRound } = world.content.tuning;
    const calm = Math.max(0, (fight.kind === "boss" ? bossAimRound : aimRound) - fight.round - 1);
    const fought = Math.min(rounds, this.goal.roundsLeft);
    return fought + Math.max(0, fought - calm) * (COSTS.landingAimed / COSTS.landing - 1);
  }

  /** The last HP are dearer than the first. */
  #wounds(health: number): number {
    const fatal = this.before.heroes.length > 1 && this.before.party.length > 1 ? COSTS.fall : COSTS.death;
    return 1 - health + 3 * Math.max(0, 0.45 - health) ** 2 + (health <= 0 ? fatal : 0);
  }

  /** The damage still to be taken, if enemies are felled in the best order until the fight is won. */
  #toCome({ enemies, companions, heroes, fight }: Arena): number {
    let living = 0;
    const queue = [];
    for (const enemy of enemies) {
      const danger = this.danger(enemy);
      if (danger === 0) continue;
      const secondLife = enemy.traits.some(({ behaviour }) => behaviour.onFall) ? this.rounds(enemy.maxHp * 0.3) : 0;
      queue.push({
        danger,
        rounds: this.rounds(enemy.hp + enemy.ward) + secondLife,
        mark: this.goal.marks.has(enemy.id),
      });
      living += danger;
    }
    // Felling a mark ends the danger from all the others too.
    const all = living;
    queue.sort((a, b) => a.rounds / (a.mark ? all : a.danger) - b.rounds / (b.mark ? all : b.danger));
    let [elapsed, total] = [0, 0];
    for (const enemy of queue) {
      total += living * (this.#exposure(elapsed + enemy.rounds) - this.#exposure(elapsed));
      elapsed += enemy.rounds;
      living -= enemy.danger;
      if (enemy.mark) break;
    }
    const help = sumBy(companions, (ally) => (ally.isDead ? 0 : (ally.damage * fight.scale) / this.#hit));
    return total / (heroes.length + 0.7 * help);
  }

  #standing({ enemies }: Arena, hero: Hero): number {
    const { chargesSpent, signaturesSpent, ward } = hero.stance;
    let gap = 8;
    for (const enemy of enemies) if (this.danger(enemy) > 0) gap = Math.min(gap, distance(hero, enemy));
    return (chargesSpent + signaturesSpent) * COSTS.spent + gap * 0.004 - (0.7 * ward) / hero.maxHp;
  }
}
