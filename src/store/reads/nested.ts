// The two reads behind most requests. Each is one statement, so it sees one moment and pays Prisma's cost once.
import type {
  CharacterRecord,
  DraftRecord,
  MembershipRecord,
  Profile,
  RunRecord,
  RunStatus,
} from "../../game/store.js";
import { CHARACTER_COLUMNS, DRAFT_COLUMNS, MEMBERSHIP_COLUMNS, PLAYER_COLUMNS } from "../columns.js";
import type { Database } from "../database.js";
import type { Dialect } from "../location.js";
import { type PlayerRow, toPlayer } from "../rows.js";
import { jsonArray, jsonObject, type Sql, sql } from "../sql.js";

interface ProfileRow extends PlayerRow {
  characters: CharacterRecord[];
  drafts: DraftRecord[];
  memberships: MembershipRecord[];
}

interface RunRow {
  status: RunStatus;
  revision: bigint;
  version: bigint;
  snapshot: string;
  requests: string;
  guildId: string | null;
  members: string;
}

function buildQueries(dialect: Dialect): { profile: Sql; run: Sql } {
  const list = (columns: readonly string[], source: Sql): Sql =>
    jsonArray(dialect, jsonObject(dialect, columns), source);
  const ofPlayer = sql`"playerId" = "Player".id`;
  const achievements = jsonArray(dialect, sql`"key"`, sql`"Achievement" WHERE ${ofPlayer}`);
  const profile = jsonObject(dialect, PLAYER_COLUMNS, {
    achievements,
    characters: list(CHARACTER_COLUMNS, sql`"Character" WHERE ${ofPlayer}`),
    drafts: list(DRAFT_COLUMNS, sql`"Draft" WHERE ${ofPlayer}`),
    memberships: list(MEMBERSHIP_COLUMNS, sql`"Membership" WHERE ${ofPlayer} AND slot IS NOT NULL`),
  });
  const members = jsonArray(
    dialect,
    jsonObject(dialect, MEMBERSHIP_COLUMNS, { player: jsonObject(dialect, PLAYER_COLUMNS, { achievements }) }),
    sql`"Membership" JOIN "Player" ON ${ofPlayer} WHERE "runId" = "Run".id`,
  );
  return {
    profile: sql`SELECT CAST(${profile} AS TEXT) AS profile FROM "Player"`,
    run: sql`SELECT status, revision, version, snapshot, requests, "guildId", CAST(${members} AS TEXT) AS members FROM "Run"`,
  };
}

const QUERIES = { sqlite: buildQueries("sqlite"), postgres: buildQueries("postgres") };

export async function readProfile(database: Database, playerId: string): Promise<Profile | null> {
  const query = sql`${QUERIES[database.dialect].profile} WHERE id = ${playerId}`;
  const [row] = await database.query((client) => client.$queryRaw<{ profile: string }[]>(query));
  if (!row) return null;
  const { characters, drafts, memberships, ...player } = JSON.parse(row.profile) as ProfileRow;
  return {
    ...toPlayer(player),
    characters: characters.sort((a, b) => a.place - b.place),
    draft: drafts[0] ?? null,
    memberships,
  };
}

export async function readRun(database: Database, id: string): Promise<RunRecord | null> {
  const query = sql`${QUERIES[database.dialect].run} WHERE id = ${id}`;
  const [row] = await database.query((client) => client.$queryRaw<RunRow[]>(query));
  if (!row) return null;
  const members = JSON.parse(row.members) as (MembershipRecord & { player: PlayerRow })[];
  return {
    ...row,
    id,
    revision: Number(row.revision),
    version: Number(row.version),
    requests: JSON.parse(row.requests) as string[],
    members: members.map((member) => ({ ...member, player: toPlayer(member.player) })).sort((a, b) => a.seat - b.seat),
  };
}
