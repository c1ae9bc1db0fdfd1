import type { Sought } from "../screens/words/refusals.js";
import { complain } from "./context.js";
import type { Suggestion } from "./protocol.js";

export interface Candidate<T = string> {
  name: string;
  value: T;
  /** Shown after the name in suggestions. */
  note?: string;
}

const SUGGESTIONS = 25;
export const MAX_TYPED_LENGTH = 100;

function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** The candidates that fit best: whole names, else beginnings, else any part. */
function fits<T>(typed: string, candidates: readonly Candidate<T>[]): Candidate<T>[] {
  const wanted = folded(typed);
  const tests = [
    (name: string) => name === wanted,
    (name: string) => name.startsWith(wanted),
    (name: string) => name.includes(wanted),
  ];
  for (const [strictness, test] of tests.entries()) {
    const found = candidates.filter(({ name }) => test(folded(name)));
    if (found.length) return strictness === 0 ? found.slice(0, 1) : found;
  }
  return [];
}

/**
 * What a typed name means, in any letter case. `elsewhere` holds names that exist but aren't at hand, so that the
 * game can say why that one won't do.
 */
export function match<T>(
  typed: string,
  sought: Sought,
  candidates: readonly Candidate<T>[],
  elsewhere: readonly Candidate<T>[] = [],
): T {
  const exact = [...candidates, ...elsewhere].find(({ name }) => folded(name) === folded(typed));
  const found = exact ? [exact] : fits(typed, candidates);
  const [only] = found;
  if (only && found.length === 1) return only.value;
  const available = (only ? found : candidates).map(({ name }) => name);
  return complain({ why: only ? "ambiguous" : "no-match", sought, typed: typed.trim(), available });
}

export function suggestions(typed: string, candidates: readonly Candidate<unknown>[]): Suggestion[] {
  const fitting = candidates.filter(({ name }) => folded(name).includes(folded(typed)));
  const different = fitting.filter(({ name }, index) => fitting.findIndex((other) => other.name === name) === index);
  return different
    .slice(0, SUGGESTIONS)
    .map(({ name, note }) => ({ name: note ? `${name} · ${note}` : name, value: name }));
}
