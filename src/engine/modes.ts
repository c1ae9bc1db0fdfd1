import type { Content } from "./content.js";
import { type Dungeon, type EnemyEntry, FLOOR_SIZE, wanderers } from "./dungeon.js";
import { generateFloor, reorient } from "./floor/generator.js";
import { orThrow } from "./or-throw.js";
import { Random } from "./random.js";
import { RACE_SCORING, SCORING, type Scoring, SORTIE_SCORING, UNFINISHED_RACE_SCORING } from "./scoring.js";
import type { Mode } from "./state.js";

export const FLOORS_PER_ACT = 3;
export const ACT_COUNT = 3;
export const DAILY_FLOORS = 3;

/** All that the rules need to know of a mode. */
export interface ModeRules {
  /** The floor whose stairs end the run; null if it goes on for as long as the party does. */
  readonly lastFloor: number | null;
  /** The floor whose boss wins the run without ending it. */
  conquestFloor(content: Content): number | null;
  firstAct(seed: string, content: Content): number;
  /** A floor's 25 room letters. */
  layout(depth: number, content: Content, random: Random): string;
  /** In place of each act's own enemies. */
  readonly roster: readonly EnemyEntry[] | null;
  /** What its enemies' figures are multiplied by. */
  enemyFactor?(content: Content): { hp: number; damage: number };
  /** Nobody can join. */
  readonly solo: boolean;
  /** The rooms beside the start are hinted, whatever the hero's Wisdom. */
  readonly guided: boolean;
  /** A hero may bring an heirloom, and go home with one after a boss. */
  readonly heirlooms: boolean;
  /** The author's file, for what it places and says. */
  readonly authored: Dungeon | null;
  /** Its floors have secrets, two ways down and relics for sale. */
  readonly furnished: boolean;
  /** The keep's story is told in it. */
  readonly story: boolean;
  readonly scoring: Scoring;
  /** In its place, until the run is won. */
  readonly scoringShort?: Scoring;
  /** The run is one fight, against this boss of a siege. */
  readonly besieger?: string;
}

export type ModeOf<K extends Mode["kind"]> = Extract<Mode, { kind: K }>;

/** One definition for each mode. A missing one doesn't compile. */
export type ByMode<T> = { readonly [K in Mode["kind"]]: (mode: ModeOf<K>) => T };

export function byMode<T, K extends Mode["kind"]>(table: ByMode<T>, mode: ModeOf<K> & { kind: K }): T {
  return table[mode.kind as K](mode);
}

function generated(depth: number, _: Content, random: Random): string {
  return generateFloor(random, depth % FLOORS_PER_ACT === 0);
}

const CONTEST: Omit<ModeRules, "lastFloor"> = {
  conquestFloor: () => null,
  firstAct: (seed) => Random.from(seed, "act").between(0, ACT_COUNT - 1),
  layout: generated,
  roster: null,
  solo: true,
  guided: false,
  heirlooms: false,
  authored: null,
  furnished: true,
  story: false,
  scoring: SCORING,
};

function authoredRules(dungeon: Dungeon): ModeRules {
  return {
    ...CONTEST,
    lastFloor: dungeon.floors.length,
    firstAct: () => 0,
    layout: (depth) => orThrow(dungeon.floors[depth - 1], "floor"),
    roster: dungeon.enemies.length > 0 ? wanderers(dungeon) : null,
    authored: dungeon,
    furnished: false,
  };
}

const MODES: ByMode<ModeRules> = {
  campaign: () => ({
    lastFloor: null,
    conquestFloor: ({ floors }) => floors.length,
    firstAct: () => 0,
    layout(depth, content, random) {
      const drawn = content.floors[depth - 1];
      return drawn ? reorient(drawn, random.between(0, 7)) : generated(depth, content, random);
    },
    roster: null,
    solo: false,
    guided: true,
    heirlooms: true,
    authored: null,
    furnished: true,
    story: true,
    scoring: SCORING,
  }),
  daily: () => ({ ...CONTEST, lastFloor: DAILY_FLOORS, enemyFactor: ({ tuning }) => tuning.daily }),
  custom: ({ dungeon, trial = false }) => ({ ...authoredRules(dungeon), solo: trial }),
  challenge: ({ dungeon }) =>
    dungeon
      ? authoredRules(dungeon)
      : { ...CONTEST, lastFloor: 1, scoring: RACE_SCORING, scoringShort: UNFINISHED_RACE_SCORING },
  siege: ({ boss }) => ({
    ...CONTEST,
    lastFloor: 1,
    firstAct: () => 0,
    layout: () => "s".padEnd(FLOOR_SIZE ** 2, "#"),
    furnished: false,
    scoring: SORTIE_SCORING,
    besieger: boss,
  }),
};

export function rulesOf(mode: Mode): ModeRules {
  return byMode(MODES, mode);
}
