import type { Suggestion } from "../chat/protocol.js";
import { clip, cut } from "./clip.js";

const LIMITS = { choices: 25, text: 100 };

export function toChoices(suggestions: readonly Suggestion[]): Suggestion[] {
  return suggestions
    .slice(0, LIMITS.choices)
    .map(({ name, value }) => ({ name: clip(name, LIMITS.text), value: cut(value, LIMITS.text) }));
}
