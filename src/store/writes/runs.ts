import { empty, identifier, insertInto, orOverwrite, sql } from "../sql.js";
import { type Commit, conflictUnless, type WriteOf } from "./commit.js";

export async function startRun({ client }: Commit, { id, snapshot, guildId, at }: WriteOf<"startRun">): Promise<void> {
  await client.$executeRaw`
    INSERT INTO "Run" (id, status, revision, version, "guildId", "startedAt", log, requests, snapshot)
    VALUES (${id}, 'live', 0, 0, ${guildId}, ${at}, 'kept', '[]', ${snapshot})`;
  await client.$executeRaw(insertInto("Opening", { runId: id, snapshot }));
  await client.$executeRaw`
    UPDATE "Guild" SET "idleSince" = NULL, "expiresAt" = NULL WHERE id = ${guildId} AND "idleSince" IS NOT NULL`;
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
  const { id, snapshot, opening } = write;
  await commit.claim(id, write.version);
  await client.$executeRaw`UPDATE "Run" SET snapshot = ${snapshot} WHERE id = ${id}`;
  if (opening !== null) await client.$executeRaw`UPDATE "Opening" SET snapshot = ${opening} WHERE "runId" = ${id}`;
  for (const { revision, command } of write.turns) {
    await client.$executeRaw`UPDATE "Turn" SET command = ${command} WHERE "runId" = ${id} AND revision = ${revision}`;
  }
}

export async function eraseMember(commit: Commit, { runId, playerId, version }: WriteOf<"eraseMember">): Promise<void> {
  const { client } = commit;
  await commit.claim(runId, version);
  for (const table of ["Standing", "Result", "Membership"]) {
    await client.$executeRaw`DELETE FROM ${identifier(table)} WHERE "runId" = ${runId} AND "playerId" = ${playerId}`;
  }
  await client.$executeRaw`
    DELETE FROM "Run" WHERE id = ${runId} AND NOT EXISTS (SELECT 1 FROM "Membership" WHERE "runId" = ${runId})`;
}

export async function saveMembership({ client }: Commit, write: WriteOf<"saveMembership">): Promise<void> {
  const { runId, playerId, seat, characterId, slot } = write.membership;
  // A slot held in a finished run would never be freed.
  const runIsLive = slot === null ? empty : sql`AND status = 'live'`;
  const characterExists =
    characterId === null ? empty : sql`AND EXISTS (SELECT 1 FROM "Character" WHERE id = ${characterId})`;
  const saved = await client.$executeRaw`
    INSERT INTO "Membership" ("runId", "playerId", seat, "characterId", slot)
    SELECT ${runId}, ${playerId}, CAST(${seat} AS INTEGER), ${characterId}, ${slot}
    WHERE EXISTS (SELECT 1 FROM "Player" WHERE id = ${playerId})
      AND EXISTS (SELECT 1 FROM "Run" WHERE id = ${runId} ${runIsLive})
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
