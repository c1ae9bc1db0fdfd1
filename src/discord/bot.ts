import pRetry from "p-retry";
import type { Chat, Log } from "../chat/protocol.js";
import type { Draw } from "../screens/pictures/picture.js";
import { type Bounds, DEFAULT_BOUNDS } from "./bounds.js";
import { Courier } from "./courier.js";
import { Dispatcher } from "./dispatcher.js";
import { describeLoginFailure, describeRegistrationFailure, isTransient, reasonOf } from "./failures.js";
import { Gateway, type Shards } from "./gateway.js";
import { DiscordHerald } from "./herald.js";
import { inviteUrlOf, userInstallUrlOf } from "./links.js";
import { type Meter, NO_METER } from "./meter.js";
import { Reach } from "./reach.js";
import { registerCommands } from "./registration.js";

const START_RETRIES = 4;

export interface BotOptions {
  token: string;
  apiUrl?: string;
  /** Registers the commands in this server only. */
  guildId?: string;
  shards?: Shards;
  chat: Chat;
  draw: Draw;
  log: Log;
  meter?: Meter;
  bounds?: Partial<Bounds>;
}

/** The Discord adapter. Requests come in by the gateway, and answers leave by the courier. */
export class Bot {
  /** Resolves, with one line that says why, if Discord closes the connection for good. */
  readonly lost: Promise<string>;
  /** Known once started, if the application allows user installs. */
  userInstallUrl: string | undefined;
  readonly #bounds: Bounds;
  readonly #reach: Reach;
  readonly #courier: Courier;
  readonly #dispatcher: Dispatcher;
  readonly #stopping = new AbortController();
  #onLost: (reason: string) => void = () => {};
  #gateway: Gateway | undefined;

  constructor(private readonly options: BotOptions) {
    const { apiUrl, chat, draw, log, meter = NO_METER } = options;
    const bounds = { ...DEFAULT_BOUNDS, ...options.bounds };
    const reach = new Reach(log);
    const courier = new Courier(apiUrl, bounds.stallMs, reach, meter);
    this.#bounds = bounds;
    this.#reach = reach;
    this.#courier = courier;
    this.#dispatcher = new Dispatcher({ chat, draw, courier, reach, bounds, log, meter });
    this.lost = new Promise((resolve) => {
      this.#onLost = resolve;
    });
  }

  /** Whether every shard is hearing from Discord. */
  get connected(): boolean {
    return !this.#stopping.signal.aborted && (this.#gateway?.connected ?? false);
  }

  /** False during a ban, or while answers keep failing. */
  get answering(): boolean {
    return this.#reach.healthy;
  }

  get queues(): { requests: number; game: number; answers: number } {
    return { ...this.#dispatcher.queues, answers: this.#courier.waiting };
  }

  /** Gives the invite link, or rejects with an error whose message is fit to show to the host. */
  start(): Promise<string> {
    const refused = this.lost.then((reason) => Promise.reject(new Error(reason)));
    return Promise.race([refused, this.#goOnline()]);
  }

  /** Takes no more requests, finishes those in flight, and disconnects. It also ends a start that is under way. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#dispatcher.close();
    await Promise.all([this.#gateway?.close(), this.#courier.close()]);
  }

  async #goOnline(): Promise<string> {
    const { guildId, chat, log } = this.options;
    const { gateway, applicationId } = await this.#connect().catch((error) => {
      throw new Error(describeLoginFailure(error));
    });
    const inviteUrl = inviteUrlOf(applicationId);
    const register = () => registerCommands(gateway.client.rest, chat.commands, applicationId, guildId);
    const { scope, changed } = await this.#persist(register).catch((error) => {
      throw new Error(describeRegistrationFailure(error, guildId, inviteUrl));
    });
    if (changed) log.info({ commands: chat.commands.length, guildId }, "Registered the slash commands");
    if (scope === "anywhere") this.userInstallUrl = userInstallUrlOf(applicationId);
    return inviteUrl;
  }

  async #connect(): Promise<{ gateway: Gateway; applicationId: string }> {
    const { token, apiUrl, shards, log } = this.options;
    const gateway = await this.#persist(async () => {
      const fresh: Gateway = new Gateway({
        token,
        apiUrl,
        shards,
        log,
        identifyMs: this.#bounds.identifyMs,
        onInteraction: (interaction, replayed) => {
          const herald = new DiscordHerald(fresh.client.rest, interaction.application_id, log);
          this.#dispatcher.take(interaction, replayed, herald);
        },
        onLost: this.#onLost,
      });
      this.#gateway = fresh;
      await fresh.logIn();
      return fresh;
    });
    return { gateway, applicationId: await gateway.ready() };
  }

  /** Repeats a step of starting for as long as a hiccup lasts. */
  #persist<T>(step: () => Promise<T>): Promise<T> {
    return pRetry(step, {
      retries: START_RETRIES,
      minTimeout: this.#bounds.startRetryMs,
      signal: this.#stopping.signal,
      shouldRetry: ({ error, attemptNumber }) => {
        if (!isTransient(error)) return false;
        if (attemptNumber === 1) this.options.log.warn({ reason: reasonOf(error) }, "Discord failed; trying again");
        return true;
      },
    });
  }
}
