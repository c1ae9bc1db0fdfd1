import type { Log, Place, Reply, Request } from "../chat/protocol.js";
import type { Draw } from "../screens/pictures/picture.js";
import { type DiscordNote, discordNote } from "../screens/platform.js";
import type { Screen } from "../screens/screen.js";
import { isContentRefused, isTransient, logUndelivered, reasonOf } from "./failures.js";
import { type Message, toMessage } from "./message.js";
import type { Meter } from "./meter.js";
import type { Reach } from "./reach.js";
import type { Responder } from "./responder.js";

/** The adapter's own answer to a request. Autocomplete has no way to show a note. */
export async function noteReply({ caller, input }: Request, note: DiscordNote): Promise<Reply> {
  if (input.kind === "suggest") return { kind: "suggestions", suggestions: [] };
  return { kind: "screen", place: "private", screen: await discordNote(note, caller.locale) };
}

/** Shows replies, with their pictures and follow-ups, and says in the log when it couldn't. */
export class Delivery {
  #picturesFailing = false;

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
      return true;
    } catch (error) {
      this.report(request, error);
      if (!isContentRefused(error)) return false;
      const note = await noteReply(request, "not-shown");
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
    const shown =
      screen.picture || screen.file ? this.#upload(responder, place, screen) : responder.show(place, toMessage(screen));
    return followUp ? shown.then(async () => responder.followUp("public", await this.#render(followUp))) : shown;
  }

  async #upload(responder: Responder, place: Place, screen: Screen<string>): Promise<void> {
    await responder.defer(place);
    await responder.show(place, await this.#render(screen));
  }

  async #render(screen: Screen<string>): Promise<Message> {
    const { picture } = screen;
    if (!picture) return toMessage(screen);
    try {
      const image = await this.draw(picture.sketch);
      this.#picturesFailing = false;
      return toMessage(screen, image);
    } catch (error) {
      // A crowd past the painter's bound gets a line, not a line each.
      const level = this.#picturesFailing ? "debug" : "warn";
      this.log[level]({ reason: reasonOf(error), picture: picture.fileName }, "Sent a screen without its picture");
      this.#picturesFailing = true;
      this.meter.pictureLeftOut();
      return toMessage(screen);
    }
  }
}
