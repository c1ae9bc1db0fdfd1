/** The points for each. */
export type Scoring = Readonly<
  Record<"win" | "floor" | "boss" | "kill" | "gold" | "round" | "room" | "damage", number>
>;

/** Depth counts most; among equals, the bolder and quicker run scores higher. */
export const SCORING = {
  win: 500,
  floor: 100,
  boss: 150,
  kill: 10,
  gold: 1,
  round: -2,
  room: 0,
  damage: 0,
  tierBonus: 0.25,
} as const;

/** No fight or detour pays for itself, so the quickest way to the stairs wins. */
export const RACE_SCORING: Scoring = {
  win: 1000,
  floor: 0,
  boss: 0,
  kill: 5,
  gold: 0,
  round: -15,
  room: -10,
  damage: 0,
};

export const SORTIE_SCORING: Scoring = { win: 0, floor: 0, boss: 0, kill: 0, gold: 0, round: 0, room: 0, damage: 1 };

/** Short of the stairs, speed is no merit: it would rank whoever gave up first. */
export const UNFINISHED_RACE_SCORING: Scoring = { ...RACE_SCORING, round: 0, room: 0 };
