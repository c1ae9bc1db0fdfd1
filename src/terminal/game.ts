import { randomUUID } from "node:crypto";
import type { Chat, CommandSpec, Input, Reply, Source } from "../chat/protocol.js";
import { type Language, languageFor } from "../locales/language.js";
import { printable } from "../screens/map-problems.js";
import type { Form, Screen } from "../screens/screen.js";
import { TERMINAL_ID, terminalCaller } from "./caller.js";
import { withOwnChoices } from "./command-line.js";
import { type Completion, complete } from "./completion.js";
import { type Controls, controlsOf } from "./controls.js";
import { saveFile } from "./files.js";
import { fillForm } from "./form.js";
import { interpret } from "./interpret.js";
import { LINE_LIMIT, Prompt, type Streams } from "./prompt.js";
import { renderScreens } from "./render.js";
import { type Style, styleFor } from "./style.js";

const EXIT = /^\/?exit$/i;
const MORE = /^\/?more$/i;
const PROMPT = "> ";
const DEFAULT_WIDTH = 80;

export interface TerminalOptions extends Streams {
  chat: Chat;
  language: Language;
  /** Where files are saved, and where typed paths start. */
  directory: string;
  env: NodeJS.ProcessEnv;
  /** Ends the game after the turn under way. */
  signal?: AbortSignal;
}

/** Resolves when the player leaves or the input ends. */
export async function playInTerminal(options: TerminalOptions): Promise<void> {
  if (!options.signal?.aborted) await new TerminalGame(options).play();
}

class TerminalGame {
  readonly #options: TerminalOptions;
  #language: Language;
  readonly #prompt: Prompt;
  readonly #style: Style;
  #controls: Controls = controlsOf([]);
  /** Who could see the controls in force, had they been on Discord. */
  #source: Source = "private";
  #inForm = false;
  /** The screens whose controls are in force. */
  #screens: Screen<string>[] = [];

  constructor(options: TerminalOptions) {
    this.#options = options;
    this.#language = options.language;
    this.#style = styleFor(options.output.isTTY === true, options.env);
    this.#prompt = new Prompt(options, this.#language, (line) => this.#complete(line));
    options.signal?.addEventListener("abort", () => this.#prompt.stop());
  }

  get #commands(): CommandSpec[] {
    return withOwnChoices(this.#options.chat.commands, this.#language);
  }

  async play(): Promise<void> {
    try {
      this.#prompt.say(this.#style.paint("gray", this.#language.t("terminal.how-to-play")));
      await this.#perform({ kind: "command", path: "play", options: {} });
      for (;;) {
        const line = await this.#prompt.ask(PROMPT);
        if (line === null || EXIT.test(line)) break;
        if (MORE.test(line)) this.#print(this.#screens, true);
        else if (line !== "") await this.#obey(line);
      }
      this.#prompt.say(this.#language.t("terminal.farewell"));
    } finally {
      this.#prompt.stop();
    }
  }

  async #obey(line: string): Promise<void> {
    const meaning = interpret(line, this.#controls, this.#commands, this.#options.directory, this.#language);
    if ("refusal" in meaning) return this.#warn(meaning.refusal);
    if ("control" in meaning) return this.#perform({ kind: "press", control: meaning.control, source: this.#source });
    await this.#perform({ kind: "command", ...meaning });
    if (meaning.path === "help") this.#prompt.say("", this.#language.t("terminal.input-help", { limit: LINE_LIMIT }));
  }

  #request(input: Input): Promise<Reply> {
    return this.#options.chat.handle({
      id: randomUUID().replaceAll("-", ""),
      caller: terminalCaller(this.#options.language),
      input,
    });
  }

  async #perform(input: Input): Promise<void> {
    const reply = await this.#request(input);
    const chosen = this.#options.chat.chosenLanguage?.(TERMINAL_ID);
    this.#language = chosen ? await languageFor(chosen) : this.#options.language;
    if (reply.kind === "form") await this.#submit(reply.form, "source" in input ? input.source : null);
    else if (reply.kind === "screen") await this.#show(reply);
  }

  async #submit(form: Form<string>, source: Source | null): Promise<void> {
    this.#inForm = true;
    const fields = await fillForm(form, this.#prompt, this.#style, this.#language);
    this.#inForm = false;
    if (fields) await this.#perform({ kind: "submit", control: form.action, fields, source });
    else this.#prompt.say(this.#language.t("terminal.form-cancelled"));
  }

  async #show({ place, screen, followUp, notice }: Extract<Reply, { kind: "screen" }>): Promise<void> {
    const screens = followUp ? [screen, followUp] : [screen];
    this.#print(screens, false);
    for (const { file } of screens) if (file) await this.#save(file);
    const controls = controlsOf(screens);
    // As on Discord, a new message with nothing to press leaves the one before it usable.
    const replaces = controls.cells.length + controls.numbered.length > 0 || (place === "update" && !notice);
    if (!replaces) return;
    this.#controls = controls;
    this.#screens = screens;
    if (place !== "update") this.#source = place;
  }

  #print(screens: readonly Screen<string>[], full: boolean): void {
    const width = this.#options.output.columns || DEFAULT_WIDTH;
    this.#prompt.say(
      ...renderScreens(screens, { style: this.#style, language: this.#language, width, now: Date.now(), full }),
    );
  }

  async #save({ name, content }: NonNullable<Screen<string>["file"]>): Promise<void> {
    try {
      const path = await saveFile(this.#options.directory, name, content);
      this.#prompt.say(printable(this.#language.t("terminal.saved", { path })));
    } catch (error) {
      this.#warn(this.#language.t("terminal.not-saved", { name, code: String((error as NodeJS.ErrnoException).code) }));
    }
  }

  #warn(text: string): void {
    this.#prompt.say(this.#style.paint("yellow", printable(text)));
  }

  async #complete(line: string): Promise<Completion> {
    if (this.#inForm) return [[], line];
    const labels = this.#controls.numbered.filter(({ disabled }) => !disabled).map(({ label }) => label);
    return complete(line, {
      commands: this.#commands,
      phrases: [...labels, "more", "exit"],
      suggest: async (input) => {
        const reply = await this.#request(input);
        return reply.kind === "suggestions" ? reply.suggestions : [];
      },
    });
  }
}
