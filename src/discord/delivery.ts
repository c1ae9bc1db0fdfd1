import type { Log, Place, Reply, Request } from "../chat/protocol.js";
import type { Draw } from "../screens/pictures/picture.js";
import { type DiscordNote, discordNote } from "../screens/platform.js";
import type { Screen } from "../screens/screen.js";
import { isContentRefused, isTransient, logUndelivered, reasonOf } from "./failures.js";
import { toMessage } from "./message.js";
import type { Meter } from "./meter.js";
import type { Reach } from "./reach.js";
import type { Responder } from "./responder.js";

const WARNINGS_APART_MS = 60_000;

/** The adapter's own answer to a request. Autocomplete has no way to show a note. */
export async function noteReply({ input }: Request, note: DiscordNote, locale: string | undefined): Promise<Reply> {
  if (input.kind === "suggest") return { kind: "suggestions", suggestions: [] };
  return { kind: "screen", place: "private", screen: await discordNote(note, locale) };
}

/** Shows replies, with their pictures and follow-ups, and says in the log when it couldn't. */
export class Delivery {
  #quietUntil = 0;

  constructor(
    private readonly draw: Draw,
    private readonly reach: Reach,
    private readonly log: Log,
    private readonly meter: Meter,
  ) {}

  /** Says whether the reply arrived. Never rejects. */
  async deliver(request: Request, responder: Responder, reply: Reply): Promise<boolean> {
    try {
      await this.#send(responder, reply);
      if (responder.forcedPrivate)
        await responder.followUp("private", toMessage(await discordNote("forced-private", responder.locale)));
      return true;
    } catch (error) {
      this.report(request, error);
      if (!isContentRefused(error)) return false;
      const note = await noteReply(request, "not-shown", responder.locale);
      await this.#send(responder, note).catch((again) => this.report(request, again));
      return false;
    }
  }

  /** An outage has one line of its own, in place of one for each answer. */
  report({ id }: Request, error: unknown): void {
    if (!(this.reach.down && isTransient(error))) logUndelivered(this.log, id, error);
  }

  #send(responder: Responder, reply: Reply): Promise<unknown> {
    if (reply.kind === "form") return responder.openForm(reply.form);
    if (reply.kind === "suggestions") return responder.suggest(reply.suggestions);
    const { place, screen, followUp } = reply;
    const shown = this.#show(responder, place, screen);
    if (!followUp) return shown;
    return shown.then(async () => responder.followUp("public", toMessage(followUp, await this.#imageOf(followUp))));
  }

  async #show(responder: Responder, place: Place, screen: Screen<string>): Promise<unknown> {
    const image = this.#imageOf(screen);
    if (!image && !screen.file) return responder.show(place, toMessage(screen));
    await responder.defer(place);
    return responder.show(place, toMessage(screen, await image));
  }

  /** Undefined, now or later, if the text is to go alone. Never rejects. */
  #imageOf({ picture }: Screen<string>): Promise<Uint8Array | undefined> | undefined {
    if (!picture) return undefined;
    const drawing = this.draw(picture.sketch);
    if (!drawing) return this.#leaveOut("too many pictures are waiting");
    return drawing.catch((error) => this.#leaveOut(reasonOf(error)));
  }

  /** A crowd past the painter's bound gets one warning, and not one each. */
  #leaveOut(reason: string): undefined {
    const now = performance.now();
    const warned = now < this.#quietUntil;
    if (!warned) this.#quietUntil = now + WARNINGS_APART_MS;
    this.log[warned ? "debug" : "warn"]({ reason }, "Sent a screen without its picture");
    this.meter.pictureLeftOut();
  }
}
