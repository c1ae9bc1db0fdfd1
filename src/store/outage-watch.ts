import { randomBytes } from "node:crypto";
import type { Database } from "./database.js";
import { insertInto, orOverwrite } from "./sql.js";

export const RECHECK_MS = 1_000;
/** A save this recent stands in for a trial one. */
const RECENT_SAVE_MS = 5_000;
/** More than a turn writes, since a full disk may still have room for a small row. */
const RECOVERY_BYTES = 64 * 1024;

export interface OutageListener {
  /** Told once, however many calls fail. */
  onDown?(reason: string): void;
  /** Told when saves work again. */
  onUp?(): void;
}

/** Two commits, so that the bytes reach the disk. They are random because PostgreSQL would compress others. */
async function trialSave(database: Database, bytes: number): Promise<void> {
  const row = { name: "trial", value: randomBytes((bytes * 3) / 4).toString("base64") };
  await database.transaction(
    (client) => client.$executeRaw`${insertInto("Secret", row)} ${orOverwrite(["name"], ["value"])}`,
  );
  await database.transaction((client) => client.$executeRaw`DELETE FROM "Secret" WHERE name = ${row.name}`);
}

/** Knows whether saves work. Any failed call starts an outage, and only a trial save ends it. */
export class OutageWatch {
  #down = false;
  #stopped = false;
  #savedAt = Number.NEGATIVE_INFINITY;
  #checking: Promise<boolean> | null = null;
  #rechecks: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: Database,
    private readonly listener: OutageListener,
  ) {}

  noteSave(): void {
    this.#savedAt = performance.now();
  }

  noteFailure(reason: string): void {
    if (this.#down || this.#stopped) return;
    this.#down = true;
    this.#rechecks = setInterval(() => this.savesWork(), RECHECK_MS).unref();
    this.listener.onDown?.(reason);
  }

  /** Never throws. Callers who ask together share one check. */
  savesWork(): Promise<boolean> {
    if (this.#stopped) return Promise.resolve(false);
    this.#checking ??= this.#check().finally(() => {
      this.#checking = null;
    });
    return this.#checking;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#rechecks);
    await this.#checking;
  }

  async #check(): Promise<boolean> {
    try {
      if (this.#down) await this.#recover();
      else if (performance.now() - this.#savedAt > RECENT_SAVE_MS) await this.#trial(0);
      else await this.database.query((client) => client.$queryRaw`SELECT 1 FROM "Run" LIMIT 1`);
    } catch (error) {
      this.noteFailure(error instanceof Error ? error.message : String(error));
    }
    return !this.#down && !this.#stopped;
  }

  async #trial(bytes: number): Promise<void> {
    await trialSave(this.database, bytes);
    this.noteSave();
  }

  async #recover(): Promise<void> {
    await this.#trial(RECOVERY_BYTES);
    this.#down = false;
    clearInterval(this.#rechecks);
    this.listener.onUp?.();
  }
}
