import { EventEmitter, once } from "node:events";
import { Answer } from "./answer.js";
import { snowflake } from "./ids.js";
import { EPHEMERAL, modalFaults, suggestionFaults, type WireChoices, type WireModal } from "./limits.js";
import { Posted, type Upload } from "./posted.js";
import { ALREADY_ANSWERED, Refusal, refuseFaults } from "./refusal.js";

export const INTERACTION = { command: 2, component: 3, autocomplete: 4, submit: 5 } as const;
export const CALLBACK = { message: 4, deferMessage: 5, deferUpdate: 6, update: 7, suggestions: 8, modal: 9 } as const;

const ALLOWED_CALLBACKS: Record<number, number[]> = {
  [INTERACTION.command]: [4, 5, 9],
  [INTERACTION.component]: [4, 5, 6, 7, 9],
  [INTERACTION.autocomplete]: [8],
  [INTERACTION.submit]: [4, 5, 6, 7],
};
const PATIENCE_MS = 30_000;

/** One interaction, and all that the bot does with its token. */
export class Exchange {
  readonly id: string;
  readonly token: string;
  readonly type: number;
  /** The message that was pressed, or from which the form was opened. */
  readonly source: Posted | undefined;
  /** The type of the first response, once there is one. */
  callback: number | undefined;
  /** Whether a second first response is to be expected, from another bot or from a retry. */
  mayRepeat = false;
  /** The server makes every new message private. */
  forcesPrivate = false;
  readonly #expiresAt: number;
  readonly #answers: Answer[] = [];
  readonly #events = new EventEmitter();
  #original: Posted | undefined;

  constructor(type: number, source: Posted | undefined, createdAt: number, deadlineMs: number) {
    this.id = snowflake(createdAt);
    this.token = `token-${this.id}`;
    this.type = type;
    this.source = source;
    this.#expiresAt = createdAt + deadlineMs;
  }

  /** How many things the person has been shown so far. */
  get shown(): number {
    return this.#answers.length;
  }

  /** Waits for what the person sees first (0), second (1) and so on. A deferral shows nothing. */
  async answer(index: number): Promise<Answer> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS).unref();
    try {
      for (;;) {
        const answer = this.#answers[index];
        if (answer) return answer;
        await once(this.#events, "answer", { signal: patience.signal });
      }
    } catch (error) {
      throw patience.signal.aborted ? new Error(`The bot never gave answer ${index + 1} to an interaction`) : error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Fails whoever is waiting, so that a test shows Discord's reason at once. */
  fail(refusal: Refusal): void {
    if (this.#events.listenerCount("error") > 0) this.#events.emit("error", refusal);
  }

  respond({ json, files }: Upload): void {
    const { type, data } = json as {
      type: number;
      data?: { flags?: number; components?: object[]; choices?: WireChoices };
    };
    if (this.callback) throw new Refusal(400, ALREADY_ANSWERED, "Interaction has already been acknowledged.");
    if (Date.now() > this.#expiresAt) throw new Refusal(404, 10_062, "Unknown interaction");
    refuseFaults(ALLOWED_CALLBACKS[this.type]?.includes(type) ? [] : [`callback ${type} to interaction ${this.type}`]);
    if (type === CALLBACK.message) {
      this.#original = Posted.create({ json: data, files }, this.forcesPrivate);
      this.#show({ kind: "message", posted: this.#original });
    } else if (type === CALLBACK.deferMessage) {
      refuseFaults((data?.flags ?? 0) & ~EPHEMERAL ? ["a deferral takes no flag but ephemeral"] : []);
      this.#original = new Posted(this.forcesPrivate ? EPHEMERAL : data?.flags);
    } else if (type === CALLBACK.suggestions) {
      refuseFaults(suggestionFaults(data));
      this.#show({ kind: "suggestions", suggestions: data?.choices });
    } else if (type === CALLBACK.modal) {
      refuseFaults(modalFaults(data));
      this.#show({ kind: "form", form: data as WireModal });
    } else {
      if (!this.source) throw new Refusal(404, 10_008, "Unknown Message");
      // An update with no components leaves the message as it is, and so is not an answer to wait for.
      if (type === CALLBACK.update && data?.components) this.#edit(this.source, { json: data, files });
      else if (type === CALLBACK.update) this.source.picked.clear();
      this.#original = this.source;
    }
    this.callback = type;
  }

  /** What a callback that asks `with_response` is told. */
  get receipt(): object {
    return { interaction: { id: this.id, response_message_ephemeral: this.#original?.isPrivate } };
  }

  editOriginal(upload: Upload): Posted {
    return this.#edit(this.#acknowledged(), upload);
  }

  followUp(upload: Upload): Posted {
    const original = this.#acknowledged();
    if (!original.body) return this.#edit(original, upload);
    const posted = Posted.create(upload, this.forcesPrivate);
    this.#show({ kind: "message", posted });
    return posted;
  }

  #acknowledged(): Posted {
    if (!this.#original) throw new Refusal(404, 10_015, "Unknown Webhook");
    return this.#original;
  }

  #edit(posted: Posted, upload: Upload): Posted {
    posted.edit(upload);
    this.#show({ kind: posted === this.source ? "update" : "message", posted });
    return posted;
  }

  #show(content: ConstructorParameters<typeof Answer>[0]): void {
    const next = this.#answers.length + 1;
    this.#answers.push(new Answer(content, this, () => this.answer(next)));
    this.#events.emit("answer");
  }
}
