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
  growth: { hp: 0.22, damage: 0.19, gold: 0.05 },
  toughness: {
    hp: [1, 0.9, 0.93, 0.96, 1.02, 1.2, 1.4, 1.44, 1.54],
    damage: [1, 1.05, 1, 1.1, 1.1, 1.08, 1.25, 1.25, 1.08],
  },
  tier: { hp: 0.012, damage: 0.017 },
  daily: { hp: 1.2, damage: 1.35 },
  party: { hp: [1, 1.9, 2.4, 2.9], damage: [1, 1.48, 1.6, 1.68], extraEnemies: [0, 1, 2, 3], companionHp: 0.25 },
  enemiesByDepth: [2, 2, 2, 3],
  peckingOrder: [1.55, 0.72, 0.78, 1],
  enemyHpBonus: 9,
  enemyDamage: { physical: 1.7, magical: 1.7, ranged: 1.7 },
  swampChance: 15,
  warden: { hp: 20, damage: 2.1 },
  aimRound: 5,
  bossAimRound: 8,
  daring: 150,
  slam: 2.5,
  hazardShare: 35,
  elite: { hp: 1.4, damage: 1.15 },
  mix: { partner: 70, terrain: 60, objective: 30 },
  gold: { enemy: [2, 4], pile: [4, 8], boss: [25, 35] },
  finds: { key: 50, arenaWeapon: 25, drop: 25 },
  storeWares: 4,
};
