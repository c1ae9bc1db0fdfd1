import AsyncLock from "async-lock";
import type { APIInteraction } from "discord.js";
import pLimit from "p-limit";
import type { Chat, Herald, Log, Reply, Request } from "../chat/protocol.js";
import type { Draw } from "../screens/pictures/picture.js";
import type { Bounds } from "./bounds.js";
import { CONNECTIONS, type Courier } from "./courier.js";
import { Delivery, noteReply } from "./delivery.js";
import { DeliveryClock } from "./delivery-clock.js";
import type { Fate, Meter } from "./meter.js";
import type { Reach } from "./reach.js";
import { toRequest } from "./request.js";
import { Responder } from "./responder.js";
import { Turnstile } from "./turnstile.js";

const BEGUN_TOGETHER = 16;

export interface DispatcherParts {
  chat: Chat;
  draw: Draw;
  courier: Courier;
  reach: Reach;
  bounds: Bounds;
  log: Log;
  meter: Meter;
}

/** One request, from its arrival to its answer. */
interface Job {
  request: Request;
  responder: Responder;
  /** By `performance.now()`. */
  createdAt: number;
  /** A deferral asked for on arrival. */
  early?: Promise<unknown>;
}

/**
 * Takes each interaction to the chat and its reply back, in order on each message and within the bounds.
 *
 * Someone who is told that their press failed must not find that it took a turn. So wherever an answer might miss
 * Discord's deadline, the request is deferred first, and reaches the game only if Discord takes the deferral.
 */
export class Dispatcher {
  readonly #delivery: Delivery;
  readonly #clock = new DeliveryClock();
  readonly #messages: AsyncLock;
  readonly #turnstile = new Turnstile(BEGUN_TOGETHER);
  /** A crowd's deferrals leave half the connections to the answers that are racing the deadline. */
  readonly #earlyDeferrals = pLimit(CONNECTIONS / 2);
  readonly #inFlight = new Set<Promise<void>>();
  /** Work that follows an answer. It takes no place among the requests in flight. */
  readonly #chores = new Set<Promise<void>>();
  #asked = 0;
  #closed = false;

  constructor(private readonly parts: DispatcherParts) {
    this.#delivery = new Delivery(parts.draw, parts.reach, parts.log, parts.meter);
    this.#messages = new AsyncLock({ maxPending: parts.bounds.perMessage - 1 });
  }

  /** The requests not yet answered, and those of them that the game is working on. */
  get queues(): { requests: number; game: number } {
    return { requests: this.#inFlight.size, game: this.#asked };
  }

  /** `replayed`: it was held back while the gateway was down, for nobody knows how long. */
  take(interaction: APIInteraction, replayed: boolean, herald: Herald): void {
    const request = this.#closed ? null : toRequest(interaction, herald);
    if (!request) return;
    const { chat, courier, bounds, meter } = this.parts;
    const now = performance.now();
    // Suggestions change nothing and can't be deferred, so an old request for them may as well be tried.
    const age = request.input.kind === "suggest" ? 0 : this.#clock.ageOf(interaction.id, now);
    // If it seems dead already, the clock may be wrong. Discord is the judge.
    const seemsDead = age >= bounds.deadlineMs;
    const latest = now + bounds.deadlineMs - (seemsDead ? 0 : age);
    const locale = chat.chosenLanguage?.(request.caller.id) ?? request.caller.locale;
    const responder = new Responder(interaction, locale, now - age, latest, courier, bounds, meter);
    const job: Job = { request, responder, createdAt: now - age };
    const full = this.#inFlight.size >= bounds.inFlight;
    if (!full && request.input.kind !== "suggest" && (seemsDead || replayed || this.#inFlight.size >= bounds.crowd)) {
      job.early = this.#earlyDeferrals(() => responder.defer());
      job.early.then(() => seemsDead && this.#clock.reset(), ignore);
    }
    const answering = full ? this.#turnAway(job) : this.#answerInOrder(job, interaction.message?.id ?? request.id);
    const work = answering.then((fate) => {
      this.#inFlight.delete(work);
      meter.request(request.input.kind, fate, (performance.now() - job.createdAt) / 1000);
    });
    if (!full) this.#inFlight.add(work);
  }

  /** Takes nothing more, and resolves when all that was taken is answered, and its chores are done. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#inFlight);
    await Promise.all(this.#chores);
  }

  /** The lock refuses only when the message's queue is full. */
  #answerInOrder(job: Job, messageId: string): Promise<Fate> {
    return this.#messages
      .acquire(messageId, () => this.#answer(job))
      .then(
        ({ fate }) => fate,
        () => this.#turnAway(job),
      );
  }

  /** Resolves when the next press on the message may begin: an upload to another message doesn't hold it up. */
  async #answer(job: Job): Promise<{ fate: Fate | Promise<Fate> }> {
    if (!(await this.#admit(job))) return { fate: "expired" };
    const reply = await this.#ask(job);
    const delivered = this.#delivery.deliver(job.request, job.responder, reply);
    if (reply.after) {
      const chore: Promise<void> = delivered.then(reply.after).finally(() => this.#chores.delete(chore));
      this.#chores.add(chore);
    }
    const fate = delivered.then((arrived) => (arrived ? "answered" : "lost"));
    const uploadsElsewhere =
      reply.kind === "screen" && reply.place !== "update" && (reply.screen.picture ?? reply.screen.file);
    return { fate: uploadsElsewhere ? fate : await fate };
  }

  /** Waits for the request's turn, and says whether its player can still be answered. */
  async #admit({ request, responder, createdAt, early }: Job): Promise<boolean> {
    const { reach, bounds } = this.parts;
    try {
      await early;
      await this.#turnstile.pass(request.caller.guildId ?? request.caller.id);
      const risky = reach.doubtful || performance.now() - createdAt > bounds.startMs;
      if (responder.deferred || (risky && request.input.kind !== "suggest")) await responder.defer();
      return true;
    } catch (error) {
      this.#delivery.report(request, error);
      return false;
    }
  }

  /** The chat promises not to reject, but one broken promise must not end everybody's game. */
  async #ask({ request, responder }: Job): Promise<Reply> {
    this.#asked++;
    try {
      return await this.parts.chat.handle(request);
    } catch (err) {
      this.parts.log.error({ err, interaction: request.id }, "The game failed to answer");
      return noteReply(request, "not-shown", responder.locale);
    } finally {
      this.#asked--;
    }
  }

  async #turnAway({ request, responder, early }: Job): Promise<Fate> {
    this.parts.log.warn({ interaction: request.id, inFlight: this.#inFlight.size }, "Turned a request away as busy");
    await early?.catch(ignore);
    await this.#delivery.deliver(request, responder, await noteReply(request, "busy", responder.locale));
    return "busy";
  }
}

/** For a failure that is reported where it is awaited. */
function ignore(): void {}
