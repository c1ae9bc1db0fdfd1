import type { Write } from "../../game/store.js";
import { Conflict } from "../../game/store.js";
import type { Client } from "../database.js";
import { type Sql, sql } from "../sql.js";

export type WriteOf<Op extends Write["op"]> = Extract<Write, { op: Op }>;

/** The transaction that the writes of one commit share. */
export class Commit {
  readonly #raised = new Map<string, number>();

  constructor(
    readonly client: Client,
    /** The runs that have taken a turn in it. */
    readonly turned: string[] = [],
  ) {}

  /** Raises the version of the matching runs, so that no copy read earlier can be committed over them. */
  async raiseVersions(where: Sql): Promise<void> {
    const runs = await this.client.$queryRaw<{ id: string }[]>`
      UPDATE "Run" SET version = version + 1 WHERE ${where} RETURNING id`;
    for (const { id } of runs) this.noteRaised(id);
  }

  raiseLiveRunsOf(playerId: string): Promise<void> {
    return this.raiseVersions(
      sql`id IN (SELECT "runId" FROM "Membership" WHERE "playerId" = ${playerId} AND slot IS NOT NULL)`,
    );
  }

  /** Raises a run's version, and is a conflict if somebody else has since it was read. */
  async claim(runId: string, versionRead: number): Promise<void> {
    const raised = await this.client.$executeRaw`
      UPDATE "Run" SET version = version + 1 WHERE id = ${runId} AND version = ${this.expectedVersion(runId, versionRead)}`;
    conflictUnless(raised === 1, "the run has moved on");
    this.noteRaised(runId);
  }

  noteRaised(runId: string): void {
    this.#raised.set(runId, (this.#raised.get(runId) ?? 0) + 1);
  }

  /** What the version that was read has become through this commit's side effects, which must not count as a rival's. */
  expectedVersion(runId: string, versionRead: number): number {
    return versionRead + (this.#raised.get(runId) ?? 0);
  }
}

export function conflictUnless(condition: boolean, reason: string): void {
  if (!condition) throw new Conflict(reason);
}
