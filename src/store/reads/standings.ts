import type { StandingRecord } from "../../game/store.js";
import type { Database } from "../database.js";
import type { Standing } from "../generated/sqlite/client.js";
import { withNumbers } from "../rows.js";
import { type Sql, sql } from "../sql.js";

export interface Page {
  skip: number;
  take: number;
  hidden: boolean;
}

export function pageQuery(guildId: string, board: string, { skip, take, hidden }: Page): Sql {
  return sql`
    SELECT * FROM "Standing" WHERE "guildId" = ${guildId} AND board = ${board} AND hidden = ${hidden}
    ORDER BY points DESC, "endedAt", id LIMIT ${Math.max(take, 0)} OFFSET ${Math.max(skip, 0)}`;
}

/** Two counts, because each is one range of the index and a single condition with OR would not be. */
export function rankQuery(guildId: string, board: string, playerId: string): Sql {
  const shown = sql`
    SELECT COUNT(*) FROM "Standing" AS other
    WHERE other."guildId" = own."guildId" AND other.board = own.board AND other.hidden = FALSE`;
  return sql`
    SELECT own.*, 1
      + (${shown} AND other.points > own.points)
      + (${shown} AND other.points = own.points AND (other."endedAt", other.id) < (own."endedAt", own.id)) AS rank
    FROM "Standing" AS own WHERE own."playerId" = ${playerId} AND own."guildId" = ${guildId} AND own.board = ${board}`;
}

export async function readStandings(
  database: Database,
  guildId: string,
  board: string,
  page: Page,
): Promise<StandingRecord[]> {
  const rows = await database.query((client) => client.$queryRaw<Standing[]>(pageQuery(guildId, board, page)));
  return rows.map(withNumbers);
}

/** A hidden entry has the rank that it would take if shown. */
export async function readStanding(
  database: Database,
  guildId: string,
  board: string,
  playerId: string,
): Promise<(StandingRecord & { rank: number }) | null> {
  const query = rankQuery(guildId, board, playerId);
  const [row] = await database.query((client) => client.$queryRaw<(Standing & { rank: bigint })[]>(query));
  return row ? withNumbers(row) : null;
}
