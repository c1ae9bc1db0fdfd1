/** Lengths count letters as people see them. */
export const DUNGEON_LIMITS = {
  bytes: 64 * 1024,
  floors: 20,
  enemies: 100,
  perServer: 25,
  nameLength: 40,
  enemyNameLength: 32,
  /** Rooms that have something said of them or placed in them. */
  rooms: 100,
  monstersInRoom: 4,
  /** An introduction or an ending. */
  longText: 500,
  /** A floor's text, a room's, or one thing that a person says. */
  shortText: 250,
  linesOfText: 5,
} as const;

export const MAX_ENEMY_HP = 999;

/** It bounds the work that one line can cause. */
export const MAX_LINE_LENGTH = 1000;

/** Lines other than blank ones and `//` notes. */
export const MAX_FILLED_LINES = 1000;
