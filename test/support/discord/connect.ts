import { onTestFinished } from "vitest";
import type { Chat } from "../../../src/chat/protocol.js";
import { type Bot, type BotOptions, startBot } from "../../../src/discord/bot.js";
import { type MemoryLog, memoryLog } from "./memory-log.js";
import { StandIn } from "./stand-in.js";

/** A stand-in that lasts until the end of the current test. */
export async function openDiscord(): Promise<StandIn> {
  const discord = await StandIn.start();
  onTestFinished(() => discord.stop());
  return discord;
}

export interface Connection {
  discord: StandIn;
  bot: Bot;
  log: MemoryLog;
}

export interface ConnectOptions extends Partial<Pick<BotOptions, "token" | "guildId" | "shards" | "bounds">> {
  /** One already open, for a second bot or a restart. */
  discord?: StandIn;
  log?: MemoryLog;
}

/** Runs a real bot on a stand-in until the end of the current test. It never defers unless `bounds` says so. */
export async function connect(chat: Chat, options: ConnectOptions = {}): Promise<Connection> {
  const { discord = await openDiscord(), log = memoryLog(), token = discord.token } = options;
  const bounds = { answerMs: 600_000, ...options.bounds };
  const bot = await startBot({ ...options, token, apiUrl: discord.apiUrl, chat, log, bounds });
  onTestFinished(() => bot.stop());
  return { discord, bot, log };
}
