import { sum } from "es-toolkit";
import type { Arena } from "../../../src/engine/fight/arena.js";
import { damageOf } from "../../../src/engine/fight/damage.js";
import type { Enemy } from "../../../src/engine/fight/enemy.js";
import type { Hero } from "../../../src/engine/fight/hero.js";
import { verdict } from "../../../src/engine/fight/rounds.js";
import { usualDamage } from "../../../src/engine/fight/strike.js";
import { distance } from "../../../src/engine/geometry.js";

/** Every cost here is in hero's lives: 1 is a full bar of HP. */
export const COSTS = {
  /** The share of an enemy's attacks that are expected to land, until they all aim. */
  landing: 0.3,
  landingAimed: 0.9,
  /** A round spent, whatever happens in it. */
  round: 0.01,
  /** A charge or a signature that is no longer there for a better moment. */
  spent: 0.03,
  potion: 0.45,
  supply: 0.18,
  death: 4,
  /** A fall in a party, which a victory undoes. */
  fall: 0.5,
  gold: 0.004,
  press: 0.002,
};

/** Allows for the blows to come that are signatures, or struck from a red cell. */
const BETTER_BLOWS = 1.2;

/** Weighs the positions that one hero's turn could lead to. */
export class Judge {
  /** The share of the hero's HP that a round against all these enemies is expected to take. */
  readonly pressure: number;
  /** The hero's usual hit. */
  readonly #hit: number;

  constructor(
    private readonly before: Arena,
    private readonly hero: Hero,
  ) {
    const free = hero.abilities.filter(({ cost }) => cost === "free");
    const hardest = Math.max(...free.map((ability) => sum(usualDamage(hero, ability)) / 2));
    this.#hit = hardest * BETTER_BLOWS;
    this.pressure = sum(before.enemies.map((enemy) => this.danger(enemy)));
  }

  /** The share of the hero's HP that an enemy is expected to take each round. */
  danger(enemy: Enemy): number {
    return (
      (COSTS.landing * damageOf({ ...enemy.blowOn(this.hero), power: enemy.damage })) / this.hero.maxHp + COSTS.round
    );
  }

  /** The rounds that it takes to deal this much damage, with the last hit's waste. */
  rounds(hp: number): number {
    return hp > 0 ? Math.max(1, hp / this.#hit + 0.5) + (0.1 * hp) / this.#hit : 0;
  }

  /** The lower the better. `unheeded` is damage to count against the hero although it was avoided. */
  cost(after: Arena, unheeded: number): number {
    const hero = after.hero(this.hero.state.seat);
    const won = verdict(after) === "won";
    const wounds = after.heroes.map((member) => {
      if (member === hero) return this.#wounds((hero.hp - unheeded) / hero.maxHp);
      // A friend who has yet to act can still get out of the way.
      return this.#wounds(member.hp / member.maxHp) * (member.stance.acted ? 1 : 0.3);
    });
    const gains = (after.world.run.gold - this.before.world.run.gold) * COSTS.gold;
    return sum(wounds) - gains + (won ? 0 : this.#toCome(after) + this.#standing(after, hero));
  }

  /** The next so many rounds, counting for more those in which every enemy aims. */
  #exposure(rounds: number): number {
    const { fight, world } = this.before;
    const { aimRound, bossAimRound } = world.content.tuning;
    const calm = Math.max(0, (fight.kind === "boss" ? bossAimRound : aimRound) - fight.round - 1);
    return rounds + Math.max(0, rounds - calm) * (COSTS.landingAimed / COSTS.landing - 1);
  }

  /** The last HP are dearer than the first. */
  #wounds(health: number): number {
    const fatal = this.before.party.length > 1 && this.before.heroes.length > 1 ? COSTS.fall : COSTS.death;
    return 1 - health + 3 * Math.max(0, 0.45 - health) ** 2 + (health <= 0 ? fatal : 0);
  }

  /** The damage still to be taken, if enemies are felled in the best order or a boss is felled first. */
  #toCome({ enemies, fight, party, heroes }: Arena): number {
    const queue = enemies.map((enemy) => {
      const secondLife = enemy.held.some(({ behaviour }) => behaviour.onFall) ? this.rounds(enemy.maxHp * 0.3) : 0;
      return {
        danger: this.danger(enemy),
        rounds: this.rounds(enemy.hp) + secondLife,
        boss: enemy.state.kind === "boss",
      };
    });
    queue.sort((a, b) => a.rounds / a.danger - b.rounds / b.danger);
    let [elapsed, total] = [0, 0];
    let living = sum(queue.map(({ danger }) => danger));
    for (const enemy of queue) {
      total += living * (this.#exposure(elapsed + enemy.rounds) - this.#exposure(elapsed));
      elapsed += enemy.rounds;
      living -= enemy.danger;
      if (enemy.boss) break;
    }
    const helpers = party.filter((member) => !heroes.includes(member as Hero)).length;
    const trapped = Math.min(
      0.3,
      (0.3 * sum(fight.terrain.map(({ amount }) => amount * fight.scale))) / this.#hit / elapsed,
    );
    return (total * (1 - trapped)) / (heroes.length + 0.4 * helpers);
  }

  #standing({ enemies }: Arena, hero: Hero): number {
    const { chargesSpent, signaturesSpent, ward } = hero.stance;
    const gap = Math.min(...enemies.map((enemy) => distance(hero, enemy)));
    const held = enemies.filter((enemy) => enemy.perk("stride") < 0 && enemy.state.kind === "physical");
    const spared = sum(held.map((enemy) => (distance(hero, enemy) > 1 ? this.danger(enemy) * 0.7 : 0)));
    return (chargesSpent + signaturesSpent) * COSTS.spent + gap * 0.004 - spared - (0.7 * ward) / hero.maxHp;
  }
}
