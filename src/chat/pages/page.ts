import type { Answer, Context } from "../context.js";

/** Answers a page's control. Its arguments come from a control id, perhaps an old one, so none can be trusted. */
export type Page = (context: Context, args: readonly string[]) => Promise<Answer>;

export function wholeNumber(text: string | undefined, most: number): number {
  const number = Number(text);
  return Number.isInteger(number) && number >= 0 ? Math.min(number, most) : 0;
}

export function keyOf<T extends object>(table: T, key: string | undefined): keyof T | undefined {
  return key !== undefined && Object.hasOwn(table, key) ? (key as keyof T) : undefined;
}
