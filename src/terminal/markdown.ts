import type { Language } from "../locales/language.js";
import { printable } from "../screens/map-problems.js";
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

export interface Reader {
  style: Style;
  language: Language;
  now: number;
}

/** Renders the small markdown that screens are written in. */
export function renderMarkdown(text: string, reader: Reader): string[] {
  const lines: string[] = [];
  let fenced = false;
  for (const line of text.split("\n").map(printable)) {
    const fences = line.match(/^```\w*$|^```|```$/g)?.length ?? 0;
    const bare = line.replace(/^```\w*$|^```|```$/g, "");
    if (!fenced && !line.startsWith("```")) lines.push(renderLine(line, reader));
    else {
      if (bare || fences === 0) lines.push(`  ${bare}`);
      if (fences === 1) fenced = !fenced;
    }
  }
  return lines;
}

function renderLine(line: string, reader: Reader): string {
  const { style } = reader;
  if (line.startsWith("### ")) return style.paint("bold", renderInline(line.slice(4), reader));
  if (line.startsWith("-# ")) return style.paint("gray", renderInline(line.slice(3), reader));
  return renderInline(line, reader);
}

function renderInline(text: string, reader: Reader): string {
  const { style, language, now } = reader;
  return text.replace(INLINE, (...match) => {
    const { escaped, code, bold, italic, seconds, person } = match.at(-1) as Record<string, string | undefined>;
    if (code) return style.paint("cyan", code);
    if (bold) return style.paint("bold", renderInline(bold, reader));
    if (italic) return style.paint("italic", renderInline(italic, reader));
    if (seconds) return relativeTime(Number(seconds) - now / 1000, language);
    if (person) return person === TERMINAL_ID ? language.t("terminal.you") : `@${person}`;
    return escaped ?? "";
  });
}

function relativeTime(seconds: number, language: Language): string {
  const [unit, length] = TIME_UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? (["second", 1] as const);
  return new Intl.RelativeTimeFormat(language.tag).format(Math.round(seconds / length), unit);
}
