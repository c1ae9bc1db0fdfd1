import type { History, TurnRange, TurnRecord } from "../../game/store.js";
import type { Client } from "../database.js";
import type { Turn } from "../generated/sqlite/client.js";
import { withNumbers } from "../rows.js";
import { empty, type Sql, sql } from "../sql.js";

async function readTurns(client: Client, runId: string, condition: Sql, limit: Sql): Promise<TurnRecord[]> {
  const rows = await client.$queryRaw<Omit<Turn, "runId">[]>`
    SELECT revision, command, at FROM "Turn" WHERE "runId" = ${runId} ${condition} ORDER BY revision ${limit}`;
  return rows.map(withNumbers);
}

export async function readHistory(client: Client, runId: string, range?: TurnRange): Promise<History | null> {
  const [run] = await client.$queryRaw<{ log: string; opening: string | null }[]>`
    SELECT log, (SELECT snapshot FROM "Opening" WHERE "runId" = id) AS opening FROM "Run" WHERE id = ${runId}`;
  if (!run) return null;
  const [condition, limit] = range ? [sql`AND revision > ${range.after}`, sql`LIMIT ${range.take}`] : [empty, empty];
  return { opening: run.opening, turns: run.log === "kept" ? await readTurns(client, runId, condition, limit) : null };
}

export function readTurnsContaining(client: Client, runId: string, text: string): Promise<TurnRecord[]> {
  return readTurns(client, runId, sql`AND replace(command, ${text}, '') <> command`, empty);
}
