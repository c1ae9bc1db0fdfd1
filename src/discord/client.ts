import { Client, GatewayIntentBits, Options } from "discord.js";

export interface Shards {
  count: number;
  /** Those that this process runs. */
  ids: number[];
}

/** The game reads nothing from these caches, but discord.js needs to find the bot itself. */
const ONLY_THE_BOT = {
  maxSize: 1,
  keepOverLimit: (entry: { id: string; client: Client }): boolean => entry.id === entry.client.user?.id,
};

/** Without `shards`, one process runs as many as Discord recommends. */
export function createClient(apiUrl: string | undefined, shards: Shards | undefined): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(shards ? { shardCount: shards.count, shards: shards.ids } : { shards: "auto" }),
    rest: {
      ...(apiUrl ? { api: apiUrl } : {}),
      // Interaction routes are outside Discord's global limit, and the bot uses no others once it has started.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // Every deferred answer leaves a handler behind.
      handlerSweepInterval: 60_000,
    },
    makeCache: Options.cacheWithLimits({
      UserManager: ONLY_THE_BOT,
      GuildMemberManager: ONLY_THE_BOT,
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      PresenceManager: 0,
      StageInstanceManager: 0,
      ThreadMemberManager: 0,
      VoiceStateManager: 0,
    }),
  });
}
