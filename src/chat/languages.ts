import { LRUCache } from "lru-cache";
import pTimeout from "p-timeout";
import type { Accounts } from "../game/accounts.js";
import type { HouseRules } from "../game/managing.js";
import { unlessUnavailable } from "../game/store.js";
import type { Language, Languages } from "../locales/language.js";
import type { Caller } from "./protocol.js";

const PEOPLE_REMEMBERED = 10_000;
const PATIENCE_MS = 500;
const NO_CHOICE = "";

/** Which language a person and a server read. What people chose in `/settings` is remembered, to spare reads. */
export class Readers {
  readonly #chosen = new LRUCache<string, string>({ max: PEOPLE_REMEMBERED });

  constructor(
    private readonly accounts: Accounts,
    private readonly languages: Languages,
  ) {}

  /** As last seen. It never asks the database. */
  choiceOf(playerId: string): string | undefined {
    return this.#chosen.get(playerId) || undefined;
  }

  note(playerId: string, choice: string | null): void {
    this.#chosen.set(playerId, choice ?? NO_CHOICE);
  }

  forget(playerId: string): void {
    this.#chosen.delete(playerId);
  }

  async read(playerId: string): Promise<void> {
    this.note(playerId, await this.accounts.language(playerId));
  }

  /** For an answer that must go out whatever state the database is in. */
  async recall(playerId: string): Promise<void> {
    if (this.#chosen.has(playerId)) return;
    await pTimeout(this.read(playerId).catch(unlessUnavailable), { milliseconds: PATIENCE_MS, message: false });
  }

  own({ id, locale }: Caller): Promise<Language> {
    return this.languages(this.choiceOf(id) ?? locale);
  }

  /** Null where no server has a language, as in a group DM. */
  server({ serverLocale, alone }: Caller, rules: HouseRules): Promise<Language> | null {
    const locale = rules.language ?? serverLocale;
    return locale && !alone ? this.languages(locale) : null;
  }
}
