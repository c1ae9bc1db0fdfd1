const DISCORD_EPOCH = 1_420_070_400_000;
let count = 0;

/** A real snowflake, since the bot and discord.js both read the time from one. */
export function snowflake(at: number = Date.now()): string {
  return String((BigInt(at - DISCORD_EPOCH) << 22n) | BigInt(count++ % 2 ** 22));
}

export const BOT_ID = "100000000000000001";
export const BOT_TOKEN = `${Buffer.from(BOT_ID).toString("base64url")}.stand-in.not-a-real-token`;
/** The servers that the bot is in. Of two shards, the first has HOME_GUILD and the second OTHER_GUILD. */
export const HOME_GUILD = String(50_000_000_000n << 22n);
export const OTHER_GUILD = String(50_000_000_001n << 22n);
/** A server that has not added the bot. */
export const STRANGE_GUILD = String(50_000_000_002n << 22n);
export const GUILDS: readonly string[] = [HOME_GUILD, OTHER_GUILD];
