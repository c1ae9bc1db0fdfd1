import { createInterface, type Interface } from "node:readline";
import { type Readable, Transform, type Writable } from "node:stream";
import type { Language } from "../locales/language.js";
import { printable } from "../screens/map-problems.js";
import type { Completion } from "./completion.js";

export const LINE_LIMIT = 1000;
const HISTORY_SIZE = 200;
/** A line cut to this many bytes is still over the limit, whatever its script. */
const KEPT_BYTES = 4 * (LINE_LIMIT + 1);
const NEWLINE = 0x0a;

export interface Streams {
  input: Readable & { isTTY?: boolean };
  output: Writable & { isTTY?: boolean; columns?: number };
}

/** Readline would hold all of a piped line in memory, however long. */
function cutLongLines(): Transform {
  let column = 0;
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      const kept = chunk.filter((byte) => {
        column = byte === NEWLINE ? 0 : column + 1;
        return column <= KEPT_BYTES;
      });
      done(null, kept);
    },
  });
}

/** Reads lines from a keyboard or a pipe, and writes lines back. */
export class Prompt {
  readonly #streams: Streams;
  readonly #language: Language;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  #inputEnded = false;
  #stopped = false;

  constructor(streams: Streams, language: Language, complete: (line: string) => Promise<Completion>) {
    const { input, output } = streams;
    this.#streams = streams;
    this.#language = language;
    this.#readline = createInterface({
      input: input.isTTY ? input : input.pipe(cutLongLines()),
      output,
      terminal: Boolean(input.isTTY && output.isTTY),
      historySize: HISTORY_SIZE,
      removeHistoryDuplicates: true,
      completer: (line, done) => void complete(line).then((completion) => done(null, completion), done),
    });
    // Made at once, so that lines which come before they are asked for are kept.
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on("SIGINT", () => this.stop());
    this.#readline.on("close", () => {
      this.#inputEnded = true;
    });
    output.on("error", () => this.stop());
  }

  say(...lines: string[]): void {
    this.#streams.output.write(`${lines.join("\n")}\n`);
  }

  /** Null at the end of input, or once stopped. */
  async ask(question: string): Promise<string | null> {
    while (!this.#stopped) {
      this.#show(question);
      const { done, value } = await this.#lines.next();
      if (done || this.#stopped) break;
      const tooLong = [...value].length > LINE_LIMIT;
      const line = tooLong ? "" : value.replaceAll("\t", " ").trim();
      // Nothing else echoes a piped line, and without it the output makes no sense.
      if (!this.#streams.input.isTTY) this.say(printable(line));
      if (!tooLong) return line;
      this.say(this.#language.t("terminal.line-too-long", { limit: LINE_LIMIT }));
    }
    this.say("");
    return null;
  }

  /** Lines still waiting are dropped. */
  stop(): void {
    this.#stopped = true;
    this.#readline.close();
  }

  #show(question: string): void {
    if (this.#inputEnded) this.#streams.output.write(question);
    else {
      this.#readline.setPrompt(question);
      this.#readline.prompt();
    }
  }
}
