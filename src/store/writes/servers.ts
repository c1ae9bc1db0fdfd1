import { OPEN_CHALLENGES } from "../../game/store.js";
import { definedOnly } from "../rows.js";
import { insertInto, orOverwrite } from "../sql.js";
import { type Commit, conflictUnless, type WriteOf } from "./commit.js";
import { touchGuild } from "./guilds.js";

export async function addSubmission(commit: Commit, { submission }: WriteOf<"addSubmission">): Promise<void> {
  const { id, guildId, place, authorId, name, floors, enemies, submittedAt, source } = submission;
  await touchGuild(commit, guildId);
  await commit.client.submission.createMany({
    data: { id, guildId, place, authorId, name, floors, enemies, submittedAt, source },
  });
}

export async function deleteSubmission(
  { client }: Commit,
  { guildId, id }: WriteOf<"deleteSubmission">,
): Promise<void> {
  const { count } = await client.submission.deleteMany({ where: { id, guildId } });
  conflictUnless(count === 1, "the submission is gone");
}

export async function judgeSubmission({ client }: Commit, write: WriteOf<"judgeSubmission">): Promise<void> {
  const { guildId, id, verdict } = write;
  const { count } = await client.submission.updateMany({
    where: { id, guildId, verdict: null },
    data: { verdict, place: null },
  });
  conflictUnless(count === 1, "the submission is gone or judged");
}

/** The server's row is locked by now, so no other challenge can appear between the count and the commit. */
export async function addChallenge(commit: Commit, { challenge, at }: WriteOf<"addChallenge">): Promise<void> {
  const { client } = commit;
  const { guildId, hostId } = challenge;
  await touchGuild(commit, guildId);
  const open = await client.challenge.findMany({ where: { guildId, closesAt: { gt: at } }, select: { hostId: true } });
  const own = open.filter((other) => other.hostId === hostId);
  conflictUnless(open.length < OPEN_CHALLENGES.server && own.length < OPEN_CHALLENGES.host, "too many are open");
  await client.challenge.createMany({ data: challenge });
}

export async function openSiege(commit: Commit, { siege }: WriteOf<"openSiege">): Promise<void> {
  await touchGuild(commit, siege.guildId);
  await commit.client.$executeRaw`${insertInto("Siege", siege)} ON CONFLICT DO NOTHING`;
}

export async function takeGift({ client }: Commit, { guildId, week, gift }: WriteOf<"takeGift">): Promise<void> {
  const { count } = await client.siege.updateMany({ where: { guildId, week, gift }, data: { gift: null } });
  conflictUnless(count === 1, "the gift is taken");
}

/** One statement, so that sorties that end together each count, and only one of them fells the boss. */
export async function strike({ client }: Commit, write: WriteOf<"strike">): Promise<void> {
  const { guildId, week, runId, damage, gift, at } = write;
  await client.$executeRaw`
    UPDATE "Siege" SET damage = damage + ${damage}, sorties = sorties + 1, gift = COALESCE(${gift}, gift),
      "runId" = CASE WHEN "fellAt" IS NULL AND damage + ${damage} >= pool THEN ${runId} ELSE "runId" END,
      "fellAt" = CASE WHEN "fellAt" IS NULL AND damage + ${damage} >= pool THEN ${at} ELSE "fellAt" END
    WHERE "guildId" = ${guildId} AND week = ${week}`;
}

export async function claimDay({ client }: Commit, { guildId, day }: WriteOf<"claimDay">): Promise<void> {
  const claimed = await client.$executeRaw`
    UPDATE "Guild" SET "heraldedDay" = ${day} WHERE id = ${guildId} AND COALESCE("heraldedDay", '') < ${day}`;
  conflictUnless(claimed === 1, "the day is taken");
}

export async function saveChampion({ client }: Commit, { champion }: WriteOf<"saveChampion">): Promise<void> {
  await client.$executeRaw`
    ${insertInto("Champion", champion)} ${orOverwrite(["guildId", "playerId"], ["roleId", "week"])}`;
}

export async function deleteChampion(
  { client }: Commit,
  { guildId, playerId }: WriteOf<"deleteChampion">,
): Promise<void> {
  await client.champion.deleteMany({ where: { guildId, playerId } });
}

export async function saveSanction({ client }: Commit, write: WriteOf<"saveSanction">): Promise<void> {
  const where = { guildId: write.guildId, playerId: write.playerId };
  const changed = definedOnly(write.changes);
  await client.$executeRaw`
    ${insertInto("Sanction", { ...where, banned: false, masked: false, ...changed })}
    ${orOverwrite(["guildId", "playerId"], Object.keys(changed))}`;
  await client.sanction.deleteMany({ where: { ...where, banned: false, masked: false } });
  const { banned } = changed;
  if (banned === undefined) return;
  // An entry that a manager had hidden stays so, whatever becomes of the ban.
  const affected = banned ? { hidden: false } : { banned: true };
  await client.standing.updateMany({ where: { ...where, ...affected }, data: { hidden: banned, banned } });
}
