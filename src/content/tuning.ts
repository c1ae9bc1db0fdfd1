import type { Tuning } from "../engine/tuning.js";

/** Raise this with any change that could make a seed and its log play out differently. */
export const RULES_VERSION = 2;

/** After changing a number here or in the other content, run `npm run balance`. */
export const TUNING: Tuning = {
  start: { gold: 15, potions: 2, keys: 0 },
  potionCap: 3,
  charges: 1,
  roomHealing: 3,
  revival: 25,
  perPoint: { damage: 2, armour: 1.5, healing: 3, price: 2 },
  maxArmour: 55,
  growth: { hp: 0.3, damage: 0.19, gold: 0.05 },
  tier: { hp: 0.06, damage: 0.08 },
  party: { hp: [1, 1.8, 2.4, 3], damage: [1, 1.3, 1.5, 1.6], extraEnemies: [0, 1, 2, 3], companionHp: 0.25 },
  enemiesByDepth: [2, 2, 2, 3],
  enemyHpBonus: 5,
  enemyDamage: { physical: 2, magical: 2, ranged: 2 },
  swampChance: 15,
  warden: { hp: 16, damage: 2.5 },
  aimRound: 6,
  bossAimRound: 13,
  daring: 100,
  slam: 2,
  hazardShare: 50,
  elite: { hp: 1.7, damage: 1.15 },
  mix: { partner: 70, terrain: 60, objective: 30 },
  gold: { enemy: [2, 4], pile: [4, 8], boss: [25, 35] },
  finds: { key: 50, arenaWeapon: 25, drop: 25 },
  storeWares: 4,
};
