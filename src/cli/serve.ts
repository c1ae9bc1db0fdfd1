import { once } from "node:events";
import type { Server } from "node:http";
import pTimeout from "p-timeout";
import { Bot } from "../discord/bot.js";
import type { Shards } from "../discord/gateway.js";
import { Painter } from "../screens/pictures/painter.js";
import { serveHealth } from "./health.js";
import { createLog } from "./log.js";
import { openGame } from "./open-game.js";
import { missingLinks, type Settings } from "./settings.js";
import { stopSignal, uncaughtFailure } from "./signals.js";

/** Within the 30 seconds that most supervisors allow before they kill. */
const STOP_TIMEOUT = {
  milliseconds: 25_000,
  message: "Stopped without finishing every answer. No turn is half saved.",
};

function shardsOf({ SHARD_COUNT: count, SHARD_IDS: ids }: Settings): Shards | undefined {
  return count === undefined ? undefined : { count, ids: ids ?? Array.from({ length: count }, (_, id) => id) };
}

/** Runs the bot until a signal stops it, or throws when it can't go on. Either way, the turns in flight are finished. */
export async function serve(token: string, settings: Settings): Promise<number> {
  const { DISCORD_API_URL: apiUrl, DISCORD_GUILD_ID: guildId, HEALTH_HOST: host, HEALTH_PORT: port } = settings;
  const stopped = once(stopSignal(), "abort").then(() => undefined);
  // prom-client is loaded only for a host who will read it.
  const metrics = port === undefined ? undefined : new (await import("./metrics.js")).Metrics();
  const output = await createLog(settings.LOG_LEVEL ?? "info", process.stdout);
  const log = metrics?.counting(output) ?? output;
  for (const warning of missingLinks(settings)) log.warn({}, warning);
  const game = await openGame(settings, log);
  const painter = new Painter();
  const shards = shardsOf(settings);
  const bot = new Bot({
    token,
    apiUrl,
    guildId,
    shards,
    chat: game.chat,
    draw: painter.draw,
    log,
    meter: metrics?.meter,
  });
  const failed = uncaughtFailure(log);
  let health: Server | undefined;

  const run = async (): Promise<string> => {
    if (metrics && port !== undefined) {
      metrics.watchQueues(() => ({ ...bot.queues, pictures: painter.waiting }));
      const probes = { gateway: () => bot.connected, answers: () => bot.answering, database: game.ping };
      health = await serveHealth(host, port, probes, metrics.registry);
    }
    log.info({}, `Mirekeep is online. Invite it to a server: ${await bot.start()}`);
    if (bot.userInstallUrl)
      log.info({}, `To play in any server or group DM, add it to an account: ${bot.userInstallUrl}`);
    return bot.lost;
  };
  const shutDown = async (): Promise<void> => {
    await bot.stop();
    health?.close();
    await Promise.all([painter.close(), game.close()]);
  };

  try {
    const failure = await Promise.race([stopped, failed, run()]);
    log.info({}, "Finishing the turns in flight, then stopping");
    if (failure) throw new Error(failure);
    return 0;
  } finally {
    await pTimeout(shutDown(), STOP_TIMEOUT);
  }
}
