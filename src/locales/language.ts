/**
 * Everything that players read is a whole ICU message in `en/TOPIC.json`. `npm run generate` compiles and types them.
 *
 *     "shop.bought": "You buy {count, plural, one {a potion} other {# potions}}."
 *     language.t("shop.bought", { count })        a wrong key or a missing argument fails tsc
 *     language.lookUp(`item.${id}.name`)          a key made from a content id; throws if there is none
 *     language.list(names, "or")                  "a, b or c"
 *
 * A sentence asks for a form of a name as `{argument_form}`: see docs/translating.md. A plain string has no forms.
 *
 *     "fight.falls": "{enemy_Definite} falls."
 *     language.t("fight.falls", { enemy: language.name(`species.${id}.name`) })
 *
 * Quote `#` inside a plural as `'#'`, and never put `'` straight before a brace. Messages are markdown, so pass what a
 * player wrote through `literal` first.
 */
import { memoize } from "es-toolkit";
import { type Catalogue, holds, type Message, type Name, nameIn, prepare, type Values } from "./catalogue.js";
import * as english from "./generated/en.js";
import { type Messages, TRANSLATIONS } from "./generated/index.js";

export type { Name, Values };
export type Gender = "m" | "f" | "other";
export type Key = keyof Messages;

/** For a union of keys, the arguments of them all. */
type Arguments<K extends Key> = Messages[K] extends (args: infer A) => string
  ? unknown extends A
    ? []
    : [args: A]
  : never;

export class Language {
  readonly tag: string;
  readonly #catalogues: readonly Catalogue[];
  readonly #keys: ReadonlySet<string>;
  readonly #prepared = new Map<string, Message>();
  readonly #names = new Map<string, Name>();
  readonly #lists: Record<"and" | "or", Intl.ListFormat>;

  /** A key is sought in each catalogue in turn, and last in English. */
  constructor(...catalogues: Catalogue[]) {
    this.#catalogues = [...catalogues, english];
    this.#keys = new Set(this.#catalogues.flatMap(({ messages }) => Object.keys(messages)));
    this.tag = (catalogues[0] ?? english).tag;
    // British lists have no comma before "and".
    const locale = this.tag === "en" ? "en-GB" : this.tag;
    this.#lists = {
      and: new Intl.ListFormat(locale, { type: "conjunction" }),
      or: new Intl.ListFormat(locale, { type: "disjunction" }),
    };
  }

  t<K extends Key>(key: K, ...args: Arguments<K>): string;
  t(key: Key, args?: Values): string {
    return this.lookUp(key, args);
  }

  lookUp(key: string, args?: Values): string {
    let message = this.#prepared.get(key);
    if (!message) {
      message = prepare(this.#catalogueOf(key), key);
      this.#prepared.set(key, message);
    }
    return message(args);
  }

  has(key: string): boolean {
    return this.#keys.has(key);
  }

  /** The name under this key, with its forms. With a hero's `gender`, it is `KEY.f` or `KEY.other` if there is one. */
  name(key: string, gender?: Gender): Name {
    const variant = gender && gender !== "m" && holds(this.#catalogueOf(key), `${key}.${gender}`) ? gender : undefined;
    const own = variant ? `${key}.${variant}` : key;
    let name = this.#names.get(own);
    if (!name) {
      const catalogue = this.#catalogueOf(own);
      const grammar = { key: own, rules: [catalogue, english], gender: variant };
      const { text, form } = nameIn(catalogue, this.lookUp(own), grammar);
      name = { text, form: memoize(form) };
      this.#names.set(own, name);
    }
    return name;
  }

  /** A name that takes no article: it has only the forms that are written for it. */
  properName(key: string): Name {
    return nameIn(this.#catalogueOf(key), this.lookUp(key), { key, rules: [] });
  }

  /** A common noun that no catalogue holds, such as a monster in a player's dungeon. Its forms follow the rules. */
  noun(text: string): Name {
    return nameIn(english, text, { rules: this.#catalogues });
  }

  list(words: readonly string[], joiner: "and" | "or" = "and"): string {
    return words.length < 2 ? (words[0] ?? "") : this.#lists[joiner].format(words);
  }

  #catalogueOf(key: string): Catalogue {
    const catalogue = this.#catalogues.find((each) => holds(each, key));
    if (!catalogue) throw new Error(`missing message ${key}`);
    return catalogue;
  }
}

/** For what is English whoever asks: the export's values, `mirekeep check`, and the commands' default descriptions. */
export const ENGLISH = new Language();

export type Languages = (locale: string | undefined) => Promise<Language>;

export const LANGUAGE_TAGS: readonly string[] = [ENGLISH.tag, ...Object.keys(TRANSLATIONS)];

/** The tag that serves a locale: `es` for `es-419`, unless there is an `es-419`. */
export function nearestTag(tags: readonly string[], locale: string): string | undefined {
  const base = (tag: string): string | undefined => tag.split("-")[0];
  return tags.find((each) => each === locale) ?? tags.find((each) => base(each) === base(locale));
}

/** Loads the nearest language to a locale when it is first asked for. */
export function languagesOf(translations: typeof TRANSLATIONS): Languages {
  const tags = Object.keys(translations);
  const tagFor = memoize((locale: string) => nearestTag(tags, locale) ?? "en");
  const loaded = new Map<string, Language>();
  return async (locale = "en") => {
    const tag = tagFor(locale);
    const load = translations[tag];
    if (!load) return ENGLISH;
    const language = loaded.get(tag) ?? new Language(await load());
    loaded.set(tag, language);
    return language;
  };
}

export const languageFor: Languages = languagesOf(TRANSLATIONS);
