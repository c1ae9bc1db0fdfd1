import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { BOT_ID, BOT_TOKEN, GUILDS, snowflake } from "./ids.js";

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };
const AUTHENTICATION_FAILED = 4004;
const GUILDS_INTENT = 1;
const GOING_AWAY = [1000, 1001];

export interface Identify {
  token: string;
  intents: number;
  shard: [id: number, count: number];
}

interface Session {
  id: string;
  shard: Identify["shard"];
  socket: WebSocket | null;
  sequence: number;
  /** Events that came while it was cut off, for a resume. */
  missed: string[];
}

function covers([id, count]: Identify["shard"], guildId: string | null): boolean {
  return id === (guildId ? Number((BigInt(guildId) >> 22n) % BigInt(count)) : 0);
}

export class Gateway {
  readonly identifies: Identify[] = [];
  /** While set, an identify or a resume is answered with this close code. */
  closeWith: number | undefined;
  /** How many shards may identify in each `identifyIntervalMs`. One more is told that its session is invalid. */
  maxConcurrency = 16;
  /** Discord's is 5000. It is off unless a test sets it, as most start several bots at once. */
  identifyIntervalMs = 0;
  /** While set, every identify is told that its session is invalid. */
  invalidating = false;
  /** The times of the identifies that were told so. */
  readonly invalidated: number[] = [];
  /** Each is the HTTP status with which one connection is refused. */
  readonly refusals: number[] = [];
  /** Connections that were greeted, so far. */
  greetings = 0;
  /** The servers that the bot is in. */
  guilds = GUILDS;
  readonly #identifiedAt = new Map<number, number>();
  readonly #server: WebSocketServer;
  readonly #sessions = new Set<Session>();

  constructor(server: Server) {
    this.#server = new WebSocketServer({
      server,
      verifyClient: (_, verdict) => {
        const status = this.refusals.shift();
        verdict(!status, status, "Refused");
      },
    });
    this.#server.on("connection", (socket, request) => this.#greet(socket, `ws://${request.headers.host}`));
  }

  /** How many shards, over all bots, are connected now. */
  get connections(): number {
    return [...this.#sessions].filter(({ socket }) => socket).length;
  }

  /** Goes to every bot that runs the server's shard, so two bots get one interaction twice. Says how many. */
  deliver(interaction: object, guildId: string | null): number {
    const covering = [...this.#sessions].filter(({ shard }) => covers(shard, guildId));
    const connected = covering.filter(({ socket }) => socket);
    const sessions = connected.length > 0 ? connected : covering;
    for (const session of sessions) this.#dispatch(session, "INTERACTION_CREATE", interaction);
    return sessions.length;
  }

  /** Without a code it is like a broken network. */
  drop(code?: number): void {
    for (const session of this.#sessions) session.socket = null;
    for (const socket of this.#server.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  /** Ends every session, so that each shard has to identify afresh. */
  invalidate(): void {
    this.#sessions.clear();
    for (const socket of this.#server.clients) socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
  }

  close(): void {
    this.drop();
    this.#server.close();
  }

  #greet(socket: WebSocket, url: string): void {
    const send = (op: number, d?: unknown): void => socket.send(JSON.stringify({ op, d }));
    socket.on("error", () => socket.terminate());
    socket.on("close", (code) => {
      for (const session of this.#sessions) {
        if (session.socket !== socket) continue;
        session.socket = null;
        if (GOING_AWAY.includes(code)) this.#sessions.delete(session);
      }
    });
    socket.on("message", (data) => {
      const { op, d } = JSON.parse(String(data)) as { op: number; d: Identify & { session_id: string } };
      if (op === OP.heartbeat) return send(OP.heartbeatAck);
      if (op !== OP.identify && op !== OP.resume) return;
      const refusal = d.token === BOT_TOKEN ? this.closeWith : AUTHENTICATION_FAILED;
      if (refusal) socket.close(refusal);
      else if (op === OP.identify && this.#admits(d)) this.#identify(socket, d, url);
      else if (op === OP.identify || !this.#resume(socket, d.session_id)) send(OP.invalidSession, false);
    });
    this.greetings++;
    send(OP.hello, { heartbeat_interval: 41_250 });
  }

  #admits({ shard: [id] }: Identify): boolean {
    const [bucket, now] = [id % this.maxConcurrency, performance.now()];
    const tooSoon = now - (this.#identifiedAt.get(bucket) ?? Number.NEGATIVE_INFINITY) < this.identifyIntervalMs;
    if (tooSoon || this.invalidating) this.invalidated.push(now);
    else this.#identifiedAt.set(bucket, now);
    return !tooSoon && !this.invalidating;
  }

  #identify(socket: WebSocket, identify: Identify, url: string): void {
    const session: Session = { id: snowflake(), shard: identify.shard, socket, sequence: 0, missed: [] };
    const guilds = this.guilds.filter((id) => covers(session.shard, id));
    this.identifies.push(identify);
    this.#sessions.add(session);
    this.#dispatch(session, "READY", {
      v: 10,
      user: { id: BOT_ID, username: "Mirekeep", discriminator: "0", bot: true },
      application: { id: BOT_ID, flags: 0 },
      guilds: guilds.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: url,
      shard: session.shard,
    });
    if (!(identify.intents & GUILDS_INTENT)) return;
    for (const id of guilds) this.#dispatch(session, "GUILD_CREATE", { id, name: "A server", channels: [], roles: [] });
  }

  #resume(socket: WebSocket, sessionId: string): boolean {
    const session = [...this.#sessions].find(({ id }) => id === sessionId);
    if (!session) return false;
    session.socket = socket;
    for (const event of session.missed.splice(0)) socket.send(event);
    this.#dispatch(session, "RESUMED", {});
    return true;
  }

  #dispatch(session: Session, t: string, d: object): void {
    const event = JSON.stringify({ op: OP.dispatch, t, s: ++session.sequence, d });
    if (session.socket) session.socket.send(event);
    else session.missed.push(event);
  }
}
