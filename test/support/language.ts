import { fileURLToPath } from "node:url";
import MessageFormat from "@messageformat/core";
import { Language } from "../../src/locales/language.js";
import { placeholderTable, readMessages, tokensOf } from "../../src/locales/sources.mjs";

export const ENGLISH_SOURCES = readMessages(fileURLToPath(new URL("../../src/locales/en", import.meta.url)));

/** Compiles ICU sources as the build does. */
export function catalogueOf(sources, tag = "en") {
  const compiler = new MessageFormat(tag);
  const messages = Object.fromEntries(Object.entries(sources).map(([key, source]) => [key, compiler.compile(source)]));
  return { tag, messages, placeholders: placeholderTable(sources) };
}

/** English, with the words for content that a test defines. */
export function englishWith(extra) {
  return new Language(catalogueOf({ ...ENGLISH_SOURCES, ...extra }));
}

const ACCENTED = "áƀçđéƒĝĥíĵķĺɱñóƥɋŕšţúʋŵẋýž";

/** The same length, and still legible, but with no letter from A to Z. */
export function accented(text) {
  return text.replace(/[a-z]/gi, (letter) => {
    const lower = ACCENTED[letter.toLowerCase().charCodeAt(0) - 97];
    return letter === letter.toLowerCase() ? lower : lower.toUpperCase();
  });
}

function accentedMessage(source) {
  return tokensOf(source)
    .filter(({ type }) => type === "content")
    .reduce((text, { ctx }) => {
      const end = ctx.offset + ctx.text.length;
      return text.slice(0, ctx.offset) + accented(text.slice(ctx.offset, end)) + text.slice(end);
    }, source);
}

/** Every message accented, so a letter from A to Z on a screen came from somewhere else. Intl speaks Greek for it. */
export function pseudoLanguage(extra = {}) {
  const sources = Object.entries({ ...ENGLISH_SOURCES, ...extra });
  const catalogue = catalogueOf(Object.fromEntries(sources.map(([key, source]) => [key, accentedMessage(source)])));
  return new Language({ ...catalogue, tag: "el" });
}
