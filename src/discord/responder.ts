import {
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type RawFile,
  type REST,
  type RequestData,
  Routes,
} from "discord.js";
import type { Log, Place, Suggestion } from "../chat/protocol.js";
import { discordNote } from "../screens/platform.js";
import type { Form } from "../screens/screen.js";
import { toChoices } from "./choices.js";
import { isAlreadyAnswered, logUndelivered } from "./failures.js";
import { type Message, type MessageBody, toMessage } from "./message.js";
import { toModal } from "./modal.js";

/** Whose first response Discord took. `unknown`: another process's, or a try of ours whose answer was lost. */
type Acknowledgement = "ours" | "unknown" | "none";

const JSON_HEADERS = { "Content-Type": "application/json" };

function bodyFor(place: Place, { body }: Message): MessageBody {
  return place === "private" ? { ...body, flags: body.flags | MessageFlags.Ephemeral } : body;
}

/** discord.js keeps a body until it is answered. As bytes, it waits outside the garbage collector's heap. */
function requestOf(body: object, files: RawFile[] = []): RequestData {
  if (files.length > 0) return { body, files, auth: false };
  return { body: Buffer.from(JSON.stringify(body)), passThroughBody: true, headers: JSON_HEADERS, auth: false };
}

/** Answers one interaction: in a single request if the answer is ready in time, and after a deferral if not. */
export class Responder {
  readonly #rest: REST;
  readonly #log: Log;
  readonly #id: string;
  readonly #locale: string | undefined;
  readonly #token: string;
  readonly #applicationId: string;
  readonly #onMessage: boolean;
  readonly #wantsSuggestions: boolean;
  readonly #timer: NodeJS.Timeout;
  #deferral: Promise<Acknowledgement> | undefined;
  #expired = false;

  constructor(rest: REST, log: Log, interaction: APIInteraction, deferAfterMs: number) {
    this.#rest = rest;
    this.#log = log;
    this.#id = interaction.id;
    this.#locale = "locale" in interaction ? interaction.locale : undefined;
    this.#token = interaction.token;
    this.#applicationId = interaction.application_id;
    this.#onMessage = Boolean(interaction.message);
    this.#wantsSuggestions = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    this.#timer = setTimeout(() => {
      this.#deferral = this.#defer();
    }, deferAfterMs);
  }

  /** The player has been shown a failure, and no answer can reach them any more. */
  get expired(): boolean {
    return this.#expired;
  }

  async suggest(suggestions: readonly Suggestion[]): Promise<void> {
    clearTimeout(this.#timer);
    await (this.#deferral ?? this.#sendChoices(suggestions));
  }

  async openForm(form: Form<string>): Promise<void> {
    clearTimeout(this.#timer);
    // A modal can only be a first response.
    if (this.#deferral) await this.show("private", toMessage(await discordNote("form-too-late", this.#locale)));
    else await this.#callback(InteractionResponseType.Modal, toModal(form));
  }

  async show(wanted: Place, message: Message): Promise<void> {
    clearTimeout(this.#timer);
    const place = wanted === "update" && !this.#onMessage ? "private" : wanted;
    if (this.#deferral) return this.#showLate(await this.#deferral, place, message);
    const { UpdateMessage, ChannelMessageWithSource } = InteractionResponseType;
    const type = place === "update" ? UpdateMessage : ChannelMessageWithSource;
    // Not awaited, as this call would then hold the message until Discord answers.
    return this.#callback(type, bodyFor(place, message), message.files).then(() => {});
  }

  async followUp(place: "private" | "public", message: Message): Promise<void> {
    if (this.#expired) return;
    const route = Routes.webhook(this.#applicationId, this.#token);
    await this.#rest.post(route, requestOf(bodyFor(place, message), message.files));
  }

  async #showLate(acknowledgement: Acknowledgement, place: Place, message: Message): Promise<void> {
    if (acknowledgement === "none") return;
    // The original may be somebody else's public answer, so it isn't ours to edit.
    if (acknowledgement === "unknown") return this.followUp(place === "public" ? place : "private", message);
    if (place === "update" || (place === "private" && !this.#onMessage)) return this.#editOriginal(message);
    // The private loading message must be filled first, or the follow-up would fill it. The answer itself is the best filling.
    if (!this.#onMessage) await this.#editOriginal(message);
    await this.followUp(place, message);
  }

  /** A deferral fixes who sees the reply before the reply is known, so it is always the private kind. */
  async #defer(): Promise<Acknowledgement> {
    const { DeferredMessageUpdate, DeferredChannelMessageWithSource } = InteractionResponseType;
    try {
      if (this.#wantsSuggestions) return await this.#sendChoices([]);
      if (this.#onMessage) return await this.#callback(DeferredMessageUpdate, undefined);
      return await this.#callback(DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    } catch (error) {
      this.#expired = true;
      logUndelivered(this.#log, this.#id, error);
      return "none";
    }
  }

  #sendChoices(suggestions: readonly Suggestion[]): Promise<Acknowledgement> {
    const choices = toChoices(suggestions);
    return this.#callback(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
  }

  #callback(type: InteractionResponseType, data?: object, files?: RawFile[]): Promise<Acknowledgement> {
    const route = Routes.interactionCallback(this.#id, this.#token);
    return this.#acknowledgementOf(this.#rest.post(route, requestOf({ type, data }, files)));
  }

  async #acknowledgementOf(callback: Promise<unknown>): Promise<Acknowledgement> {
    try {
      await callback;
      return "ours";
    } catch (error) {
      if (!isAlreadyAnswered(error)) throw error;
      this.#log.debug({ interaction: this.#id }, "An interaction was already answered");
      return "unknown";
    }
  }

  async #editOriginal({ body, files }: Message): Promise<void> {
    await this.#rest.patch(Routes.webhookMessage(this.#applicationId, this.#token), requestOf(body, files));
  }
}
