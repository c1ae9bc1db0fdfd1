import { refuse, type Sought } from "../game/refused.js";
import { isolated, nameKey } from "../screens/text.js";
import type { Suggestion } from "./protocol.js";

export interface Candidate<T = string> {
  name: string;
  value: T;
  /** Shown after the name in suggestions. */
  note?: string;
}

const SUGGESTIONS = 25;
export const MAX_TYPED_LENGTH = 100;
const BEFORE_NOTE = " · ";

/** The candidates that begin with what was typed, or else those that hold it anywhere. */
export function fits<T>(typed: string, candidates: readonly Candidate<T>[]): Candidate<T>[] {
  const wanted = nameKey(typed);
  const holding = candidates.filter(({ name }) => nameKey(name).includes(wanted));
  const beginning = holding.filter(({ name }) => nameKey(name).startsWith(wanted));
  return beginning.length ? beginning : holding;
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
    [...candidates, ...elsewhere].find(({ name }) => nameKey(name) === wanted) ??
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
  const fitting = candidates.filter(({ name }) => nameKey(name).includes(wanted));
  const different = fitting.filter(({ name }, index) => fitting.findIndex((other) => other.name === name) === index);
  return different
    .slice(0, SUGGESTIONS)
    .map(({ name, note }) => ({ name: note ? isolated(name) + BEFORE_NOTE + note : name, value: name }));
}
