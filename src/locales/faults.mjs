// What can be wrong with one message. Each check returns phrases that follow the message's key.
import { parse } from "@messageformat/parser";
import { memoize, range, uniq } from "es-toolkit";
import { argumentOf, placeholdersOf, tokensOf } from "./sources.mjs";

/** What a form's rule or exception is given. */
const FORM_ARGUMENTS = ["name", "initial", "word", "gender"];
/** English selects on these for its own grammar, which another language may not share. */
const GRAMMAR = ["at", "form"];
const VARIANT = /^((?:race|role|job)\.[^.]+\.name)\.(?:f|other)$/;

const isPlural = ({ type }) => type === "plural" || type === "selectordinal";
const isNumeric = (token) => isPlural(token) || token.key === "number";
const formOf = (placeholder) => placeholder.split("_")[1];

function declares(messages, form) {
  return `form.${form}` in messages || `form.${form.charAt(0).toLowerCase()}${form.slice(1)}` in messages;
}

/** A form's rule, a name's exception to it, or a name for one gender: each language has its own. */
export function isGrammar(key, messages, english) {
  const [, name, form] = key.match(/^(.*)\.([^.]*)$/) ?? [];
  if (name === "form" || key.match(VARIANT)?.[1] in messages) return true;
  return name in messages && (declares(messages, form) || (key in english && declares(english, form)));
}

/** What would throw or garble. The build leaves such a translation out. */
export function breakages(tag, key, messages, english) {
  const source = messages[key];
  const grammar = isGrammar(key, messages, english);
  if (!grammar && !(key in english)) return ["is no English key, nor a form that has a form.FORM rule"];
  const given = grammar && !VARIANT.test(key) ? FORM_ARGUMENTS : placeholdersOf(english[key] ?? "").map(argumentOf);
  const strays = placeholdersOf(source).filter((placeholder) => !given.includes(argumentOf(placeholder)));
  return uniq([
    ...strays.map((placeholder) => `is given no {${placeholder}}`),
    ...(grammar ? loops(key, messages) : numberFaults(source, english[key])),
    ...tokensOf(source).flatMap((token) => tokenFaults(tag, token, messages)),
  ]);
}

/** A rule may use another form of the name, as long as that doesn't lead back to it. */
function loops(key, messages) {
  const leadsBack = (source, trail) =>
    placeholdersOf(source ?? "").some((placeholder) => {
      const form = placeholder === "gender" ? "gender" : formOf(placeholder)?.toLowerCase();
      return form && (trail.includes(form) || leadsBack(messages[`form.${form}`], [...trail, form]));
    });
  return leadsBack(messages[key], [key.split(".").at(-1)]) ? ["is made from itself"] : [];
}

/** What English only prints may be "+3" or "2–4", which `#` would turn into NaN. */
function numberFaults(source, original) {
  const numbers = tokensOf(original).filter(isNumeric);
  return tokensOf(source)
    .filter((token) => isNumeric(token) && printsItself(token) && !numbers.some(({ arg }) => arg === token.arg))
    .map(({ arg }) => `formats {${arg}}, which may not be a plain number; write {${arg}} in place of #`);
}

function printsItself(token) {
  const hasSign = ({ cases = [] }) =>
    cases.some(({ tokens }) => tokens.some((each) => each.type === "octothorpe" || (!isPlural(each) && hasSign(each))));
  return token.type === "argument" || token.type === "function" || (isPlural(token) && hasSign(token));
}

/** Only what whole numbers up to a thousand need is asked for: Spanish has a plural for millions. */
const pluralsOf = memoize((name) => {
  const [tag, type] = name.split(" ");
  const rules = new Intl.PluralRules(tag, { type });
  return {
    known: rules.resolvedOptions().pluralCategories,
    needed: uniq([...range(1001).map((number) => rules.select(number)), "other"]),
  };
});

function tokenFaults(tag, token, messages) {
  if (token.type === "content")
    return /\{\w/.test(token.value) ? ["has an apostrophe that swallows a placeholder; use ’"] : [];
  const form = formOf(token.arg ?? "");
  if (form && !declares(messages, form)) return [`uses {${token.arg}}, but there is no form.${form}`];
  const written = token.cases?.map((branch) => branch.key) ?? [];
  if (token.type === "select") return written.includes("other") ? [] : [`lacks the case "other" of {${token.arg}}`];
  if (!isPlural(token)) return [];
  const { known, needed } = pluralsOf(`${tag} ${token.type === "plural" ? "cardinal" : "ordinal"}`);
  // English's "one" is exactly 1, so "=1" stands for it.
  const covered = tag === "en" && written.includes("=1") ? [...written, "one"] : written;
  return [
    ...needed.filter((category) => !covered.includes(category)).map((category) => `lacks the plural "${category}"`),
    ...written.filter((key) => !key.startsWith("=") && !known.includes(key)).map((key) => `has no use for "${key}"`),
  ];
}

/** What the English says and the translation doesn't. */
export function omissions(key, messages, english) {
  if (isGrammar(key, messages, english) || !(key in english)) return [];
  const [ours, theirs] = [tokensOf(messages[key]), tokensOf(english[key])];
  const printed = (tokens) => tokens.filter(printsItself).map(({ arg }) => argumentOf(arg));
  const cases = (tokens) =>
    tokens.flatMap((token) =>
      (token.cases ?? [])
        .filter((branch) => carriesMeaning(token, branch.key, messages))
        .map((branch) => `"${branch.key.replace("=", "")}" of {${token.arg}}`),
    );
  const commands = (source) => source.match(/(?<=`)\/[a-z]+/g) ?? [];
  const lost = (find, from, to) => uniq(find(from)).filter((each) => !find(to).includes(each));
  return [
    ...lost(printed, theirs, ours).map((name) => `leaves out {${name}}`),
    ...lost(cases, theirs, ours).map((name) => `lacks the case ${name}`),
    ...lost(commands, english[key], messages[key]).map((name) => `leaves out \`${name}\`, whose name stays English`),
  ];
}

/** A language whose verbs don't follow their subject has no `form.person`. Of numbers, only none is special. */
function carriesMeaning(token, key, messages) {
  if (key === "other" || GRAMMAR.includes(token.arg)) return false;
  if (formOf(token.arg)) return formOf(token.arg) === "person" && "form.person" in messages;
  return isPlural(token) || /^\d+$/.test(key) ? /^=?0$/.test(key) : true;
}

/** The least that a message's longest wording can come to: each argument counts as one character. */
export function lengthOf(source) {
  const measure = (tokens) =>
    tokens.reduce((sum, { type, value, cases }) => {
      if (cases) return sum + Math.max(...cases.map((branch) => measure(branch.tokens)));
      return sum + (type === "content" ? value.length : 1);
    }, 0);
  return measure(parse(source));
}
