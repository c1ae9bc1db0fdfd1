import { type Actor, managedServerOf, profileOf, type Services } from "./services.js";
import type { GuildRecord, GuildRules, PlayerFields, Profile } from "./store.js";

export type Preference = "textMode" | "privatePlay" | "tips";
export type ServerRule = keyof GuildRules;

/** A person's and a server's settings. */
export class Accounts {
  constructor(private readonly services: Services) {}

  profile(actor: Actor): Promise<Profile> {
    return profileOf(this.services.store, actor.id);
  }

  /** A server whose settings are asked for is in use, and is kept from being pruned. */
  async server({ guildId: id }: Actor): Promise<GuildRecord | null> {
    if (id === null) return null;
    const { store } = this.services;
    const guild = await store.guild(id);
    if (guild.idle) await store.commit([{ op: "saveGuild", id, changes: {} }]);
    return guild;
  }

  /** Turning tips on shows them all afresh. */
  prefer(actor: Actor, preference: Preference, on: boolean): Promise<void> {
    return this.#save(actor, { [preference]: on, ...(preference === "tips" && on && { tipsSeen: [] }) });
  }

  /** What they chose, or null to follow their app. */
  language(playerId: string): Promise<string | null> {
    return this.services.store.languageOf(playerId);
  }

  chooseLanguage(actor: Actor, language: string | null): Promise<void> {
    return this.#save(actor, { language });
  }

  rule(actor: Actor, rule: ServerRule, on: boolean): Promise<void> {
    return this.services.store.commit([{ op: "saveGuild", id: managedServerOf(actor), changes: { [rule]: on } }]);
  }

  /** Notes which screen `/choose` should offer from. */
  rememberScreen(actor: Actor, screen: string): Promise<void> {
    return this.#save(actor, { screen });
  }

  #save({ id }: Actor, changes: Partial<PlayerFields>): Promise<void> {
    return this.services.store.commit([{ op: "savePlayer", id, changes }]);
  }
}
