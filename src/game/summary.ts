import { z } from "zod";
import { type Credit, creditOf } from "../engine/credit.js";
import { asId, spelled } from "../engine/ids.js";
import { orThrow } from "../engine/or-throw.js";
import { anyHero, MAX_PARTY } from "../engine/party.js";
import { type Death, type Run, runSchema } from "../engine/state.js";
import { termsOf } from "./modes.js";

const summarySchema = z.object({
  name: z.string(),
  role: z.string().transform(asId),
  mode: z.enum(runSchema.shape.mode.options.map(({ shape }) => shape.kind.value)),
  day: z.string().nullable(),
  depth: z.number(),
  /** How many floors they were there for, if they weren't there for all. */
  floors: z.number().optional(),
  /** In a league, how many dailies its points are from. */
  counted: z.number().optional(),
  tier: z.number(),
  score: z.number(),
  won: z.boolean(),
  partySize: z.number(),
  ending: z.enum(["died", "quit", "home", "finished", "left"]),
  /** As the export has it: an enemy's name, or else the status or terrain's, spelled out. */
  killer: z.string().nullable(),
});

/** What outlives a run's log. It names one hero only, so that it goes when that person's data does. */
export type Summary = z.infer<typeof summarySchema>;

function killerIn({ killer, by }: Death): string {
  return killer?.name ?? spelled(killer?.species ?? by.slice(by.indexOf(".") + 1));
}

function creditAt(run: Run, seat: number): Credit {
  return creditOf(run, orThrow(anyHero(run, seat), "hero"));
}

export function didAnything(run: Run, seat: number): boolean {
  const { floors, score, rounds } = creditAt(run, seat);
  return floors + score + rounds > 0;
}

/** A win is shared by those who came down at least half of the way. */
export function sharesWin(run: Run, seat: number): boolean {
  return run.won && 2 * creditAt(run, seat).floors >= run.depth - 1;
}

export function summarise(run: Run, seat: number): Summary {
  const { name, role } = orThrow(anyHero(run, seat), "hero").sheet;
  const { mode, depth, tier, ending } = run;
  const { floors, score } = creditAt(run, seat);

  return {
    name,
    role,
    mode: mode.kind,
    day: termsOf(run).day,
    depth,
    ...(floors < depth - 1 && { floors: floors + 1 }),
    tier,
    score,
    won: sharesWin(run, seat),
    // Those who left count, or a party's run could be ranked as a solo one.
    partySize: Math.min(MAX_PARTY, run.heroes.length + run.away.length),
    ending: ending?.how ?? "left",
    killer: ending?.how === "died" ? killerIn(ending) : null,
  };
}

export function readSummary(text: string): Summary {
  return summarySchema.parse(JSON.parse(text));
}

/** Play in direct messages has a board of its own, for that person alone. */
export function scopeOf(guildId: string | null, playerId: string): string {
  return guildId ?? `dm:${playerId}`;
}

const DEPTH_WEIGHT = 1e8;

/** Depth ranks first, with finishing a dungeon as one floor more; then the score. */
export function pointsOf({ depth, floors = depth, ending, score }: Summary): number {
  return (floors + (ending === "finished" ? 1 : 0)) * DEPTH_WEIGHT + Math.min(score, DEPTH_WEIGHT - 1);
}
