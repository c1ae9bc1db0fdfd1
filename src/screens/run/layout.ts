import { sumBy } from "es-toolkit";

/** Fitting text to the room that there is for it. */

const PHONE_COLUMNS = 42;
const MARKUP = /^-# |\*+|\\(?=.)/g;
const EMOJI = /\p{Extended_Pictographic}\uFE0F?(?:\u200d\p{Extended_Pictographic}\uFE0F?)*/gu;
/** Chinese and Japanese letters and signs are twice as wide, and a line may break after any of them. So may Korean's. */
const WIDE = /[\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\uff01-\uff60]/g;

function wrapped(line: string): number {
  // A letter and a space take the two columns.
  const shown = line.replace(MARKUP, "").replace(EMOJI, "##").replace(WIDE, "# ");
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

/** Discord's 4,000 characters, less room for a tip, achievements and a party's notices. */
export const MESSAGE_ROOM = 3200;

export function lengthOf(text: string): number {
  return text ? text.length + 1 : 0;
}

/** A claim on spare room. */
interface Claim {
  /** What may stand in the passage's place, best first. */
  fuller?: readonly (() => string)[];
  /** The lowest is served first. */
  rank?: number;
}

/** A piece of a screen that can be told at several lengths. */
export interface Passage extends Claim {
  /** Shown if nothing fuller fits. */
  brief: string;
  /** A later claim, for still more. */
  further?: Claim;
}

/** Each passage in the fullest form that keeps the whole within `room`, or that is no longer than its brief one. */
export function fitted(passages: readonly Passage[], room: number, sizeOf: (text: string) => number): string[] {
  const slots = passages.map((passage) => ({ passage, text: passage.brief, size: sizeOf(passage.brief) }));
  const claims = slots.flatMap((slot) =>
    [slot.passage, slot.passage.further ?? {}].map(({ fuller = [], rank = 0 }: Claim) => ({ slot, fuller, rank })),
  );
  let spare = room - sumBy(slots, ({ size }) => size);
  for (const { slot, fuller } of claims.toSorted((a, b) => a.rank - b.rank)) {
    for (const form of slot.size === 0 && spare <= 0 ? [] : fuller) {
      const text = form();
      const size = sizeOf(text);
      if (size - slot.size > Math.max(0, spare)) continue;
      spare -= size - slot.size;
      Object.assign(slot, { text, size });
      break;
    }
  }
  return slots.map(({ text }) => text);
}
