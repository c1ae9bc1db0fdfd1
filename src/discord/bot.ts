import { once } from "node:events";
import {
  type APIInteraction,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  InteractionType,
  Status,
} from "discord.js";
import type { Chat, Log } from "../chat/protocol.js";
import { createClient, type Shards } from "./client.js";
import { type Bounds, DEFAULT_BOUNDS, Dispatcher } from "./dispatcher.js";
import { describeClose, describeLoginFailure, describeRegistrationFailure } from "./failures.js";
import { registerCommands } from "./registration.js";
import { within } from "./timeout.js";

/** discord.js would otherwise knock at a dead gateway for ever, in silence. */
const GATEWAY_SILENCE_MS = 60_000;
const CLOSING_MS = 2000;

export interface BotOptions {
  token: string;
  apiUrl?: string;
  /** Registers the commands in this server only. */
  guildId?: string;
  shards?: Shards;
  chat: Chat;
  log: Log;
  bounds?: Partial<Bounds>;
  /** Gives up a start that is still under way. */
  signal?: AbortSignal;
}

export interface Bot {
  inviteUrl: string;
  /** Resolves, with one line that says why, if Discord closes the connection for good. */
  lost: Promise<string>;
  connected(): boolean;
  /** Takes no more requests, finishes those in flight, and disconnects. */
  stop(): Promise<void>;
}

/** Rejects with an error whose message is fit to show to the host. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { chat, log, signal } = options;
  signal?.throwIfAborted();
  const client = createClient(options.apiUrl, options.shards);
  const dispatcher = new Dispatcher(client.rest, chat, log, { ...DEFAULT_BOUNDS, ...options.bounds });
  let stopping = false;
  const stop = async (): Promise<void> => {
    stopping = true;
    await dispatcher.close();
    // discord.js never finishes closing a shard that is in mid-handshake, and waits long on a dead network.
    await within(CLOSING_MS, client.destroy(), "the gateway did not close").catch((err) => {
      log.debug({ err }, "Left without closing the connection");
    });
  };

  // Raw events flow as soon as their shard is up; discord.js holds its own back until every shard has every server.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction) => {
    dispatcher.take(interaction);
    // discord.js would go on to build objects that nothing reads. For a ping, it builds none.
    interaction.type = InteractionType.Ping;
  });
  client.on(Events.Error, (err) => log.error({ err }, "The Discord client failed"));
  client.on(Events.ShardError, (error, shard) => log.debug({ shard, reason: error.message }, "Gateway error"));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, "Reconnected to Discord"));
  client.on(Events.ShardReconnecting, (shard) => {
    if (!stopping && client.isReady()) log.warn({ shard }, "Lost the connection to Discord; reconnecting");
  });
  const lost = new Promise<string>((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => resolve(describeClose(code)));
  });

  const interrupted = new Promise<never>((_, reject) => {
    void lost.then((reason) => reject(new Error(reason)));
    signal?.addEventListener("abort", () => reject(signal.reason));
  });

  try {
    const inviteUrl = await Promise.race([interrupted, goOnline(client, options)]);
    return { inviteUrl, lost, connected: () => !stopping && client.ws.shards.every(isListening), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Gives the invite link. */
async function goOnline(client: Client, { token, guildId, chat, log }: BotOptions): Promise<string> {
  const applicationId = await logIn(client, token).catch((error) => {
    throw new Error(describeLoginFailure(error));
  });
  const inviteUrl = inviteUrlOf(applicationId);
  const changed = await registerCommands(client.rest, chat.commands, applicationId, guildId).catch((error) => {
    throw new Error(describeRegistrationFailure(error, guildId, inviteUrl));
  });
  if (changed) log.info({ commands: chat.commands.length, guildId }, "Registered the slash commands");
  return inviteUrl;
}

/** Gives the application's id. */
async function logIn(client: Client, token: string): Promise<string> {
  const greeting = once(client.ws, GatewayDispatchEvents.Ready);
  const login = client.login(token);
  // Only the first shard is timed: Discord lets the others in one every five seconds.
  await within(GATEWAY_SILENCE_MS, Promise.race([greeting, login]), "no answer");
  await login;
  const [ready] = (await greeting) as [GatewayReadyDispatchData];
  return ready.application.id;
}

function isListening({ status }: { status: Status }): boolean {
  return status === Status.Ready || status === Status.WaitingForGuilds;
}

/** Answers to interactions need no permissions, so the link asks for none. */
function inviteUrlOf(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=0`;
}
