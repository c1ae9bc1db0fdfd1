import { printable } from "../screens/map-problems.js";
import { TERMINAL_WORDS } from "../screens/platform.js";
import { TERMINAL_ID } from "./caller.js";
import type { Style } from "./style.js";

/** A run of characters in which a backslash protects the next one. */
const INNER = String.raw`(?:\\.|[^\\])+?`;
const INLINE = new RegExp(
  [
    String.raw`\\(?<escaped>.)`,
    "`(?<code>[^`]+)`",
    String.raw`\*\*(?<bold>${INNER})\*\*(?!\*)`,
    String.raw`\*(?!\s)(?<italic>${INNER})\*`,
    String.raw`<t:(?<seconds>\d+):R>`,
    String.raw`<@(?<person>\w+)>`,
  ].join("|"),
  "gu",
);

const TIME_UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Renders the small markdown that screens are written in. */
export function renderMarkdown(text: string, style: Style, now: number): string[] {
  const lines: string[] = [];
  let fenced = false;
  for (const line of text.split("\n").map(printable)) {
    const fences = line.match(/^```\w*$|^```|```$/g)?.length ?? 0;
    const bare = line.replace(/^```\w*$|^```|```$/g, "");
    if (!fenced && !line.startsWith("```")) lines.push(renderLine(line, style, now));
    else {
      if (bare || fences === 0) lines.push(`  ${bare}`);
      if (fences === 1) fenced = !fenced;
    }
  }
  return lines;
}

function renderLine(line: string, style: Style, now: number): string {
  if (line.startsWith("### ")) return style.paint("bold", renderInline(line.slice(4), style, now));
  if (line.startsWith("-# ")) return style.paint("gray", renderInline(line.slice(3), style, now));
  return renderInline(line, style, now);
}

function renderInline(text: string, style: Style, now: number): string {
  return text.replace(INLINE, (...match) => {
    const { escaped, code, bold, italic, seconds, person } = match.at(-1) as Record<string, string | undefined>;
    if (code) return style.paint("cyan", code);
    if (bold) return style.paint("bold", renderInline(bold, style, now));
    if (italic) return style.paint("italic", renderInline(italic, style, now));
    if (seconds) return relativeTime(Number(seconds) - now / 1000);
    if (person) return person === TERMINAL_ID ? TERMINAL_WORDS.you : `@${person}`;
    return escaped ?? "";
  });
}

function relativeTime(seconds: number): string {
  const [unit, length] = TIME_UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? (["second", 1] as const);
  return TERMINAL_WORDS.relativeTime(Math.round(seconds / length), unit);
}
