import type { Picture } from "./pictures/picture.js";
import type { Tone } from "./tone.js";

/**
 * What a player sees, free of any platform. `A` is what a control does: an action here, a control id in an adapter.
 *
 * `text` is a small markdown: `**bold**`, `*italic*`, `` `code` ``, code fences, lines that start with `### ` or `-# `,
 * a backslash before any character that must stay itself, `<t:SECONDS:R>` for a time and `<@ID>` for a person.
 * Labels, names and descriptions are plain text.
 */
export interface Screen<A> {
  tone: Tone;
  text: string;
  /** Five rows of five cells, row by row. A place is `[column, row]`, from `[1, 1]` at the top left. */
  grid?: Cell<A>[];
  rows: Row<A>[];
  picture?: Picture;
  file?: { name: string; content: string };
  /** The people whom this screen may notify. */
  ping?: string | string[];
}

export type Look = "plain" | "primary" | "good" | "danger";

export interface Button<A> {
  action: A;
  label: string;
  emoji?: string;
  look?: Look;
  disabled?: boolean;
  /** On a phone, five fit in a row only if each shows its emoji alone. The label serves everywhere else. */
  iconOnly?: boolean;
}

/** A button that shows only its emoji. Its words are worked out on demand, for `/choose`, text mode and the terminal. */
export interface Cell<A> extends Omit<Button<A>, "label"> {
  emoji: string;
  describe(): string;
}

export function labelled<A>({ describe, ...cell }: Cell<A>): Button<A> {
  return { ...cell, label: describe() };
}

export interface Option<A> {
  action: A;
  label: string;
  description?: string;
  emoji?: string;
}

export interface Menu<A> {
  placeholder: string;
  options: Option<A>[];
}

export type Row<A> = { buttons: Button<A>[] } | { menu: Menu<A> };

export interface Field {
  name: string;
  label: string;
  hint?: string;
  value?: string;
  maxLength: number;
  required: boolean;
  multiline?: boolean;
}

export interface Form<A> {
  action: A;
  title: string;
  fields: Field[];
}
