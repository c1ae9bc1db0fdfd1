import type { TurnWrite } from "../../game/store.js";
import type { Client } from "../database.js";
import { empty, insertInto, join, type Sql, sql } from "../sql.js";
import { type Commit, conflictUnless } from "./commit.js";

/**
 * Applies the turns whose runs are live and unchanged, in two statements however many there are.
 * Each must be of a different run. Returns the ids of the runs that took their turn.
 */
export async function applyTurns(
  client: Client,
  turns: TurnWrite[],
  furtherCondition: Sql = empty,
): Promise<Set<string>> {
  const rows = turns.map(
    (turn) => sql`(${turn.runId}, CAST(${turn.version} AS BIGINT), CAST(${turn.revision} AS BIGINT),
      ${turn.snapshot}, ${JSON.stringify(turn.requests)})`,
  );
  const updated = await client.$queryRaw<{ id: string; log: string }[]>`
    WITH turn ("runId", "versionRead", "newRevision", "newSnapshot", "newRequests") AS (VALUES ${join(rows)})
    UPDATE "Run" SET version = version + 1, revision = "newRevision", snapshot = "newSnapshot", requests = "newRequests"
    FROM turn
    WHERE id = "runId" AND version = "versionRead" AND revision < "newRevision" AND status = 'live' ${furtherCondition}
    RETURNING id, log`;
  const logs = new Map(updated.map(({ id, log }) => [id, log]));
  const logged = turns.filter(({ runId, command }) => command !== null && logs.get(runId) === "kept");
  const [first, ...rest] = logged.map(({ runId, revision, command, at }) => ({ runId, revision, command, at }));
  if (first) await client.$executeRaw(insertInto("Turn", first, ...rest));
  return new Set(logs.keys());
}

export async function turn(commit: Commit, write: TurnWrite): Promise<void> {
  const version = commit.expectedVersion(write.runId, write.version);
  const applied = await applyTurns(commit.client, [{ ...write, version }]);
  conflictUnless(applied.size === 1, "the run has moved on");
  commit.turned.push(write.runId);
}
