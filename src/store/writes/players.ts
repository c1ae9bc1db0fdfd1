import { NEW_PLAYER } from "../../game/store.js";
import { definedOnly } from "../rows.js";
import { insertInto, orOverwrite, rowLock, sql } from "../sql.js";
import { type Commit, conflictUnless, type WriteOf } from "./commit.js";

export async function savePlayer(commit: Commit, { id, changes }: WriteOf<"savePlayer">): Promise<void> {
  const changed = definedOnly(changes);
  const fields = { ...NEW_PLAYER, ...changed };
  const row = { ...fields, id, tipsSeen: JSON.stringify(fields.tipsSeen) };
  await commit.client.$executeRaw`${insertInto("Player", row)} ${orOverwrite(["id"], Object.keys(changed))}`;
  await commit.raiseLiveRunsOf(id);
}

export async function erasePlayer(commit: Commit, { id }: WriteOf<"erasePlayer">): Promise<void> {
  const { client, dialect } = commit;
  const theirRuns = sql`id IN (SELECT "runId" FROM "Membership" WHERE "playerId" = ${id})`;
  // These two lock the player and their runs, so that nobody joins or is erased between the check below and its commit.
  await client.$queryRaw`SELECT id FROM "Player" WHERE id = ${id} ${rowLock(dialect, "FOR UPDATE")}`;
  await commit.raiseVersions(theirRuns);
  await client.$executeRaw`
    DELETE FROM "Run" WHERE ${theirRuns}
    AND NOT EXISTS (SELECT 1 FROM "Membership" WHERE "runId" = "Run".id AND "playerId" <> ${id})`;
  await client.invitation.deleteMany({ where: { guestId: id } });
  // The foreign keys take the rest.
  await client.player.deleteMany({ where: { id } });
}

export async function saveDraft({ client }: Commit, { draft, replaces }: WriteOf<"saveDraft">): Promise<void> {
  const { playerId, stamp, data, updatedAt } = draft;
  const saved =
    replaces === null
      ? await client.$executeRaw(insertInto("Draft", { playerId, stamp, data, updatedAt }))
      : await client.$executeRaw`
          UPDATE "Draft" SET stamp = ${stamp}, data = ${data}, "updatedAt" = ${updatedAt}
          WHERE "playerId" = ${playerId} AND stamp = ${replaces}`;
  conflictUnless(saved === 1, "the draft has changed");
}

export async function deleteDraft({ client }: Commit, { playerId, stamp }: WriteOf<"deleteDraft">): Promise<void> {
  const deleted = await client.$executeRaw`DELETE FROM "Draft" WHERE "playerId" = ${playerId} AND stamp = ${stamp}`;
  conflictUnless(deleted === 1, "the draft has changed");
}

export async function takeDailyTry({ client }: Commit, { day, hash }: WriteOf<"takeDailyTry">): Promise<void> {
  await client.dailyTry.createMany({ data: { day, hash } });
}
