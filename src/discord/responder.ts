import {
  type APIInteraction,
  type APIMessage,
  ComponentType,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord.js";
import type { Place, Suggestion } from "../chat/protocol.js";
import { discordNote } from "../screens/platform.js";
import type { Form } from "../screens/screen.js";
import type { Bounds } from "./bounds.js";
import { isVisiting } from "./caller.js";
import { toChoices } from "./choices.js";
import type { Courier, Parcel } from "./courier.js";
import { isAlreadyAnswered } from "./failures.js";
import { type Message, type MessageBody, NO_PINGS, toMessage } from "./message.js";
import type { Meter } from "./meter.js";
import { toModal } from "./modal.js";
import { sourceOf } from "./request.js";

/** Whose first response Discord took. `unknown`: another process's, or a try of ours whose answer was lost. */
type Acknowledgement = "ours" | "unknown";

/** Discord allows 15 minutes after a deferral, but a stop waits for this, and so may the next press. */
const LATE_ANSWER_MS = 15_000;
/** A later request is given this many times as long as a first response, since repeating it may post twice. */
const LATE_PATIENCE = 2;

/** An update that changes nothing, so it can't undo a friend's turn. It still clears what was picked in a menu. */
const NO_CHANGE = { allowed_mentions: NO_PINGS };

function bodyFor(place: Place, { body }: Message): MessageBody {
  return place === "private" ? { ...body, flags: body.flags | MessageFlags.Ephemeral } : body;
}

/** Answers one interaction: in a single request where it can, and after a deferral where it can't. */
export class Responder {
  /** Something meant for the channel was shown to its sender alone, as a server may demand of an app it lacks. */
  forcedPrivate = false;
  readonly #visiting: boolean;
  readonly #id: string;
  readonly #token: string;
  readonly #applicationId: string;
  /** Who can see the message that was pressed. Null if there is none. */
  readonly #source: "private" | "public" | null;
  /** Discord keeps an option picked, and won't send it again, until its message is updated. */
  readonly #picked: boolean;
  readonly #wantsSuggestions: boolean;
  readonly #timer: NodeJS.Timeout;
  #deferral: Promise<Acknowledgement> | undefined;
  /** What the deferral made the original: the pressed message, or a new one that says the bot is thinking. */
  #original: Place = "update";

  /** `createdAt` is by `performance.now()`. `latest` is when a first response is certainly too late. */
  constructor(
    interaction: APIInteraction,
    /** For the adapter's own notes. */
    readonly locale: string | undefined,
    createdAt: number,
    private readonly latest: number,
    private readonly courier: Courier,
    private readonly bounds: Bounds,
    private readonly meter: Meter,
  ) {
    this.#visiting = isVisiting(interaction);
    this.#id = interaction.id;
    this.#token = interaction.token;
    this.#applicationId = interaction.application_id;
    this.#source = interaction.message ? sourceOf(interaction.message) : null;
    this.#picked =
      interaction.type === InteractionType.MessageComponent && interaction.data.component_type !== ComponentType.Button;
    this.#wantsSuggestions = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    // Whoever next needs the deferral hears of its failure.
    const deferLate = (): void => void this.defer().catch(() => {});
    this.#timer = setTimeout(deferLate, Math.max(0, createdAt + bounds.answerMs - performance.now()));
  }

  get deferred(): boolean {
    return this.#deferral !== undefined;
  }

  /**
   * Resolves once an answer can follow at leisure, and rejects if the player will see a failure whatever we do.
   * A deferral fixes who sees a new message, so without a `place` it promises nothing public.
   */
  defer(place?: Place): Promise<Acknowledgement> {
    clearTimeout(this.#timer);
    this.#deferral ??= this.#sendDeferral(place ? this.#possible(place) : undefined);
    return this.#deferral;
  }

  async suggest(suggestions: readonly Suggestion[]): Promise<void> {
    clearTimeout(this.#timer);
    await (this.#deferral ?? this.#sendChoices(suggestions));
  }

  async openForm(form: Form<string>): Promise<void> {
    clearTimeout(this.#timer);
    // A modal can only be a first response.
    if (this.#deferral) await this.show("private", toMessage(await discordNote("form-too-late", this.locale)));
    else await this.#respond(InteractionResponseType.Modal, toModal(form));
  }

  /** A message with files must come after `defer`: an upload can outlast the deadline. */
  show(wanted: Place, message: Message): Promise<unknown> {
    clearTimeout(this.#timer);
    const place = this.#possible(wanted);
    if (this.#deferral || (this.#picked && place !== "update")) return this.#showLate(place, message);
    const { UpdateMessage, ChannelMessageWithSource } = InteractionResponseType;
    return this.#respond(place === "update" ? UpdateMessage : ChannelMessageWithSource, bodyFor(place, message), place);
  }

  followUp(place: "private" | "public", message: Message): Promise<void> {
    const route = Routes.webhook(this.#applicationId, this.#token);
    return this.#sendLate("POST", route, { ...message, body: bodyFor(place, message) }, place);
  }

  #possible(place: Place): Place {
    return place === "update" && !this.#source ? "private" : place;
  }

  async #showLate(place: Place, message: Message): Promise<void> {
    if ((await this.defer(place)) === "unknown") {
      // The original may be another process's public answer, so only what is public already may go there.
      if (place === "update" && this.#source === "public") return this.#editOriginal(message);
      return this.followUp(place === "public" ? place : "private", message);
    }
    if (place === "update") return this.#editOriginal(message);
    if (this.#original === "update") return this.followUp(place, message);
    // A loading message must be filled first, or the follow-up would fill it. The answer itself is the best filling.
    await this.#editOriginal(message);
    if (place === "public" && this.#original === "private") await this.followUp(place, message);
  }

  async #sendDeferral(place: Place | undefined): Promise<Acknowledgement> {
    const { UpdateMessage, DeferredMessageUpdate, DeferredChannelMessageWithSource } = InteractionResponseType;
    if (performance.now() > this.latest) throw new Error("it waited past Discord's deadline");
    if (this.#wantsSuggestions) return this.#sendChoices([]);
    if (this.#picked && place !== "update") return this.#respond(UpdateMessage, NO_CHANGE);
    this.meter.deferral();
    this.#original = place ?? (this.#source ? "update" : "private");
    if (this.#original === "update") return this.#respond(DeferredMessageUpdate);
    const flags = this.#original === "private" ? MessageFlags.Ephemeral : 0;
    return this.#respond(DeferredChannelMessageWithSource, { flags }, this.#original);
  }

  #sendChoices(suggestions: readonly Suggestion[]): Promise<Acknowledgement> {
    const choices = toChoices(suggestions);
    return this.#respond(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
  }

  #respond(type: InteractionResponseType, data?: object, place?: Place): Promise<Acknowledgement> {
    const onAnswer = this.#watch(place);
    const route = Routes.interactionCallback(this.#id, this.#token) + (onAnswer ? "?with_response=true" : "");
    const { stallMs } = this.bounds;
    return this.courier
      .send({ method: "POST", route, body: { type, data }, deadline: this.latest, stallMs, onAnswer })
      .then(ours, unknownIfAnswered);
  }

  #editOriginal(message: Message): Promise<void> {
    return this.#sendLate("PATCH", Routes.webhookMessage(this.#applicationId, this.#token), message);
  }

  #sendLate(method: "POST" | "PATCH", route: string, { body, files }: Message, place?: Place): Promise<void> {
    const deadline = performance.now() + LATE_ANSWER_MS;
    const stallMs = LATE_PATIENCE * this.bounds.stallMs;
    return this.courier.send({ method, route, body, files, deadline, stallMs, onAnswer: this.#watch(place) });
  }

  /** Discord's answer to a callback or to a follow-up says who can see the new message. */
  #watch(place: Place | undefined): Parcel["onAnswer"] {
    if (!this.#visiting || place !== "public") return undefined;
    return (answer) => {
      const { interaction, flags = 0 } = answer as Partial<
        RESTPostAPIInteractionCallbackWithResponseResult & APIMessage
      >;
      this.forcedPrivate ||= interaction?.response_message_ephemeral ?? (flags & MessageFlags.Ephemeral) !== 0;
    };
  }
}

function ours(): Acknowledgement {
  return "ours";
}

function unknownIfAnswered(error: unknown): Acknowledgement {
  if (!isAlreadyAnswered(error)) throw error;
  return "unknown";
}
