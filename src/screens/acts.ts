import type { Tone } from "./tone.js";

/** An act's words are `act.ID.name`, an `arrival` for each of its floors, and `scenery` for rooms with nothing in them. */
export interface Act {
  id: string;
  tone: Tone;
  /** What a wall looks like here. */
  rock: string;
}

export const SCENERY_LINES = 24;

export const ACTS: readonly [Act, Act, Act] = [
  { id: "mire", tone: "calm", rock: "🪨" },
  { id: "crypt", tone: "crypt", rock: "🪦" },
  { id: "furnace", tone: "forge", rock: "🧱" },
];
