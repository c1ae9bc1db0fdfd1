import type { APIInteraction, REST } from "discord.js";
import type { Chat, Log, Reply, Request } from "../chat/protocol.js";
import { type DiscordNote, discordNote } from "../screens/platform.js";
import type { Screen } from "../screens/screen.js";
import { DeliveryClock } from "./delivery-clock.js";
import { isContentRefused, logUndelivered } from "./failures.js";
import { type Message, toMessage } from "./message.js";
import { KeyedQueues } from "./queues.js";
import { toRequest } from "./request.js";
import { Responder } from "./responder.js";
import { within } from "./timeout.js";
import { Turnstile } from "./turnstile.js";

export interface Bounds {
  /** Requests taken and not yet answered. */
  inFlight: number;
  /** The same, on one message. */
  perMessage: number;
  /** When to defer. The rest of Discord's 3 seconds is kept for the deferral's own trip. */
  answerMs: number;
  drawingMs: number;
}

export const DEFAULT_BOUNDS: Readonly<Bounds> = { inFlight: 5000, perMessage: 32, answerMs: 2000, drawingMs: 5000 };

const BEGUN_TOGETHER = 16;

/** The adapter's own answer to a request. Autocomplete has no way to show a note. */
async function noteReply({ caller, input }: Request, note: DiscordNote): Promise<Reply> {
  if (input.kind === "suggest") return { kind: "suggestions", suggestions: [] };
  return { kind: "screen", place: "private", screen: await discordNote(note, caller.locale) };
}

/** Takes each interaction to the chat and its reply back, in order on each message and within the bounds. */
export class Dispatcher {
  readonly #rest: REST;
  readonly #chat: Chat;
  readonly #log: Log;
  readonly #bounds: Bounds;
  readonly #clock = new DeliveryClock();
  readonly #queues = new KeyedQueues();
  readonly #turnstile = new Turnstile(BEGUN_TOGETHER);
  readonly #inFlight = new Set<Promise<void>>();
  #closed = false;

  constructor(rest: REST, chat: Chat, log: Log, bounds: Bounds) {
    this.#rest = rest;
    this.#chat = chat;
    this.#log = log;
    this.#bounds = bounds;
  }

  take(interaction: APIInteraction): void {
    const request = this.#closed ? null : toRequest(interaction);
    if (!request) return;
    const timeLeft = Math.max(0, this.#bounds.answerMs - this.#clock.ageOf(interaction.id, Date.now()));
    const responder = new Responder(this.#rest, this.#log, interaction, timeLeft);
    const queue = interaction.message?.id ?? interaction.id;
    if (this.#inFlight.size >= this.#bounds.inFlight || this.#queues.lengthOf(queue) >= this.#bounds.perMessage) {
      this.#log.warn({ interaction: request.id, inFlight: this.#inFlight.size }, "Turned a request away as busy");
      void noteReply(request, "busy").then((reply) => this.#deliver(request, responder, reply));
      return;
    }
    const work = this.#queues.run(queue, () => this.#turnstile.pass().then(() => this.#answer(request, responder)));
    this.#inFlight.add(work);
    void work.then(() => this.#inFlight.delete(work));
  }

  /** Takes nothing more, and resolves when all that was taken is answered. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#inFlight);
  }

  async #answer(request: Request, responder: Responder): Promise<void> {
    // Someone who was told that their press failed must not find that it took a turn.
    if (!responder.expired) return this.#deliver(request, responder, await this.#ask(request));
  }

  /** The chat promises not to reject, but one broken promise must not end everybody's game. */
  async #ask(request: Request): Promise<Reply> {
    try {
      return await this.#chat.handle(request);
    } catch (err) {
      this.#log.error({ err, interaction: request.id }, "The game failed to answer");
      return noteReply(request, "not-shown");
    }
  }

  /** Nothing that waits for Discord holds the reply: a crowd's screens would keep the garbage collector busy. */
  #deliver(request: Request, responder: Responder, reply: Reply): Promise<void> {
    const followUp = reply.kind === "screen" ? reply.followUp : undefined;
    return this.#seeThrough(request, responder, this.#send(responder, reply), followUp);
  }

  async #seeThrough(
    request: Request,
    responder: Responder,
    sent: Promise<void>,
    followUp?: Screen<string>,
  ): Promise<void> {
    const report = (error: unknown): void => logUndelivered(this.#log, request.id, error);
    try {
      await sent;
    } catch (error) {
      report(error);
      if (!isContentRefused(error)) return;
      await this.#send(responder, await noteReply(request, "not-shown")).catch(report);
      return;
    }
    if (followUp) await responder.followUp("public", await this.#render(followUp)).catch(report);
  }

  async #send(responder: Responder, reply: Reply): Promise<void> {
    if (reply.kind === "screen") return responder.show(reply.place, await this.#render(reply.screen));
    return reply.kind === "form" ? responder.openForm(reply.form) : responder.suggest(reply.suggestions);
  }

  async #render(screen: Screen<string>): Promise<Message> {
    const { picture } = screen;
    if (!picture) return toMessage(screen);
    try {
      return toMessage(screen, await within(this.#bounds.drawingMs, picture.draw(), "drawing took too long"));
    } catch (err) {
      this.#log.warn({ err, picture: picture.fileName }, "Sent a screen without its picture");
      return toMessage(screen);
    }
  }
}
