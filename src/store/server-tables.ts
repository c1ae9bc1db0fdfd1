import type {
  Activity,
  ChallengeRecord,
  ChampionRecord,
  OwnSubmission,
  SanctionRecord,
  ServerStore,
  SiegeRecord,
  SubmissionListing,
  SubmissionRecord,
} from "../game/store.js";
import type { Work } from "./database.js";
import type { Sanction } from "./generated/sqlite/client.js";
import { toSubmission, withNumbers } from "./rows.js";
import { insertInto } from "./sql.js";

type ActivityRow = Omit<Activity, "startedAt" | "playedAt"> & Record<"startedAt" | "playedAt", bigint>;

export abstract class ServerTables implements ServerStore {
  protected abstract query<T>(work: Work<T>): Promise<T>;

  async submissions(guildId: string): Promise<SubmissionListing[]> {
    const rows = await this.query(({ submission }) =>
      submission.findMany({
        where: { guildId, verdict: null },
        omit: { source: true, verdict: true },
        orderBy: [{ submittedAt: "asc" }, { place: "asc" }],
      }),
    );
    return rows.map((row) => ({ ...withNumbers(row), place: Number(row.place) }));
  }

  async submission(guildId: string, id: string): Promise<SubmissionRecord | null> {
    const row = await this.query(({ submission }) =>
      submission.findUnique({ where: { id, guildId, verdict: null }, omit: { verdict: true } }),
    );
    return row && { ...withNumbers(row), place: Number(row.place) };
  }

  async submissionBy(guildId: string, authorId: string): Promise<OwnSubmission | null> {
    const row = await this.query(({ submission }) => submission.findFirst({ where: { authorId, guildId } }));
    return row && toSubmission(row);
  }

  async challenge(guildId: string, id: string): Promise<ChallengeRecord | null> {
    const row = await this.query(({ challenge }) => challenge.findUnique({ where: { id, guildId } }));
    return row && withNumbers(row);
  }

  async openChallenges(guildId: string, now: number): Promise<ChallengeRecord[]> {
    const rows = await this.query(({ challenge }) =>
      challenge.findMany({ where: { guildId, closesAt: { gt: now } }, orderBy: { closesAt: "asc" } }),
    );
    return rows.map(withNumbers);
  }

  async siege(guildId: string, week: string): Promise<SiegeRecord | null> {
    const row = await this.query(({ siege }) =>
      siege.findFirst({ where: { guildId, week: { lte: week } }, orderBy: { week: "desc" } }),
    );
    return row && withNumbers(row);
  }

  async bossesFelled(playerId: string): Promise<string[]> {
    const rows = await this.query(
      (client) => client.$queryRaw<{ boss: string }[]>`
        SELECT DISTINCT boss FROM "Standing"
        JOIN "Siege" ON "Siege"."guildId" = "Standing"."guildId" AND week = SUBSTR(board, 7)
        WHERE "playerId" = ${playerId} AND board LIKE 'siege:%' AND "fellAt" IS NOT NULL`,
    );
    return rows.map(({ boss }) => boss).sort();
  }

  champions(guildId: string): Promise<ChampionRecord[]> {
    return this.query(({ champion }) => champion.findMany({ where: { guildId } }));
  }

  sanctions(guildId: string): Promise<SanctionRecord[]> {
    return this.query((client) => client.$queryRaw<Sanction[]>`SELECT * FROM "Sanction" WHERE "guildId" = ${guildId}`);
  }

  async activity(guildId: string, since: number, limit: number): Promise<Activity[]> {
    const rows = await this.query(
      (client) => client.$queryRaw<ActivityRow[]>`
        SELECT "Run".id AS "runId", "Membership"."playerId", "startedAt", summary, COALESCE(
          "Run"."endedAt",
          (SELECT at FROM "Turn" WHERE "Turn"."runId" = "Run".id ORDER BY revision DESC LIMIT 1),
          "startedAt") AS "playedAt"
        FROM "Run" JOIN "Membership" ON "Membership"."runId" = "Run".id
        LEFT JOIN "Result" ON "Result"."runId" = "Run".id AND "Result"."playerId" = "Membership"."playerId"
        WHERE "guildId" = ${guildId} AND ("Run"."endedAt" IS NULL OR "Run"."endedAt" >= ${since})
        ORDER BY "startedAt" DESC LIMIT ${limit}`,
    );
    return rows.map((row) => ({ ...row, startedAt: Number(row.startedAt), playedAt: Number(row.playedAt) }));
  }

  async spend(key: string, now: number, cost: number, limit: number): Promise<boolean> {
    const changed = await this.query(
      (client) => client.$executeRaw`
        ${insertInto("Allowance", { key, fullAt: now + cost })} ON CONFLICT ("key") DO UPDATE
        SET "fullAt" = CASE WHEN "Allowance"."fullAt" > ${now} THEN "Allowance"."fullAt" ELSE ${now} END + ${cost}
        WHERE "Allowance"."fullAt" <= ${now + limit - cost}`,
    );
    return changed === 1;
  }
}
