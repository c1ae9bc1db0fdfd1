// PostgreSQL's one lock order: a commit locks its players, its runs and then its servers, each by id, before it writes.
// Each lock stands for all the rows that belong to its subject. SQLite has one writer, and needs none.
import type { Write } from "../../game/store.js";
import type { Client } from "../database.js";
import { join, type Sql, sql } from "../sql.js";

interface Subjects {
  player?: string;
  /** Stands for its player. */
  character?: string;
  run?: string;
  guild?: string;
}

function subjectsOf(write: Write): Subjects {
  switch (write.op) {
    case "savePlayer":
    case "erasePlayer":
      return { player: write.id };
    case "earn":
    case "learn":
    case "discover":
    case "deleteDraft":
      return { player: write.playerId };
    case "saveDraft":
      return { player: write.draft.playerId };
    case "addCharacter":
      return { player: write.character.playerId };
    case "editCharacter":
    case "deleteCharacter":
    case "rewardCharacter":
    case "offerHeirloom":
      return { character: write.id };
    case "turn":
      return { run: write.runId };
    case "endRun":
    case "rewriteRun":
      return { run: write.id };
    case "saveInvitation":
      return { run: write.invitation.runId };
    case "eraseMember":
      return { player: write.playerId, run: write.runId };
    case "saveMembership":
      return { player: write.membership.playerId, run: write.membership.runId };
    case "saveResult":
      return { player: write.result.playerId, run: write.result.runId };
    case "offerStanding":
    case "addToStanding":
      return { player: write.standing.playerId, run: write.standing.runId };
    case "addSubmission":
      return { player: write.submission.authorId, guild: write.submission.guildId };
    case "addChallenge":
      return { player: write.challenge.hostId, guild: write.challenge.guildId };
    case "saveChampion":
      return { player: write.champion.playerId, guild: write.champion.guildId };
    case "deleteChampion":
    case "saveSanction":
      return { player: write.playerId, guild: write.guildId };
    case "openSiege":
      return { guild: write.siege.guildId };
    case "judgeSubmission":
    case "deleteSubmission":
    case "reviseDungeon":
    case "takeGift":
    case "claimDay":
      return { guild: write.guildId };
    // A whole server may queue for its siege's row, so a strike comes last in its commit, and locks that only then.
    case "strike":
    case "startRun":
    case "takeDailyTry":
    case "deleteInvitation":
    case "hideStanding":
    case "saveGuild":
    case "addDungeon":
    case "deleteDungeon":
      return {};
  }
}

/** SQL has no empty list, and no id is empty. */
const list = (ids: readonly string[]): Sql => join(["", ...new Set(ids)]);

const liveMemberships = (players: readonly string[]): Sql =>
  sql`"Membership" WHERE "playerId" IN (${list(players)}) AND slot IS NOT NULL`;

async function selectIds(client: Client, query: Sql): Promise<string[]> {
  return (await client.$queryRaw<{ id: string }[]>(query)).map(({ id }) => id);
}

/** A player's live runs are locked with them, since saving the player raises those runs' versions. */
export async function lockInOrder(client: Client, writes: readonly Write[]): Promise<void> {
  const subjects = writes.map(subjectsOf);
  const named = (kind: keyof Subjects): string[] => subjects.flatMap((subject) => subject[kind] ?? []);
  const lockPlayers = sql`
    SELECT id FROM "Player" WHERE id IN (
      SELECT id FROM "Player" WHERE id IN (${list(named("player"))})
      UNION SELECT "playerId" FROM "Character" WHERE id IN (${list(named("character"))}))
    ORDER BY id FOR UPDATE`;
  const players = subjects.some(({ player, character }) => player ?? character)
    ? await selectIds(client, lockPlayers)
    : [];
  if (players.length + named("run").length > 0)
    await client.$executeRaw`
    SELECT id FROM "Run" WHERE id IN (
      SELECT id FROM "Run" WHERE id IN (${list(named("run"))}) UNION SELECT "runId" FROM ${liveMemberships(players)})
    ORDER BY id FOR UPDATE`;
  if (named("guild").length > 0)
    await client.$executeRaw`SELECT id FROM "Guild" WHERE id IN (${list(named("guild"))}) ORDER BY id FOR NO KEY UPDATE`;
}

/** For a batch, which must wait for nobody: locks the players that it can, with their live runs, and gives those. */
export async function lockFreePlayers(client: Client, players: readonly string[]): Promise<Set<string>> {
  const locked = await selectIds(
    client,
    sql`SELECT id FROM "Player" WHERE id IN (${list(players)}) FOR UPDATE SKIP LOCKED`,
  );
  const inBusyRuns = await selectIds(
    client,
    sql`SELECT "playerId" AS id FROM ${liveMemberships(locked)} AND "runId" NOT IN (
      SELECT id FROM "Run" WHERE id IN (SELECT "runId" FROM ${liveMemberships(locked)}) FOR UPDATE SKIP LOCKED)`,
  );
  return new Set(locked.filter((id) => !inBusyRuns.includes(id)));
}

/** Likewise: a condition on "Run" that locks those that are free, and passes over the rest. */
export function amongFreeRuns(runs: readonly string[]): Sql {
  return sql`AND id IN (SELECT id FROM "Run" WHERE id IN (${join(runs)}) FOR NO KEY UPDATE SKIP LOCKED)`;
}
