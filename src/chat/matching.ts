import { isEqual } from "es-toolkit";
import { refuse, type Sought } from "../game/refused.js";
import { isolated, nameKey } from "../screens/text.js";
import type { Suggestion } from "./protocol.js";

export interface Candidate<T = string> {
  name: string;
  value: T;
  /** Shown after the name in suggestions. */
  note?: string;
  /** What else it may be typed as, such as its English name. They give way to any candidate's `name`. */
  aliases?: readonly string[];
}

const SUGGESTIONS = 25;
export const MAX_TYPED_LENGTH = 100;
const BEFORE_NOTE = " · ";

/** Lets each candidate be typed by the name that its value has in each of the other lists. */
export function withAliases<T>(candidates: readonly Candidate<T>[], others: readonly Candidate<T>[][]): Candidate<T>[] {
  const foreign = others.flat();
  return candidates.map((candidate) => ({
    ...candidate,
    aliases: foreign.filter(({ value }) => isEqual(value, candidate.value)).map(({ name }) => name),
  }));
}

/** The candidates that pass the first of the tests that any passes: by name, and failing that by an alias. */
function passing<T>(candidates: readonly Candidate<T>[], ...tests: ((key: string) => boolean)[]): Candidate<T>[] {
  const byName = tests.map((test) => candidates.filter(({ name }) => test(nameKey(name))));
  const byAlias = tests.map((test) => candidates.filter(({ aliases }) => aliases?.map(nameKey).some(test)));
  return [...byName, ...byAlias].find((found) => found.length > 0) ?? [];
}

/** The candidates that begin with what was typed, or else those that hold it anywhere. */
export function fits<T>(typed: string, candidates: readonly Candidate<T>[]): Candidate<T>[] {
  const wanted = nameKey(typed);
  return passing(
    candidates,
    (key) => key.startsWith(wanted),
    (key) => key.includes(wanted),
  );
}

/**
 * What a typed name means, by the rule of `nameKey`. `elsewhere` holds names that exist but aren't at hand, so that the
 * game can say why that one won't do. Part of such a name counts if it fits nothing else.
 */
export function match<T>(
  typed: string,
  sought: Sought,
  candidates: readonly Candidate<T>[],
  elsewhere: readonly Candidate<T>[] = [],
): T {
  const wanted = nameKey(typed);
  const exact =
    // Two names that were stored before the rule made them one can still be told apart by their spelling.
    candidates.find(({ name }) => name === typed.trim()) ??
    passing([...candidates, ...elsewhere], (key) => key === wanted)[0] ??
    // A command that is edited or pasted after a suggestion was picked sends the words shown, note and all.
    candidates.find(({ name }) => wanted.startsWith(nameKey(name) + BEFORE_NOTE));
  const atHand = exact ? [exact] : fits(typed, candidates);
  const [only, another] = atHand.length ? atHand : fits(typed, elsewhere);
  if (only && !another) return only.value;
  const available = (atHand.length ? atHand : candidates).map(({ name }) => name);
  return refuse({ why: atHand.length ? "ambiguous" : "no-match", sought, typed: typed.trim(), available });
}

export function suggestions(typed: string, candidates: readonly Candidate<unknown>[]): Suggestion[] {
  const wanted = nameKey(typed.slice(0, MAX_TYPED_LENGTH));
  const holds = (name: string): boolean => nameKey(name).includes(wanted);
  const fitting = [
    ...candidates.filter(({ name }) => holds(name)),
    ...candidates.filter(({ aliases }) => aliases?.some(holds)),
  ];
  const different = fitting.filter(({ name }, index) => fitting.findIndex((other) => other.name === name) === index);
  return different
    .slice(0, SUGGESTIONS)
    .map(({ name, note }) => ({ name: note ? isolated(name) + BEFORE_NOTE + note : name, value: name }));
}
