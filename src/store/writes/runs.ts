import { empty, insertInto, orOverwrite, rowLock, sql } from "../sql.js";
import { type Commit, conflictUnless, type WriteOf } from "./commit.js";

export async function startRun({ client }: Commit, { id, snapshot, guildId, at }: WriteOf<"startRun">): Promise<void> {
  await client.$executeRaw`
    INSERT INTO "Run" (id, status, revision, version, "guildId", "startedAt", log, requests, snapshot)
    VALUES (${id}, 'live', 0, 0, ${guildId}, ${at}, 'kept', '[]', ${snapshot})`;
  await client.$executeRaw(insertInto("Opening", { runId: id, snapshot }));
}

export async function endRun(commit: Commit, { id, status, at }: WriteOf<"endRun">): Promise<void> {
  const { client } = commit;
  await client.$executeRaw`
    UPDATE "Run" SET status = ${status}, "endedAt" = COALESCE("endedAt", ${at}), version = version + 1 WHERE id = ${id}`;
  commit.noteRaised(id);
  await client.$executeRaw`UPDATE "Membership" SET slot = NULL WHERE "runId" = ${id}`;
  await client.$executeRaw`DELETE FROM "Invitation" WHERE "runId" = ${id}`;
}

export async function rewriteRun(commit: Commit, write: WriteOf<"rewriteRun">): Promise<void> {
  const { client } = commit;
  const { id: runId, snapshot } = write;
  const { count } = await client.run.updateMany({
    where: { id: runId, version: commit.expectedVersion(runId, write.version) },
    data: { snapshot, version: { increment: 1 } },
  });
  conflictUnless(count === 1, "the run has moved on");
  await client.opening.updateMany({ where: { runId }, data: { snapshot: write.opening } });
  // Only what differs: a log may be thousands of turns long, and few of them hold a name.
  const logged = await client.turn.findMany({ where: { runId }, select: { revision: true, command: true } });
  const commands = new Map(write.turns.map(({ revision, command }) => [revision, command]));
  for (const { revision, command: before } of logged) {
    const command = commands.get(Number(revision)) ?? before;
    if (command !== before) await client.turn.updateMany({ where: { runId, revision }, data: { command } });
  }
}

/**
 * The row locks make it take turns with whatever looks for live memberships: saving or erasing the player, changing
 * the character and ending the run. Each of those then either sees this membership or is seen by it.
 */
export async function saveMembership({ client, dialect }: Commit, write: WriteOf<"saveMembership">): Promise<void> {
  const { runId, playerId, seat, characterId, slot } = write.membership;
  // A slot held in a finished run would never be freed.
  const runIsLive = slot === null ? empty : sql`AND status = 'live'`;
  const characterExists =
    characterId === null
      ? empty
      : sql`AND EXISTS (SELECT 1 FROM "Character" WHERE id = ${characterId} ${rowLock(dialect, "FOR KEY SHARE")})`;
  const saved = await client.$executeRaw`
    INSERT INTO "Membership" ("runId", "playerId", seat, "characterId", slot)
    SELECT ${runId}, ${playerId}, CAST(${seat} AS INTEGER), ${characterId}, ${slot}
    WHERE EXISTS (SELECT 1 FROM "Player" WHERE id = ${playerId} ${rowLock(dialect, "FOR UPDATE")})
      AND EXISTS (SELECT 1 FROM "Run" WHERE id = ${runId} ${runIsLive} ${rowLock(dialect, "FOR SHARE")})
      ${characterExists}
    ${orOverwrite(["runId", "playerId"], ["seat", "characterId", "slot"])}`;
  conflictUnless(saved === 1, "the player, the character or the run is gone");
}

export async function saveResult({ client }: Commit, { result }: WriteOf<"saveResult">): Promise<void> {
  const { runId, playerId, summary, endedAt } = result;
  await client.$executeRaw`
    ${insertInto("Result", { runId, playerId, summary, endedAt })}
    ${orOverwrite(["runId", "playerId"], ["summary", "endedAt"])}`;
}

export async function saveInvitation({ client }: Commit, { invitation }: WriteOf<"saveInvitation">): Promise<void> {
  const { id, runId, guestId, kind, expiresAt } = invitation;
  await client.$executeRaw`
    ${insertInto("Invitation", { id, runId, guestId, kind, expiresAt })}
    ${orOverwrite(["runId", "guestId"], ["id", "kind", "expiresAt"])}`;
}

export async function deleteInvitation({ client }: Commit, { id }: WriteOf<"deleteInvitation">): Promise<void> {
  const { count } = await client.invitation.deleteMany({ where: { id } });
  conflictUnless(count === 1, "the invitation is gone");
}
