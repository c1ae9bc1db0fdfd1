/** Lengths count Unicode code points. */
export const DUNGEON_LIMITS = {
  bytes: 64 * 1024,
  floors: 20,
  enemies: 100,
  perServer: 25,
  nameLength: 40,
  enemyNameLength: 32,
} as const;

export const MAX_ENEMY_HP = 999;

/** No row or enemy comes near this, and it bounds the work that one line can cause. */
export const MAX_LINE_LENGTH = 1000;

/** Lines other than blank ones and `//` notes. The largest dungeon needs about 220. */
export const MAX_FILLED_LINES = 1000;
