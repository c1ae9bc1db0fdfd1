import { type ByMode, byMode } from "../engine/modes.js";
import type { Mode } from "../engine/state.js";
import type { Slot } from "./store.js";

export const DEEPEST = "deepest";

export function dailyBoard(day: string): string {
  return `daily:${day}`;
}

export function dungeonBoard(id: string): string {
  return `dungeon:${id}`;
}

/** What a mode means outside the run: where it is kept, what it pays, how it ranks and who may see it. */
export interface ModeTerms {
  readonly slot: Slot;
  /** The leaderboard that it ranks on, if any. */
  readonly board: string | null;
  /** Nobody else sees its board. */
  readonly secret: boolean;
  /** It also ranks in the server where it ends, and not only where it began. */
  readonly travels: boolean;
  /** Levels, heirlooms and tiers won in it are kept. */
  readonly progress: boolean;
  readonly achievements: boolean;
  /** The achievement that winning it earns. */
  readonly trophy: string | null;
  /**
   * The day whose one try it is. Such a run is played in private, its result can be shared, and its replay is closed
   * to anyone who could still play it.
   */
  readonly day: string | null;
  /** The server's dungeon that it is played in. */
  readonly dungeon: { readonly id: string; readonly name: string } | null;
}

const TERMS: ByMode<ModeTerms> = {
  campaign: () => ({
    slot: "adventure",
    board: DEEPEST,
    secret: false,
    travels: true,
    progress: true,
    achievements: true,
    trophy: null,
    day: null,
    dungeon: null,
  }),
  daily: ({ day }) => ({
    slot: "daily",
    board: dailyBoard(day),
    secret: true,
    travels: true,
    progress: false,
    achievements: true,
    trophy: "daily",
    day,
    dungeon: null,
  }),
  // A dungeon of one's own making could be built to hand anything out, so it pays nothing.
  custom: ({ id, dungeon, trial = false }) => ({
    slot: "adventure",
    board: trial ? null : dungeonBoard(id),
    secret: trial,
    travels: false,
    progress: false,
    achievements: false,
    trophy: null,
    day: null,
    dungeon: { id, name: dungeon.name ?? "" },
  }),
};

export function termsOf({ mode }: { mode: Mode }): ModeTerms {
  return byMode(TERMS, mode);
}
