import { LRUCache } from "lru-cache";
import { refuse } from "./refused.js";
import { type Actor, managedServerOf, type Services } from "./services.js";
import { ACTIVITY_READ, LOOK_BACK_MS, type Stats, statsOf } from "./stats.js";
import type { GuildRecord, Write } from "./store.js";

/** Bans and masks together, since a server's are read whole. */
export const MAX_SANCTIONS = 1000;
const SERVERS_REMEMBERED = 5000;
const REMEMBERED_MS = 2000;

/** What a server's managers have decided about everyone's requests. */
export interface HouseRules {
  playChannelId: string | null;
  /** For parties' boards and posts. Null to follow the platform. */
  language: string | null;
  banned: ReadonlySet<string>;
  masked: ReadonlySet<string>;
}

export const NO_RULES: HouseRules = { playChannelId: null, language: null, banned: new Set(), masked: new Set() };

interface Target {
  userId: string;
  bot: boolean;
}

/** What managers decide, and what they are told. Every method but `rules` refuses anyone else. */
export class Managing {
  readonly #remembered = new LRUCache<string, Promise<HouseRules>>({ max: SERVERS_REMEMBERED, ttl: REMEMBERED_MS });

  constructor(private readonly services: Services) {}

  /** `hurried` spares a press its reads, and may be two seconds behind a change that another process made. */
  async rules({ guildId }: Pick<Actor, "guildId">, hurried = false): Promise<HouseRules> {
    if (guildId === null) return NO_RULES;
    const known = hurried && this.#remembered.get(guildId);
    if (known) return known;
    const reading = this.#read(guildId);
    this.#remembered.set(guildId, reading);
    reading.catch(() => this.#remembered.delete(guildId));
    return reading;
  }

  async overview(actor: Actor): Promise<HouseRules & GuildRecord> {
    const guild = await this.services.store.guild(managedServerOf(actor));
    return { ...(await this.rules(actor)), ...guild };
  }

  keepTo(actor: Actor, playChannelId: string | null): Promise<void> {
    const id = managedServerOf(actor);
    return this.#save(id, { op: "saveGuild", id, changes: { playChannelId } });
  }

  chooseLanguage(actor: Actor, language: string | null): Promise<void> {
    const id = managedServerOf(actor);
    return this.#save(id, { op: "saveGuild", id, changes: { language } });
  }

  async ban(actor: Actor, target: Target, banned: boolean): Promise<void> {
    const guildId = managedServerOf(actor);
    if (banned && target.userId === actor.id) refuse({ why: "manage-self" });
    if (banned) checkRoom(await this.rules(actor), target);
    await this.#save(guildId, { op: "saveSanction", guildId, playerId: target.userId, changes: { banned } });
  }

  /** Without `wanted`, it changes to the opposite. Says whether they are masked now. */
  async mask(actor: Actor, target: Target, wanted?: boolean): Promise<boolean> {
    const guildId = managedServerOf(actor);
    const rules = await this.rules(actor);
    const masked = wanted ?? !rules.masked.has(target.userId);
    if (masked) checkRoom(rules, target);
    await this.#save(guildId, { op: "saveSanction", guildId, playerId: target.userId, changes: { masked } });
    return masked;
  }

  async stats(actor: Actor): Promise<Stats> {
    const now = this.services.now();
    return statsOf(await this.services.store.activity(managedServerOf(actor), now - LOOK_BACK_MS, ACTIVITY_READ), now);
  }

  async #save(guildId: string, write: Write): Promise<void> {
    await this.services.store.commit([write]);
    this.#remembered.delete(guildId);
  }

  async #read(guildId: string): Promise<HouseRules> {
    const { store } = this.services;
    const [{ playChannelId, language }, sanctions] = await Promise.all([
      store.guild(guildId),
      store.sanctions(guildId),
    ]);
    const those = (kind: "banned" | "masked"): Set<string> =>
      new Set(sanctions.filter((sanction) => sanction[kind]).map(({ playerId }) => playerId));
    return { playChannelId, language, banned: those("banned"), masked: those("masked") };
  }
}

function checkRoom({ banned, masked }: HouseRules, { userId, bot }: Target): void {
  if (bot) refuse({ why: "manage-bot" });
  if (new Set([...banned, ...masked, userId]).size > MAX_SANCTIONS) refuse({ why: "too-many-sanctions" });
}
