import type { Game } from "../game/game.js";
import { type Refusal, Refused, refuse } from "../game/refused.js";
import { StoreUnavailable } from "../game/store.js";
import { ENGLISH, type Language, type Languages, languageFor } from "../locales/language.js";
import type { HelpLinks } from "../screens/pages/help.js";
import { refusalScreen } from "../screens/pages/notices.js";
import type { Answer, Context, Shown } from "./context.js";
import { decode, encode, withControlIds } from "./controls.js";
import { type Guard, ownerGuard, rateGuard } from "./guards.js";
import { Masks } from "./masks.js";
import { suggestions } from "./matching.js";
import type { Chat, CommandSpec, Input, Log, Reply, Request } from "./protocol.js";
import { route } from "./router.js";
import { type Leaf, leavesOf, type SlashCommand, specOf } from "./slash.js";

export interface ControllerOptions extends HelpLinks {
  log: Log;
  ratePerSecond: number;
  languages?: Languages;
}

type Chore = () => Promise<void>;

/** Takes any platform's request to its handler, and turns whatever comes of it into a reply. */
export class Controller implements Chat {
  readonly commands: readonly CommandSpec[];
  readonly #leaves: Map<string, Leaf>;
  readonly #guards: Guard[];
  readonly #languages: Languages;

  constructor(
    private readonly game: Game,
    commands: readonly SlashCommand[],
    private readonly options: ControllerOptions,
  ) {
    this.commands = commands.map((command) => specOf(command));
    this.#leaves = leavesOf(commands);
    this.#guards = [rateGuard(options.ratePerSecond, game.now), ownerGuard];
    this.#languages = options.languages ?? languageFor;
  }

  async handle(request: Request): Promise<Reply> {
    const chores: Chore[] = [];
    const reply = await this.#reply(request, chores);
    return chores.length > 0 ? { ...reply, after: () => this.#finish(chores) } : reply;
  }

  async #finish(chores: readonly Chore[]): Promise<void> {
    for (const chore of chores) await chore().catch((error) => this.#refusalFor(error, "after an answer"));
  }

  async #reply(request: Request, chores: Chore[]): Promise<Reply> {
    const { caller, input } = request;
    let language = ENGLISH;
    try {
      language = await this.#languages(caller.locale);
      const context = this.#contextOf(request, language, chores);
      if (input.kind === "suggest") return await this.#suggest(context, input);
      const answer = await this.#answer(context, request, input);
      if ("form" in answer)
        return { kind: "form", form: { ...answer.form, action: encode(answer.form.action, caller.id) } };
      await this.#remember(context, answer);
      const { place, screen, followUp } = answer;
      return {
        kind: "screen",
        place,
        screen: withControlIds(screen, caller.id),
        ...(followUp && { followUp: withControlIds(followUp, caller.id) }),
      };
    } catch (error) {
      const refusal = this.#refusalFor(error, "path" in input ? input.path : input.kind);
      if (input.kind === "suggest") return { kind: "suggestions", suggestions: [] };
      const screen = refusalScreen(language, refusal, this.game.content, caller.guildId !== null);
      return { kind: "screen", place: "private", notice: true, screen: withControlIds(screen, caller.id) };
    }
  }

  #contextOf({ id, caller, input, herald }: Request, language: Language, chores: Chore[]): Context {
    return {
      game: this.game,
      caller: { ...caller, spareName: language.t("hero.unnamed") },
      language,
      requestId: id,
      source: "source" in input ? input.source : null,
      fields: input.kind === "submit" ? input.fields : null,
      links: this.options,
      masks: new Masks(language, new Set()),
      herald: (caller.hosted && herald) || null,
      later: (chore) => chores.push(chore),
      act(action) {
        return route(this, action);
      },
    };
  }

  #answer(context: Context, request: Request, input: Exclude<Input, { kind: "suggest" }>): Promise<Answer> {
    const control = input.kind === "command" ? null : decode(input.control);
    for (const guard of this.#guards) guard(request, control);
    if (input.kind === "command") return this.#leaf(input.path).run(context, input.options);
    return context.act(control?.action ?? refuse({ why: "unknown-control" }));
  }

  async #suggest(context: Context, input: Extract<Input, { kind: "suggest" }>): Promise<Reply> {
    const candidates = await this.#leaf(input.path).suggest(context, input.option, input.options);
    return { kind: "suggestions", suggestions: suggestions(input.typed, candidates) };
  }

  #leaf(path: string): Leaf {
    return this.#leaves.get(path) ?? refuse({ why: "unknown-control" });
  }

  /** By now a turn may have been committed, so failing to note the screen mustn't be reported as a lost turn. */
  async #remember({ caller }: Context, { route: redraw, routeOnRecord }: Shown): Promise<void> {
    if (redraw === undefined) return;
    const { accounts } = this.game;
    const id = redraw ? encode(redraw, "") : "";
    try {
      if (id !== (routeOnRecord ?? (await accounts.profile(caller)).screen)) await accounts.rememberScreen(caller, id);
    } catch (error) {
      // The store reports an outage itself, once.
      if (!(error instanceof StoreUnavailable))
        this.options.log.warn({ err: error }, "the current screen could not be noted");
    }
  }

  #refusalFor(error: unknown, input: string): Refusal {
    if (error instanceof Refused) return error.refusal;
    const details = { err: error, input };
    if (error instanceof StoreUnavailable) {
      this.options.log.debug(details, "the database is unavailable");
      return { why: "not-saved" };
    }
    this.options.log.error(details, "a request failed");
    return { why: "our-fault" };
  }
}
