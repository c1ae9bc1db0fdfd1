import { EventEmitter, once } from "node:events";
import {
  type APIInteraction,
  Client,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  InteractionType,
  SimpleShardingStrategy,
} from "discord.js";
import pTimeout from "p-timeout";
import type { Log } from "../chat/protocol.js";
import { describeClose } from "./failures.js";
import { IdentifyPacer } from "./identify-pacer.js";

/** discord.js would otherwise knock at a dead gateway for ever. */
const SILENCE_MS = 60_000;
const CLOSING_MS = 2000;
const LONGEST_RATE_LIMIT_MS = 60_000;
/** Discord allows a bot 50 a second, over all of its processes. Answers don't count, and don't pass this client. */
const REQUESTS_PER_SECOND = 45;

export interface Shards {
  count: number;
  /** Those that this process runs. */
  ids: number[];
}

export interface GatewayOptions {
  token: string;
  apiUrl?: string;
  /** Without it, one process runs as many as Discord recommends. */
  shards?: Shards;
  identifyMs: number;
  log: Log;
  onInteraction(interaction: APIInteraction, replayed: boolean): void;
  /** Discord has closed the connection for good. */
  onLost(reason: string): void;
}

type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

/** discord.js has no name for this event of its sockets. */
const HELLO = "hello" as Parameters<Manager["on"]>[0];

class PacedSharding extends SimpleShardingStrategy {
  /** Set before any shard connects. */
  pacer!: IdentifyPacer;

  constructor(
    private readonly sockets: Manager,
    private readonly intervalMs: number,
  ) {
    super(sockets);
  }

  override async connect(): Promise<void> {
    const { sockets, intervalMs } = this;
    const concurrency = (await sockets.fetchGatewayInformation()).session_start_limit.max_concurrency;
    const shardCount = await sockets.getShardCount();
    const shared = (await sockets.getShardIds()).length < shardCount;
    this.pacer = new IdentifyPacer({ shardCount, shared, concurrency, intervalMs });
    // This rejects at a shard's first error, which would fail the login, though the shard reconnects by itself.
    super.connect().catch(() => {});
  }
}

/** One login's connection to Discord's gateway, over all of this process's shards. */
export class Gateway {
  readonly client: Client;
  readonly #up = new Set<number>();
  readonly #down = new Set<number>();
  readonly #events = new EventEmitter();
  #applicationId = "";
  #closed = false;

  constructor(private readonly options: GatewayOptions) {
    const { log, onInteraction, onLost } = options;
    this.client = this.#createClient();
    const { ws } = this.client;
    // Raw events flow as soon as their shard is up; discord.js holds its own back until every shard is.
    ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction, shard) => {
      onInteraction(interaction, this.#down.has(shard));
      // discord.js would go on to build and cache objects that nothing reads. For a ping, it builds none.
      interaction.type = InteractionType.Ping;
    });
    ws.on(GatewayDispatchEvents.Ready, (ready: GatewayReadyDispatchData, shard) => {
      this.#applicationId = ready.application.id;
      // Likewise, it would keep an object for each server.
      ready.guilds = [];
      this.#cameUp(shard);
    });
    ws.on(GatewayDispatchEvents.Resumed, (_, shard) => this.#cameUp(shard));
    this.client
      .on(Events.Error, (err) => log.error({ err }, "The Discord client failed"))
      .on(Events.ShardError, (error, shard) => log.debug({ shard, reason: error.message }, "Gateway error"))
      .on(Events.ShardReconnecting, (shard) => this.#wentDown(shard))
      .on(Events.ShardDisconnect, ({ code }, shard) => {
        this.#up.delete(shard);
        onLost(describeClose(code));
      });
  }

  get connected(): boolean {
    return !this.#closed && this.#up.size > 0 && this.#up.size === this.client.ws.shards.size;
  }

  /** Resolves once the shards are on their way. After a failure, this gateway can't be used again. */
  async logIn(): Promise<void> {
    await this.client.login(this.options.token);
  }

  /** Gives the application's id, once every shard is up. Only the greeting is timed, as shards wait their turn. */
  async ready(): Promise<string> {
    const connected = once(this.#events, "connected");
    await pTimeout(once(this.#events, "greeted"), { milliseconds: SILENCE_MS, message: "no answer" });
    await connected;
    return this.#applicationId;
  }

  async close(): Promise<void> {
    this.#closed = true;
    // discord.js never finishes closing a shard that is in mid-handshake, and waits long on a dead network.
    await pTimeout(this.client.destroy(), { milliseconds: CLOSING_MS, message: false });
  }

  #createClient(): Client {
    const { apiUrl, shards, identifyMs } = this.options;
    const share = shards ? shards.ids.length / shards.count : 1;
    let sharding: PacedSharding;
    return new Client({
      // Interactions come whatever the intents, and the game reads nothing else.
      intents: [],
      ...(shards ? { shardCount: shards.count, shards: shards.ids } : { shards: "auto" }),
      rest: {
        ...(apiUrl && { api: apiUrl }),
        globalRequestsPerSecond: Math.max(1, Math.floor(REQUESTS_PER_SECOND * share)),
        // discord.js would repeat a 429 that names no time without a pause, and sit out a ban in silence.
        rejectOnRateLimit: ({ retryAfter }) => retryAfter <= 0 || retryAfter > LONGEST_RATE_LIMIT_MS,
      },
      ws: {
        buildStrategy: (manager) => {
          manager.on(HELLO, () => this.#events.emit("greeted"));
          sharding = new PacedSharding(manager, identifyMs);
          return sharding;
        },
        buildIdentifyThrottler: () => sharding.pacer,
      },
    });
  }

  #wentDown(shard: number): void {
    this.#up.delete(shard);
    if (this.#closed || this.#down.has(shard)) return;
    this.#down.add(shard);
    this.options.log.warn({ shard }, "No connection to Discord; reconnecting");
  }

  #cameUp(shard: number): void {
    this.#up.add(shard);
    if (this.#down.delete(shard)) this.options.log.info({ shard }, "Reconnected to Discord");
    if (this.connected) this.#events.emit("connected");
  }
}
