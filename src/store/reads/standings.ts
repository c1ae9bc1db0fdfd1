import type { RankedStanding, StandingRecord } from "../../game/store.js";
import type { Client, Database } from "../database.js";
import type { Standing } from "../generated/sqlite/client.js";
import { withNumbers } from "../rows.js";
import { join, type Sql, sql } from "../sql.js";

export interface Page {
  skip: number;
  take: number;
  hidden: boolean;
}

interface Place {
  points: bigint;
  endedAt: bigint;
  runId: string;
}

function toStanding({ banned: _, ...row }: Standing): StandingRecord {
  return withNumbers(row);
}

/** A party takes one place. Its entries lie side by side in the index, so grouping them sorts nothing. */
function places(guildId: string, board: string, hidden: boolean, condition: Sql): Sql {
  return sql`
    SELECT points, "endedAt", "runId" FROM "Standing"
    WHERE "guildId" = ${guildId} AND board = ${board} AND hidden = ${hidden} AND ${condition}
    GROUP BY points, "endedAt", "runId" ORDER BY points DESC, "endedAt", "runId"`;
}

export function pageQuery(guildId: string, board: string, { skip, take, hidden }: Page): Sql {
  return sql`${places(guildId, board, hidden, sql`TRUE`)} LIMIT ${Math.max(take, 0)} OFFSET ${Math.max(skip, 0)}`;
}

export function rankQuery(guildId: string, board: string, hidden: boolean, points: number): Sql {
  return sql`SELECT 1 + COUNT(*) AS rank FROM (${places(guildId, board, hidden, sql`points > ${points}`)}) AS above`;
}

async function rankOf(client: Client, query: Sql): Promise<number> {
  const [row] = await client.$queryRaw<{ rank: bigint }[]>(query);
  return Number(row?.rank);
}

export function readStandings(
  database: Database,
  guildId: string,
  board: string,
  page: Page,
): Promise<RankedStanding[]> {
  const { skip, hidden } = page;
  return database.query(async (client) => {
    const found = await client.$queryRaw<Place[]>(pageQuery(guildId, board, page));
    const [first] = found;
    if (!first) return [];
    // The page may begin in the middle of a tie.
    const firstRank = skip > 0 ? await rankOf(client, rankQuery(guildId, board, hidden, Number(first.points))) : 1;
    const rows = await client.$queryRaw<Standing[]>`
      SELECT * FROM "Standing" WHERE "runId" IN (${join(found.map(({ runId }) => runId))}) ORDER BY id`;
    const entries = rows.filter((row) => row.guildId === guildId && row.board === board && row.hidden === hidden);
    return found.flatMap(({ points, endedAt, runId }) => {
      const tiedFrom = found.findIndex((place) => place.points === points);
      const rank = tiedFrom === 0 ? firstRank : skip + tiedFrom + 1;
      return entries
        .filter((row) => row.runId === runId && row.points === points && row.endedAt === endedAt)
        .map((row) => ({ ...toStanding(row), rank }));
    });
  });
}

export async function readStandingsOf(
  client: Client,
  guildId: string,
  boards: readonly string[],
  playerId: string,
): Promise<StandingRecord[]> {
  const rows = await client.$queryRaw<Standing[]>`
    SELECT * FROM "Standing"
    WHERE "playerId" = ${playerId} AND "guildId" = ${guildId} AND board IN (${join(["", ...boards])})`;
  return rows.map(toStanding);
}

/** A hidden entry has the rank that it would take if shown. */
export function readStanding(
  database: Database,
  guildId: string,
  board: string,
  playerId: string,
): Promise<RankedStanding | null> {
  return database.query(async (client) => {
    const [own] = await readStandingsOf(client, guildId, [board], playerId);
    return own ? { ...own, rank: await rankOf(client, rankQuery(guildId, board, false, own.points)) } : null;
  });
}

export async function readBoardsPlayed(client: Client, guildId: string, boards: readonly string[]): Promise<string[]> {
  const rows = await client.$queryRaw<{ name: string }[]>`
    WITH asked (name) AS (VALUES ${join(["", ...boards].map((board) => sql`(${board})`))})
    SELECT name FROM asked
    WHERE (SELECT 1 FROM "Standing" WHERE "guildId" = ${guildId} AND board = name AND hidden = FALSE LIMIT 1) = 1`;
  return rows.map(({ name }) => name);
}
