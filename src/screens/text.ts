export { fitsIn, letters, nameKey, plainDigits, sameName, shortened } from "../engine/names.js";

/** Everything that could start markdown, a mention, an emoji code or a link. */
const MARKUP = /[\\*_~`|<>#[\]:@]|^[-+]|\.(?=\p{L})|(?<=^\d+)\./gu;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Fences in a name that is written from right to left, which would otherwise turn the numbers beside it round. */
export function isolated(text: string): string {
  const bare = unisolated(text);
  return RIGHT_TO_LEFT.test(bare) ? `\u2068${bare}\u2069` : bare;
}

/** For where the marks that `isolated` adds would be drawn as boxes. */
export function unisolated(text: string): string {
  return text.replace(/[\u2068\u2069]/g, "");
}

/** Text from a player or a file, made to show as typed. */
export function literal(text: string): string {
  return isolated(
    unisolated(text)
      .replace(/[\p{Cc}\u202a-\u202e\u2066\u2067]/gu, " ")
      .replace(MARKUP, "\\$&"),
  );
}

export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter((part) => typeof part === "string" && part !== "").join("\n");
}

export function heading(text: string): string {
  return `### ${text}`;
}

export function small(text: string | false | null | undefined): string {
  return text ? `-# ${text}` : "";
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

export function span([min, max]: readonly [number, number]): string {
  return min === max ? String(min) : `${min}–${max}`;
}

const BAR_LENGTH = 5;

/** Never empty while alive, and never full while hurt. */
export function bar(hp: number, maxHp: number): string {
  const filled = hp === maxHp ? BAR_LENGTH : Math.min(BAR_LENGTH - 1, Math.ceil((hp / maxHp) * (BAR_LENGTH - 1)));
  return "▰".repeat(filled) + "▱".repeat(BAR_LENGTH - filled);
}

export function relativeTime(time: number): string {
  return `<t:${Math.floor(time / 1000)}:R>`;
}
