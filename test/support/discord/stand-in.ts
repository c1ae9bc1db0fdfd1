import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { Cdn } from "./cdn.js";
import { Exchange } from "./exchange.js";
import { Gateway } from "./gateway.js";
import { BOT_ID, BOT_TOKEN } from "./ids.js";
import { EPHEMERAL } from "./limits.js";
import { inflict, type Mishap } from "./mishap.js";
import { Person, type PersonOptions } from "./person.js";
import type { Posted, Upload } from "./posted.js";
import { ALREADY_ANSWERED, INVALID_BODY, Refusal } from "./refusal.js";
import { Registry } from "./registry.js";
import { type Channel, Servers } from "./servers.js";

/** View Channel, Send Messages and Manage Roles. */
const POSTING_AND_ROLES = String((1n << 10n) | (1n << 11n) | (1n << 28n));
const COMMANDS_ROUTE = /^(GET|PUT) \/applications\/\d+(?:\/guilds\/(\d+))?\/commands$/;
const ANSWER_ROUTE = /^(?:POST \/interactions|POST \/webhooks|PATCH \/webhooks)\/\d+\/([^/]+)(\/.*)?$/;

async function readUpload(request: IncomingMessage): Promise<Upload> {
  const bytes = await buffer(request);
  const type = request.headers["content-type"] ?? "";
  const files = new Map<string, Buffer>();
  if (!type.startsWith("multipart/")) return { json: bytes.length > 0 ? JSON.parse(String(bytes)) : undefined, files };
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
  for (const part of form.values()) {
    if (typeof part !== "string") files.set(part.name, Buffer.from(await part.arrayBuffer()));
  }
  return { json: JSON.parse(String(form.get("payload_json"))), files };
}

/** Discord on loopback, for a real discord.js client. It refuses, and records, what Discord would refuse. */
export class StandIn {
  readonly token = BOT_TOKEN;
  /** A sound bot leaves this empty. Mishaps and a wrong token don't count. */
  readonly faults: string[] = [];
  /** The bot's requests on interaction routes, so far. */
  requests = 0;
  /** Discord's is 3000. It is off unless a test sets it, because a busy machine proves nothing about the bot. */
  deadlineMs = Number.POSITIVE_INFINITY;
  /** How old an interaction already is when it is delivered. */
  deliveryDelayMs = 0;
  /** Befalls every request on an interaction route, while it is set. */
  outage: Mishap | undefined;
  /** A request with files arrives only once this resolves. */
  uploadsWaitFor: Promise<unknown> | undefined;
  /** Connections that the bot has opened, so far. */
  connections = 0;
  readonly registry = new Registry();
  readonly servers = new Servers();
  /** Servers without the bot deny Use External Apps, and so make its answers private. */
  forcesPrivate = false;
  /** Of every server. */
  serverLocale = "en-US";
  readonly cdn = new Cdn();
  readonly #server = createServer((request, response) => void this.#serve(request, response));
  readonly gateway = new Gateway(this.#server);
  readonly #exchanges = new Map<string, Exchange>();
  readonly #mishaps: Mishap[] = [];
  readonly #startMishaps = new Map<string, Mishap[]>();
  #origin = "";

  static async start(): Promise<StandIn> {
    const standIn = new StandIn();
    const server = standIn.#server;
    // An idle connection closed just as the bot reuses it would fail a test by chance.
    server.keepAliveTimeout = 0;
    server.on("connection", () => standIn.connections++);
    await once(server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }), "listening");
    standIn.#origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return standIn;
  }

  get origin(): string {
    return this.#origin;
  }

  get apiUrl(): string {
    return `${this.#origin}/api`;
  }

  /** The latest interaction, to see what has become of it before it is answered. */
  get latest(): Exchange | undefined {
    return [...this.#exchanges.values()].at(-1);
  }

  person(name: string, options: PersonOptions = {}): Person {
    return new Person(this, name, options);
  }

  /** Each befalls one request, in order. */
  inject(...mishaps: Mishap[]): void {
    this.#mishaps.push(...mishaps);
  }

  /** The same, for a route that takes the bot's token, such as `GET /gateway/bot`. */
  injectAt(route: string, ...mishaps: Mishap[]): void {
    this.#startMishaps.set(route, mishaps);
  }

  /** `fields` are the interaction's `data`, and who sent it. */
  deliver(
    type: number,
    guildId: string | null,
    fields: object,
    source?: Posted,
    where: { channel?: Channel; group?: string } = {},
  ): Exchange {
    const exchange = new Exchange(type, source, Date.now() - this.deliveryDelayMs, this.deadlineMs);
    const { id, token } = exchange;
    const parent = where.channel?.parent;
    const channel = guildId
      ? { id: where.channel?.id ?? guildId, type: parent ? 11 : 0, parent_id: parent?.id }
      : { id: where.group ?? BOT_ID, type: where.group ? 3 : 1 };
    const visiting = guildId !== null && this.registry.strangers.has(guildId);
    exchange.forcesPrivate = visiting && this.forcesPrivate;
    const interaction = {
      locale: "en-US",
      ...fields,
      id,
      token,
      type,
      version: 1,
      application_id: BOT_ID,
      guild_id: guildId ?? undefined,
      channel,
      channel_id: channel.id,
      message: source && this.#describe(source, channel.id),
      context: guildId ? 0 : where.group ? 2 : 1,
      guild_locale: guildId ? this.serverLocale : undefined,
      app_permissions: guildId && !visiting && this.servers.permitted ? POSTING_AND_ROLES : "0",
      entitlements: [],
      authorizing_integration_owners: visiting || where.group ? { 1: BOT_ID } : { 0: guildId ?? "0" },
    };
    this.#exchanges.set(token, exchange);
    const deliveries = this.gateway.deliver(interaction, guildId);
    if (deliveries === 0) throw new Error("No bot runs the shard for this interaction");
    exchange.mayRepeat = deliveries > 1;
    return exchange;
  }

  async stop(): Promise<void> {
    this.gateway.close();
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  #describe({ id, isPrivate, body }: Posted, channelId?: string): object {
    return {
      id,
      channel_id: channelId,
      type: 20,
      author: { id: BOT_ID, username: "Mirekeep", discriminator: "0", bot: true },
      content: "",
      flags: (body?.flags ?? 0) | (isPrivate ? EPHEMERAL : 0),
      components: body?.components ?? [],
    };
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "", this.#origin);
    const path = decodeURIComponent(url.pathname);
    if (path.startsWith("/attachments/")) return this.cdn.serve(path, response);
    const send = (status: number, body?: object): void => {
      response.writeHead(status, body && { "content-type": "application/json" }).end(JSON.stringify(body));
    };
    const route = `${request.method} ${path.replace("/api/v10", "")}`;
    try {
      const upload = await readUpload(request);
      const isAnswer = ANSWER_ROUTE.test(route);
      if (isAnswer) this.requests++;
      const mishap = (isAnswer ? (this.#mishaps.shift() ?? this.outage) : this.#startMishaps.get(route)?.shift()) ?? {};
      await mishap.holdUntil;
      if (upload.files.size > 0) await this.uploadsWaitFor;
      const apply = () =>
        isAnswer ? this.#answer(route, upload, mishap, url.searchParams) : this.#manage(route, request, upload);
      if (mishap.status || mishap.socket) {
        if (mishap.applied) apply();
        return inflict(mishap, response);
      }
      const body = apply();
      send(body ? 200 : 204, body);
    } catch (error) {
      if (error instanceof Refusal) return send(error.status, { code: error.code, message: error.message });
      if (request.complete) this.faults.push(`${route}: ${error}`);
      send(400, { code: 50_109, message: "The request body contains invalid JSON." });
    }
  }

  #manage(route: string, request: IncomingMessage, upload: Upload): object | undefined {
    if (request.headers.authorization !== `Bot ${BOT_TOKEN}`) throw new Refusal(401, 0, "401: Unauthorized");
    if (route === "GET /gateway/bot") {
      const limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: this.gateway.maxConcurrency };
      return { url: this.#origin.replace("http", "ws"), shards: 1, session_start_limit: limit };
    }
    if (route === "GET /applications/@me")
      return { id: BOT_ID, integration_types_config: { 0: {}, ...(this.registry.userInstalls && { 1: {} }) } };
    if (this.servers.serves(route)) return this.#errand(route, upload);
    const [, method, guildId] = COMMANDS_ROUTE.exec(route) ?? [];
    if (method === "GET") return this.registry.list(guildId);
    return this.#recording(route, undefined, () => {
      if (method === "PUT") return this.registry.overwrite(guildId, upload.json);
      throw new Refusal(404, 0, "404: Not Found");
    });
  }

  /** What a server's own settings refuse is no fault of the bot's. */
  #errand(route: string, upload: Upload): object | undefined {
    try {
      return this.servers.serve(route, upload);
    } catch (error) {
      if (error instanceof Refusal && error.code === INVALID_BODY) this.faults.push(`${route}: ${error.message}`);
      throw error;
    }
  }

  #answer(route: string, upload: Upload, { applied }: Mishap, query: URLSearchParams): object | undefined {
    const [, token = "", rest] = ANSWER_ROUTE.exec(route) ?? [];
    const exchange = this.#exchanges.get(token);
    if (applied && exchange) exchange.mayRepeat = true;
    return this.#recording(route, exchange, () => {
      if (!exchange) throw new Refusal(404, 10_015, "Unknown Webhook");
      if (rest === "/callback") {
        exchange.respond(upload);
        return query.get("with_response") === "true" ? exchange.receipt : undefined;
      }
      if (rest === "/messages/@original") return this.#describe(exchange.editOriginal(upload));
      if (rest === undefined) return this.#describe(exchange.followUp(upload));
      throw new Refusal(404, 10_008, "Unknown Message");
    });
  }

  #recording<T>(route: string, exchange: Exchange | undefined, work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof Refusal && !(error.code === ALREADY_ANSWERED && exchange?.mayRepeat)) {
        this.faults.push(`${route}: ${error.message}`);
        exchange?.fail(error);
      }
      throw error;
    }
  }
}
