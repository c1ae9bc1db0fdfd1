import { randomBytes } from "node:crypto";
import {
  type DungeonListing,
  type DungeonRecord,
  type GuildRecord,
  type History,
  type InvitationRecord,
  type PersonalData,
  type Profile,
  type RankedStanding,
  type ResultRecord,
  type RunRecord,
  type StandingRecord,
  type Store,
  StoreUnavailable,
  type TurnRange,
  type TurnRecord,
  type Write,
} from "../game/store.js";
import { Batcher } from "./batcher.js";
import type { Database, Work } from "./database.js";
import type { Guild } from "./generated/sqlite/client.js";
import { type OutageListener, OutageWatch } from "./outage-watch.js";
import { type Pruned, prune } from "./prune.js";
import { readHistory, readTurnsContaining } from "./reads/history.js";
import { readProfile, readRun } from "./reads/nested.js";
import { readPersonalData } from "./reads/personal-data.js";
import { type Page, readBoardsPlayed, readStanding, readStandings, readStandingsOf } from "./reads/standings.js";
import { toInvitation, withNumbers } from "./rows.js";
import { ServerTables } from "./server-tables.js";
import { insertInto } from "./sql.js";
import { GUILD_DEFAULTS } from "./writes/guilds.js";

const INVITATIONS_READ = 100;

export interface OpenStore extends Store {
  /** Waits for the work already handed in. Later calls throw `StoreUnavailable`. */
  close(): Promise<void>;
  /** Whether saves work. Never throws. */
  ping(): Promise<boolean>;
  /** Deletes what has outlived its period in `prune.ts`. */
  prune(now: number): Promise<Pruned>;
}

export class PrismaStore extends ServerTables implements OpenStore {
  readonly #batcher: Batcher;
  readonly #watch: OutageWatch;
  readonly #inFlight = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();
  #closed: Promise<void> | null = null;

  constructor(
    private readonly database: Database,
    listener: OutageListener = {},
  ) {
    super();
    this.#watch = new OutageWatch(database, listener);
    this.#batcher = new Batcher(database);
  }

  commit(writes: Write[]): Promise<void> {
    return this.#whileOpen(async () => {
      if (writes.length === 0) return;
      await this.#batcher.commit(writes);
      this.#watch.noteSave();
    });
  }

  profile(playerId: string): Promise<Profile | null> {
    return this.#whileOpen(() => readProfile(this.database, playerId));
  }

  async languageOf(playerId: string): Promise<string | null> {
    const [row] = await this.query(
      (client) => client.$queryRaw<{ language: string | null }[]>`SELECT language FROM "Player" WHERE id = ${playerId}`,
    );
    return row?.language ?? null;
  }

  run(id: string): Promise<RunRecord | null> {
    return this.#whileOpen(() => readRun(this.database, id));
  }

  history(runId: string, range?: TurnRange): Promise<History | null> {
    return this.#whileOpen(() => this.database.snapshot((client) => readHistory(client, runId, range)));
  }

  turnsContaining(runId: string, text: string): Promise<TurnRecord[]> {
    return this.query((client) => readTurnsContaining(client, runId, text));
  }

  async runsOf(playerId: string, limit: number): Promise<string[]> {
    const rows = await this.query((client) =>
      client.membership.findMany({ where: { playerId }, select: { runId: true }, take: limit }),
    );
    return rows.map(({ runId }) => runId);
  }

  personalData(playerId: string): Promise<PersonalData> {
    return this.#whileOpen(() => readPersonalData(this.database, playerId));
  }

  async results(playerId: string, limit: number): Promise<ResultRecord[]> {
    const rows = await this.query((client) =>
      client.result.findMany({ where: { playerId }, orderBy: [{ endedAt: "desc" }, { runId: "desc" }], take: limit }),
    );
    return rows.map(withNumbers);
  }

  standings(guildId: string, board: string, page: Page): Promise<RankedStanding[]> {
    return this.#whileOpen(() => readStandings(this.database, guildId, board, page));
  }

  standing(guildId: string, board: string, playerId: string): Promise<RankedStanding | null> {
    return this.#whileOpen(() => readStanding(this.database, guildId, board, playerId));
  }

  standingsOf(guildId: string, boards: readonly string[], playerId: string): Promise<StandingRecord[]> {
    return this.query((client) => readStandingsOf(client, guildId, boards, playerId));
  }

  boardsPlayed(guildId: string, boards: readonly string[]): Promise<string[]> {
    return this.query((client) => readBoardsPlayed(client, guildId, boards));
  }

  entrants(guildId: string, board: string): Promise<number> {
    return this.query(({ standing }) => standing.count({ where: { guildId, board, hidden: false } }));
  }

  async hasDailyTry(day: string, hash: string): Promise<boolean> {
    return (await this.query((client) => client.dailyTry.count({ where: { day, hash } }))) > 0;
  }

  async invitation(id: string): Promise<InvitationRecord | null> {
    const row = await this.query((client) => client.invitation.findUnique({ where: { id } }));
    return row && toInvitation(row);
  }

  async invitations(guestId: string, runId: string | null): Promise<InvitationRecord[]> {
    const where = runId === null ? { guestId } : { OR: [{ guestId }, { runId }] };
    const rows = await this.query((client) =>
      client.invitation.findMany({ where, orderBy: { expiresAt: "desc" }, take: INVITATIONS_READ }),
    );
    return rows.map(toInvitation).sort((a, b) => a.expiresAt - b.expiresAt);
  }

  async guild(id: string): Promise<GuildRecord> {
    const [row] = await this.query((client) => client.$queryRaw<Guild[]>`SELECT * FROM "Guild" WHERE id = ${id}`);
    if (!row) return { id, ...GUILD_DEFAULTS, idle: false };
    const { idleSince, expiresAt: _, ...fields } = row;
    return { ...fields, idle: idleSince !== null };
  }

  async dungeons(guildId: string): Promise<DungeonListing[]> {
    const rows = await this.query((client) => client.dungeon.findMany({ where: { guildId }, omit: { source: true } }));
    // Sorted here, because the two databases collate differently.
    return rows.sort((a, b) => (a.nameKey < b.nameKey ? -1 : 1));
  }

  dungeon(guildId: string, id: string): Promise<DungeonRecord | null> {
    return this.query((client) => client.dungeon.findUnique({ where: { id, guildId } }));
  }

  secret(name: string): Promise<string> {
    return this.query(async (client) => {
      const known = await client.secret.findUnique({ where: { name } });
      if (known) return known.value;
      const offer = insertInto("Secret", { name, value: randomBytes(32).toString("hex") });
      await client.$executeRaw`${offer} ON CONFLICT DO NOTHING`;
      return (await client.secret.findUniqueOrThrow({ where: { name } })).value;
    });
  }

  ping(): Promise<boolean> {
    return this.#watch.savesWork();
  }

  prune(now: number): Promise<Pruned> {
    return this.#whileOpen(() => prune(this.database, now, this.#closing.signal));
  }

  close(): Promise<void> {
    this.#closing.abort();
    this.#closed ??= Promise.allSettled([...this.#inFlight, this.#watch.stop()]).then(() => this.database.close());
    return this.#closed;
  }

  protected query<T>(work: Work<T>): Promise<T> {
    return this.#whileOpen(() => this.database.query(work));
  }

  async #whileOpen<T>(start: () => Promise<T>): Promise<T> {
    if (this.#closed) throw new StoreUnavailable("The database is closed.");
    const job = start();
    this.#inFlight.add(job);
    try {
      return await job;
    } catch (error) {
      if (error instanceof StoreUnavailable) this.#watch.noteFailure(error.message);
      throw error;
    } finally {
      this.#inFlight.delete(job);
    }
  }
}
