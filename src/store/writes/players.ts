import { NEW_PLAYER } from "../../game/store.js";
import { definedOnly } from "../rows.js";
import { insertInto, orOverwrite } from "../sql.js";
import { type Commit, conflictUnless, type WriteOf } from "./commit.js";

export async function savePlayer(commit: Commit, { id, changes }: WriteOf<"savePlayer">): Promise<void> {
  const changed = definedOnly(changes);
  const fields = { ...NEW_PLAYER, ...changed };
  const row = { ...fields, id, known: "", tipsSeen: JSON.stringify(fields.tipsSeen) };
  await commit.client.$executeRaw`${insertInto("Player", row)} ${orOverwrite(["id"], Object.keys(changed))}`;
  await commit.raiseLiveRunsOf(id);
}

/** The player is locked by now, so a membership can't appear between the check and the commit. */
export async function erasePlayer({ client }: Commit, { id }: WriteOf<"erasePlayer">): Promise<void> {
  const membership = await client.membership.findFirst({ where: { playerId: id }, select: { runId: true } });
  conflictUnless(membership === null, "the player is in a run");
  await client.invitation.deleteMany({ where: { guestId: id } });
  await client.challenge.deleteMany({ where: { guestId: id } });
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
