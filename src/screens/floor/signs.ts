import { lookUp } from "../../engine/content.js";
import type { Glimpse } from "../../engine/floor/layout.js";
import type { Scene } from "../run/scene.js";
import { MAZE_SIGNS, type Sign, sign } from "../symbols.js";
import { nameAt } from "../words/names.js";

export const ELITE: Sign = sign("🦹", "sign.elite");
export const PRIZE: Sign = sign("🎁", "sign.prize");
export const SOLID: Sign = sign("✖️", "sign.solid");
const EVENT = sign("🎭", "sign.event");
const OPEN_VAULT = sign("🔓", "sign.open-vault");

const HINTS: Partial<Record<string, Sign>> = {
  "?": EVENT,
  "!": ELITE,
  d: OPEN_VAULT,
  // Drawn as what they are, so that no press takes anyone down by surprise.
  f: MAZE_SIGNS.stairs,
};

export const FLOOR_SIGNS: readonly Sign[] = [EVENT, ELITE, PRIZE, OPEN_VAULT, SOLID];

export function floorHint({ kind, prize }: Extract<Glimpse, { known: "hint" }>): Sign | undefined {
  return prize && kind !== "!" ? PRIZE : HINTS[kind];
}

export function eventSign({ content }: Scene, id: string): Sign {
  const { emoji, ref } = lookUp(content.events, id);
  return { emoji, meaning: (language) => nameAt(language, ref).text };
}
