import { type ByMode, byMode } from "../engine/modes.js";
import type { Mode } from "../engine/state.js";
import { boardKey, DEEPEST } from "./boards.js";
import { addDays, addWeeks, startOf } from "./calendar.js";
import type { Slot } from "./store.js";

export function dungeonBoard(id: string): string {
  return boardKey("dungeon", id);
}

/** A contest can be entered once by each person, until it closes. Till then its replays are shut to all who haven't. */
export interface ContestTerms {
  /** A daily's day, or a challenge's id. */
  readonly id: string;
  readonly closesAt: number;
}

/** What a mode means outside the run: where it is kept, what it pays, how it ranks and who may see it. */
export interface ModeTerms {
  readonly slot: Slot;
  /** The leaderboard that it ranks on, if any. */
  readonly board: string | null;
  /** One that ends later isn't ranked. */
  readonly ranksUntil: number;
  /** Nobody else sees its board. */
  readonly secret: boolean;
  /** It also ranks in the server where it ends, and not only where it began. */
  readonly travels: boolean;
  /** Levels, heirlooms and tiers won in it are kept. */
  readonly progress: boolean;
  /** It earns achievements, and adds to the codex. */
  readonly achievements: boolean;
  /** Its end names the nearest unlock. What a deed asks for is seldom to be had in a short run. */
  readonly namesNextUnlock: boolean;
  /** The achievement that winning it earns. */
  readonly trophy: string | null;
  readonly contest: ContestTerms | null;
  /** The day whose daily it is. It counts in that week's league. */
  readonly day: string | null;
  /** The player's run of dailies, with this one. */
  readonly streak: number;
  /** The week whose siege it is a sortie in. */
  readonly siege: string | null;
  /** The server's dungeon that it is played in. */
  readonly dungeon: { readonly id: string; readonly name: string } | null;
}

const BARE = {
  ranksUntil: Number.POSITIVE_INFINITY,
  secret: false,
  travels: false,
  progress: false,
  achievements: false,
  namesNextUnlock: true,
  trophy: null,
  contest: null,
  day: null,
  streak: 0,
  siege: null,
  dungeon: null,
};

const TERMS: ByMode<ModeTerms> = {
  campaign: () => ({ ...BARE, slot: "adventure", board: DEEPEST, travels: true, progress: true, achievements: true }),
  daily: ({ day, streak = 0 }) => ({
    ...BARE,
    slot: "daily",
    board: boardKey("daily", day),
    secret: true,
    travels: true,
    achievements: true,
    trophy: "daily",
    contest: { id: day, closesAt: startOf(addDays(day, 1)) },
    day,
    streak,
  }),
  // A dungeon of one's own making could be built to hand anything out, so it pays nothing.
  custom: ({ id, dungeon, trial = false }) => ({
    ...BARE,
    slot: "adventure",
    board: trial ? null : dungeonBoard(id),
    secret: trial,
    dungeon: { id, name: dungeon.name ?? "" },
  }),
  challenge: ({ id, closesAt, dungeon }) => ({
    ...BARE,
    slot: "challenge",
    board: boardKey("challenge", id),
    ranksUntil: closesAt,
    secret: true,
    achievements: dungeon === null,
    namesNextUnlock: false,
    contest: { id, closesAt },
  }),
  siege: ({ week }) => ({
    ...BARE,
    slot: "siege",
    board: boardKey("siege", week),
    ranksUntil: startOf(addWeeks(week, 1)),
    secret: true,
    siege: week,
  }),
};

export function termsOf({ mode }: { mode: Mode }): ModeTerms {
  return byMode(TERMS, mode);
}
