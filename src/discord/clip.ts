import { letters } from "../screens/text.js";

/** At most `limit` UTF-16 units, which is the strictest way to count, and never part of a letter or a flag. */
export function cut(text: string, limit: number): string {
  if (text.length <= limit) return text;
  let kept = "";
  for (const letter of letters(text.slice(0, limit + 2))) {
    if (kept.length + letter.length > limit) break;
    kept += letter;
  }
  return kept;
}

/** Like `cut`, but shows the reader that something is missing. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${cut(text, limit - 1)}…`;
}
