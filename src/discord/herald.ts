import { DiscordAPIError, PermissionFlagsBits, type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import type { Errand, Herald, Log } from "../chat/protocol.js";
import type { Screen } from "../screens/screen.js";
import { reasonOf } from "./failures.js";
import { inviteUrlOf } from "./links.js";
import { NO_PINGS, toMessage } from "./message.js";

/** Waits and repeats included, so that a stop can wait for every errand. */
const ERRAND_MS = 10_000;
const NONCE_LENGTH = 25;

const PERMISSIONS = {
  post: PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages,
  roles: PermissionFlagsBits.ManageRoles,
};

/** What the bot does unasked. These routes take its token, so they go through the client that keeps the global limit. */
export class DiscordHerald implements Herald {
  constructor(
    private readonly rest: REST,
    private readonly applicationId: string,
    private readonly log: Log,
  ) {}

  post(channelId: string, screen: Screen<string>, nonce: string): Promise<Errand> {
    const once = { nonce: nonce.slice(-NONCE_LENGTH), enforce_nonce: true };
    const body = { ...toMessage(screen).body, allowed_mentions: NO_PINGS, ...once };
    return this.#run((signal) => this.rest.post(Routes.channelMessages(channelId), { body, signal }));
  }

  giveRole(guildId: string, userId: string, roleId: string): Promise<Errand> {
    return this.#run((signal) => this.rest.put(Routes.guildMemberRole(guildId, userId, roleId), { signal }));
  }

  takeRole(guildId: string, userId: string, roleId: string): Promise<Errand> {
    return this.#run((signal) => this.rest.delete(Routes.guildMemberRole(guildId, userId, roleId), { signal }));
  }

  inviteLink(guildId: string, permission: keyof typeof PERMISSIONS): string {
    return `${inviteUrlOf(this.applicationId, PERMISSIONS[permission])}&guild_id=${guildId}`;
  }

  async #run(send: (signal: AbortSignal) => Promise<unknown>): Promise<Errand> {
    try {
      await send(AbortSignal.timeout(ERRAND_MS));
      return "done";
    } catch (error) {
      if (error instanceof DiscordAPIError) {
        // Someone who has left the server holds no role, and needs none.
        if (error.code === RESTJSONErrorCodes.UnknownMember) return "done";
        if (error.status === 403 || error.status === 404) return "forbidden";
      }
      this.log.warn({ reason: reasonOf(error) }, "A post or a role did not reach Discord");
      return "failed";
    }
  }
}
