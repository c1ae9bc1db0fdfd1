import { onTestFinished } from "vitest";
import type { Chat } from "../../../src/chat/protocol.js";
import { Bot, type BotOptions } from "../../../src/discord/bot.js";
import type { Draw } from "../../../src/screens/pictures/picture.js";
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
  inviteUrl: string;
  log: MemoryLog;
}

export interface ConnectOptions
  extends Partial<Pick<BotOptions, "token" | "guildId" | "shards" | "bounds" | "draw" | "meter">> {
  /** One already open, for a second bot or a restart. */
  discord?: StandIn;
  log?: MemoryLog;
}

/** The painter's worker runs only from a build, so here pictures are drawn in the test's own thread. */
const drawHere: Draw = async (sketch) => (await import("../../../src/screens/pictures/worker.js")).draw(sketch);

/** How long a busy machine takes must decide nothing. */
const UNHURRIED = { startMs: 600_000, answerMs: 600_000, deadlineMs: 900_000, stallMs: 600_000, startRetryMs: 1 };

/** Runs a real bot on a stand-in until the end of the current test. No time limit applies unless `bounds` says so. */
export async function connect(chat: Chat, options: ConnectOptions = {}): Promise<Connection> {
  const { discord = await openDiscord(), log = memoryLog(), token = discord.token } = options;
  const bounds = { ...UNHURRIED, ...options.bounds };
  const bot = new Bot({ draw: drawHere, ...options, token, apiUrl: discord.apiUrl, chat, log, bounds });
  onTestFinished(() => bot.stop());
  return { discord, bot, log, inviteUrl: await bot.start() };
}
