import type { Style } from "./dungeon.js";
import type { Range } from "./random.js";

export interface Tuning {
  readonly start: { readonly gold: number; readonly potions: number; readonly keys: number };
  readonly potionCap: number;
  readonly charges: number;
  /** Percent of max HP from a new room. */
  readonly roomHealing: number;
  /** Percent of max HP with which the fallen get up. */
  readonly revival: number;
  /** Percent for each point of a stat above or below 10. */
  readonly perPoint: {
    readonly damage: number;
    readonly armour: number;
    readonly healing: number;
    readonly price: number;
  };
  readonly maxArmour: number;
  /** Each is the fraction added for each floor below the first. */
  readonly growth: { readonly hp: number; readonly damage: number; readonly gold: number };
  /** Multipliers for enemies alone, by depth from 1, as relics add up faster than `growth`. The last holds from there on. */
  readonly toughness: { readonly hp: readonly number[]; readonly damage: readonly number[] };
  /** Each is the fraction added for each tier above the first. */
  readonly tier: { readonly hp: number; readonly damage: number };
  /** Multipliers for a daily's enemies, as its hero starts with a drafted kit. */
  readonly daily: { readonly hp: number; readonly damage: number };
  /** Multipliers by the number of heroes, from one. Companions each add a fraction of enemy HP. */
  readonly party: {
    readonly hp: readonly number[];
    readonly damage: readonly number[];
    readonly extraEnemies: readonly number[];
    readonly companionHp: number;
  };
  /** By depth, from 1; the last holds from there on. */
  readonly enemiesByDepth: readonly number[];
  /** HP multipliers by an enemy's place in an ordinary fight, so that one wide blow seldom ends it. The last holds from there on. */
  readonly peckingOrder: readonly number[];
  /** Added to an enemy's base HP from the list. */
  readonly enemyHpBonus: number;
  readonly enemyDamage: Readonly<Record<Style, number>>;
  readonly swampChance: number;
  readonly warden: { readonly hp: number; readonly damage: number };
  /** The round from which every enemy of an ordinary fight aims. */
  readonly aimRound: number;
  readonly bossAimRound: number;
  /** Percent more damage for a hero who strikes from a red cell: what a dodge gives up. */
  readonly daring: number;
  readonly slam: number;
  /** The percent of harm from statuses and terrain that the party takes. Heroes have far less HP than a fight's enemies. */
  readonly hazardShare: number;
  /** Multipliers for an elite's own HP and damage. */
  readonly elite: { readonly hp: number; readonly damage: number };
  /** Percent chances: that an enemy is a partner of one already there, that a fight has a second terrain or an objective. */
  readonly mix: { readonly partner: number; readonly terrain: number; readonly objective: number };
  readonly gold: { readonly enemy: Range; readonly pile: Range; readonly boss: Range };
  /** Percent chances. */
  readonly finds: { readonly key: number; readonly arenaWeapon: number; readonly drop: number };
  readonly storeWares: number;
}
