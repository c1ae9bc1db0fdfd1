import MessageFormat from "@messageformat/core";
import { mapValues, once, pickBy } from "es-toolkit";
import { breakages } from "../../../src/locales/faults.mjs";
import { Language } from "../../../src/locales/language.js";
import { placeholderTable, readMessages } from "../../../src/locales/sources.mjs";

/** A language read straight from its folder, which notes what it is asked to say. */
export class Listener extends Language {
  readonly sources: Record<string, string>;
  /** The key of every message that was ever said. */
  readonly heard: Set<string>;
  readonly #lately: Set<string>;

  constructor(tag: string) {
    const [english, own] = ["en", tag].map((each) => readMessages(`src/locales/${each}`));
    const sound = pickBy(own, (_, key) => breakages(tag, key, own, english).length === 0);
    const [heard, lately] = [new Set<string>(), new Set<string>()];
    const note = (key, values) => {
      heard.add(key);
      if (!key.startsWith("form.")) lately.add([key, ...casesOf(values)].join(" "));
    };
    super(noting(tag, sound, note), noting("en", english, note));
    this.sources = own;
    this.heard = heard;
    this.#lately = lately;
  }

  /** A name is made only once, but is said whenever it is asked for. */
  override name(key, gender) {
    this.#lately.add(key);
    return super.name(key, gender);
  }

  /** What was said since the last call: keys, each with the genders and persons that it agreed with. */
  take(): string[] {
    const said = [...this.#lately];
    this.#lately.clear();
    return said;
  }
}

function casesOf(values: object): unknown[] {
  return Object.entries(values).flatMap(([name, value]) =>
    /^who_(gender|person)$/.test(name) || typeof value === "boolean" ? [value] : [],
  );
}

function noting(tag, sources, note) {
  const compiler = new MessageFormat(tag);
  const messages = mapValues(sources, (source, key) => {
    const compiled = once(() => compiler.compile(source));
    return (values) => {
      note(key, values);
      return compiled()(values);
    };
  });
  return { tag, messages, placeholders: placeholderTable(sources) };
}
