import type { Game } from "../game/game.js";
import { type HouseRules, NO_RULES } from "../game/managing.js";
import { type Refusal, Refused, refuse } from "../game/refused.js";
import { StoreUnavailable } from "../game/store.js";
import { ENGLISH, type Language, type Languages, languageFor } from "../locales/language.js";
import type { HelpLinks } from "../screens/pages/help.js";
import { refusalScreen } from "../screens/pages/notices.js";
import { refuseIfBanned } from "./bans.js";
import type { Context, Shown } from "./context.js";
import { type Control, decode, encode, withControlIds } from "./controls.js";
import { type Guard, ownerGuard, rateGuard } from "./guards.js";
import { noteRequest, withTrouble } from "./heralds.js";
import { Readers } from "./languages.js";
import { Masks } from "./masks.js";
import { suggestions } from "./matching.js";
import type { Caller, Chat, CommandSpec, Input, Log, Reply, Request } from "./protocol.js";
import { published } from "./publishing.js";
import { route } from "./router.js";
import { type Leaf, leavesOf, type SlashCommand, specOf } from "./slash.js";

export interface ControllerOptions extends HelpLinks {
  log: Log;
  ratePerSecond: number;
  languages?: Languages;
}

type Chore = () => Promise<void>;

/** Help is private and open to all, so it needs no house rules, and still answers while the database is down. */
function asksForHelp(input: Input, control: Control | null): boolean {
  return "path" in input ? input.path === "help" : control?.action.kind === "page" && control.action.page === "help";
}

/** Takes any platform's request to its handler, and turns whatever comes of it into a reply. */
export class Controller implements Chat {
  readonly commands: readonly CommandSpec[];
  readonly #leaves: Map<string, Leaf>;
  readonly #guards: Guard[];
  readonly #readers: Readers;

  constructor(
    private readonly game: Game,
    commands: readonly SlashCommand[],
    private readonly options: ControllerOptions,
  ) {
    this.commands = commands.map((command) => specOf(command));
    this.#leaves = leavesOf(commands);
    this.#guards = [rateGuard(options.ratePerSecond, game.now), ownerGuard];
    this.#readers = new Readers(game.accounts, options.languages ?? languageFor);
  }

  chosenLanguage(callerId: string): string | undefined {
    return this.#readers.choiceOf(callerId);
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
    let rules = NO_RULES;
    try {
      const control = "control" in input ? decode(input.control) : null;
      for (const guard of this.#guards) guard(request, control);
      rules = await this.#readSettings(request, control);
      const context = await this.#contextOf(request, rules, chores);
      if (input.kind === "suggest") return await this.#suggest(context, input);
      noteRequest(context);
      const answer = await (input.kind === "command"
        ? this.#leaf(context, input.path)
            .run(context, input.options)
            .then((plain) => withTrouble(context, plain))
        : context.act(control?.action ?? refuse({ why: "unknown-control" })));
      if ("form" in answer)
        return { kind: "form", form: { ...answer.form, action: encode(answer.form.action, caller.id) } };
      await this.#remember(context, answer);
      const { place, screen, followUp } = await published(context, answer);
      return {
        kind: "screen",
        place,
        screen: withControlIds(screen, caller.id),
        ...(followUp && { followUp: withControlIds(followUp, caller.id) }),
      };
    } catch (error) {
      const refusal = this.#refusalFor(error, "path" in input ? input.path : input.kind);
      if (input.kind === "suggest") return { kind: "suggestions", suggestions: [] };
      const language = await this.#languageOfRefusal(caller, refusal);
      const masked = new Masks(language, rules.masked).refusal(refusal);
      const screen = refusalScreen(language, masked, this.game.content, caller.guildId !== null);
      return { kind: "screen", place: "private", notice: true, screen: withControlIds(screen, caller.id) };
    }
  }

  /** A press on a run reads no language: the run comes with its people's choices. */
  async #readSettings({ caller, input }: Request, control: Control | null): Promise<HouseRules> {
    const { managing } = this.game;
    const readers = this.#readers;
    if (control && control.action.kind !== "page") return managing.rules(caller, control.action.kind === "turn");
    if (asksForHelp(input, control)) return readers.recall(caller.id).then(() => NO_RULES);
    const hurried = input.kind === "suggest";
    const reading = hurried ? readers.recall(caller.id) : readers.read(caller.id);
    const [rules] = await Promise.all([managing.rules(caller, hurried), reading]);
    return rules;
  }

  /** A flood or an outage is no time for another read. */
  async #languageOfRefusal(caller: Caller, { why }: Refusal): Promise<Language> {
    try {
      if (!["too-fast", "not-saved", "our-fault"].includes(why)) await this.#readers.recall(caller.id);
      return await this.#readers.own(caller);
    } catch (error) {
      this.#refusalFor(error, "a refusal's language");
      return ENGLISH;
    }
  }

  async #contextOf({ id, caller, input, herald }: Request, rules: HouseRules, chores: Chore[]): Promise<Context> {
    const readers = this.#readers;
    const language = await readers.own(caller);
    const context: Context = {
      game: this.game,
      caller: { ...caller, spareName: language.t("hero.unnamed") },
      language,
      serverLanguage: await readers.server(caller, rules),
      readers,
      requestId: id,
      source: "source" in input ? input.source : null,
      fields: input.kind === "submit" ? input.fields : null,
      links: this.options,
      rules,
      masks: new Masks(language, rules.masked),
      herald: (caller.hosted && herald) || null,
      later: (chore) => chores.push(chore),
      async act(action) {
        refuseIfBanned(this, action);
        return route(this, action);
      },
    };
    return context;
  }

  async #suggest(context: Context, input: Extract<Input, { kind: "suggest" }>): Promise<Reply> {
    const candidates = await this.#leaf(context, input.path).suggest(context, input.option, input.options);
    return { kind: "suggestions", suggestions: suggestions(input.typed, candidates) };
  }

  #leaf(context: Context, path: string): Leaf {
    refuseIfBanned(context, path);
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
