import { sum, sumBy } from "es-toolkit";

/** Fitting text to the room that there is for it. */

const PHONE_COLUMNS = 42;
const MARKUP = /^-# |\*+|\\(?=.)/g;
const EMOJI = /\p{Extended_Pictographic}\uFE0F?(?:\u200d\p{Extended_Pictographic}\uFE0F?)*/gu;

function wrapped(line: string): number {
  const shown = line.replace(MARKUP, "").replace(EMOJI, "##");
  if (shown.length <= PHONE_COLUMNS) return 1;
  let [rows, column] = [1, -1];
  for (const { length } of shown.split(" ")) {
    column += length + 1;
    if (column > PHONE_COLUMNS) [rows, column] = [rows + 1, length];
  }
  return rows;
}

/** About how many lines a text takes on a phone. It runs for every board, so it doesn't segment letters. */
export function phoneLines(text: string): number {
  return text ? sumBy(text.split("\n"), wrapped) : 0;
}

/** A piece of a screen that can be told at several lengths. */
export interface Passage {
  /** Always shown. */
  brief: string;
  /** What may stand in its place, best first. */
  fuller?: readonly (() => string)[];
  /** Spare room goes to the lowest first. */
  rank?: number;
}

/** Each passage in the fullest form that keeps the whole within `room`, or that is no longer than its brief one. */
export function fitted(passages: readonly Passage[], room: number, sizeOf: (text: string) => number): string[] {
  const slots = passages.map(({ brief, fuller = [], rank = 0 }) => ({
    text: brief,
    size: sizeOf(brief),
    fuller,
    rank,
  }));
  let spare = room - sum(slots.map(({ size }) => size));
  for (const slot of slots.toSorted((a, b) => a.rank - b.rank)) {
    for (const form of slot.size === 0 && spare <= 0 ? [] : slot.fuller) {
      const text = form();
      const added = sizeOf(text) - slot.size;
      if (added > Math.max(0, spare)) continue;
      slot.text = text;
      spare -= added;
      break;
    }
  }
  return slots.map(({ text }) => text);
}
