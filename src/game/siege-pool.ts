import { SIEGES } from "../content/sieges.js";
import { orThrow } from "../engine/or-throw.js";
import { DAY_MS, startOf, WEEK_DAYS } from "./calendar.js";
import type { SiegeRecord } from "./store.js";

/** About what a fair sortie deals. */
export const PAR = 350;
export const SORTIES_SAVED = 3;

/** One person can still win a siege. */
const LEAST_POOL = 4 * PAR;
/** With no siege to go by, each person who has played lately is taken to make this many sorties. */
const FIRST_SORTIES = 3;
/** Where the game is new, its first player mustn't fell the boss before anyone else has heard of it. */
const FIRST_PLAYERS = 4;
/** The share of last week's turnout that is asked for after a loss, and how much more after each win in a row. */
const ASKED = { least: 0.8, perWin: 0.13 };
/** A boss that fell early says that the pool was too small, but not by how much. */
const MOST_GROWTH = 4;
const WEEK_MS = WEEK_DAYS * DAY_MS;

/** What was dealt, or would have been had the boss stood all week. Saved sorties are taken to be spent first. */
function turnout({ week, pool, damage, fellAt }: SiegeRecord): number {
  if (fellAt === null) return damage;
  const days = Math.ceil((fellAt - startOf(week) + 1) / DAY_MS);
  const share = (days + SORTIES_SAVED - 1) / (WEEK_DAYS + SORTIES_SAVED - 1);
  return Math.max(damage, pool * Math.min(MOST_GROWTH, 1 / share));
}

/**
 * A week's siege, before anyone has struck. A large server's turnout hardly varies, so a fixed share of it would be
 * always won or always lost; the share rises with each win instead. It halves for each week in which nobody came.
 */
export function siegeAfter(last: SiegeRecord | null, guildId: string, week: string, players: number): SiegeRecord {
  const idleWeeks = last ? (startOf(week) - startOf(last.week)) / WEEK_MS - 1 : 0;
  const streak = last?.fellAt && idleWeeks === 0 ? last.streak + 1 : 0;
  const pool = last
    ? (turnout(last) * (ASKED.least + ASKED.perWin * streak)) / 2 ** idleWeeks
    : Math.max(players, FIRST_PLAYERS) * FIRST_SORTIES * PAR;
  const { id: boss } = orThrow(SIEGES[Math.floor(startOf(week) / WEEK_MS) % SIEGES.length], "besieger");
  const untouched = { damage: 0, sorties: 0, gift: null, fellAt: null, runId: null };
  return { guildId, week, boss, pool: Math.max(LEAST_POOL, Math.round(pool / 10) * 10), streak, ...untouched };
}
