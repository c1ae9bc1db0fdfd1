import { once } from "node:events";
import type { Server } from "node:http";
import { type Bot, startBot } from "../discord/bot.js";
import type { Shards } from "../discord/client.js";
import { within } from "../discord/timeout.js";
import { serveHealth } from "./health.js";
import { createLog } from "./log.js";
import { type OpenGame, openGame } from "./open-game.js";
import { missingLinks, type Settings } from "./settings.js";
import { stopSignal } from "./signals.js";

/** Within the 30 seconds that most supervisors allow before they kill. */
const STOP_TIMEOUT_MS = 25_000;

function shardsOf({ SHARD_COUNT: count, SHARD_IDS: ids }: Settings): Shards | undefined {
  return count === undefined ? undefined : { count, ids: ids ?? Array.from({ length: count }, (_, id) => id) };
}

async function shutDown(bot: Bot | undefined, health: Server | undefined, game: OpenGame): Promise<void> {
  await bot?.stop();
  health?.close();
  await game.close();
}

/** Runs the bot until a signal stops it, or throws when Discord won't have it. */
export async function serve(token: string, settings: Settings): Promise<number> {
  const signal = stopSignal();
  const signalled = once(signal, "abort").then(() => undefined);
  const log = await createLog(settings.LOG_LEVEL ?? "info", process.stdout);
  for (const warning of missingLinks(settings)) log.warn({}, warning);
  const game = await openGame(settings, log);
  let bot: Bot | undefined;
  let health: Server | undefined;
  try {
    if (settings.HEALTH_PORT !== undefined) {
      const probes = { gateway: () => bot?.connected() ?? false, database: game.ping };
      health = await serveHealth(settings.HEALTH_HOST, settings.HEALTH_PORT, probes);
    }
    const { DISCORD_API_URL: apiUrl, DISCORD_GUILD_ID: guildId } = settings;
    bot = await startBot({ token, apiUrl, guildId, shards: shardsOf(settings), chat: game.chat, log, signal });
    log.info({}, `Mirekeep is online. Invite it to a server: ${bot.inviteUrl}`);
    const lost = await Promise.race([signalled, bot.lost]);
    if (lost) throw new Error(lost);
    log.info({}, "Finishing the turns in flight, then stopping");
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    const complaint = "Stopped without finishing every answer. No turn is half saved.";
    await within(STOP_TIMEOUT_MS, shutDown(bot, health, game), complaint);
  }
  return 0;
}
