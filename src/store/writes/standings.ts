import type { StandingRecord } from "../../game/store.js";
import { orOverwrite, type Sql, sql } from "../sql.js";
import type { Commit, WriteOf } from "./commit.js";

/** An entry that is replaced keeps its id, so that a manager's control to hide it still works. */
function enter({ id, guildId, board, playerId, runId, points, summary, hidden, endedAt }: StandingRecord): Sql {
  return sql`
    INSERT INTO "Standing" (id, "guildId", board, "playerId", "runId", points, summary, hidden, "endedAt")
    SELECT ${id}, ${guildId}, ${board}, ${playerId}, ${runId}, CAST(${points} AS BIGINT), ${summary},
      CAST(${hidden} AS BOOLEAN), CAST(${endedAt} AS BIGINT)
    WHERE NOT EXISTS (SELECT 1 FROM "Sanction" WHERE "guildId" = ${guildId} AND "playerId" = ${playerId} AND banned)
    ${orOverwrite(["playerId", "guildId", "board"], ["runId", "summary", "endedAt"])},
      hidden = "Standing".hidden OR excluded.hidden`;
}

export async function offerStanding({ client }: Commit, { standing }: WriteOf<"offerStanding">): Promise<void> {
  await client.$executeRaw`${enter(standing)}, points = excluded.points WHERE excluded.points > "Standing".points`;
}

export async function addToStanding({ client }: Commit, { standing }: WriteOf<"addToStanding">): Promise<void> {
  await client.$executeRaw`${enter(standing)}, points = "Standing".points + excluded.points`;
}

export async function hideStanding(
  { client }: Commit,
  { guildId, id, hidden }: WriteOf<"hideStanding">,
): Promise<void> {
  await client.standing.updateMany({ where: { id, guildId, banned: false }, data: { hidden } });
}
