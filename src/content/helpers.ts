import type { Ally } from "../engine/content.js";
import { ally, allyAttack } from "../engine/define.js";

/** Those who fight, or stand, on the party's side for one fight. */

const NO_ATTACK = { attack: allyAttack("maul", {}), roll: [0, 0] } as const;

export const VILLAGER = ally("villager", {
  emoji: "🙋",
  tactic: "guard",
  attack: allyAttack("rake", {}),
  hp: 4,
  roll: [1, 2],
});
export const FERRET = ally("ferret", {
  emoji: "🦦",
  tactic: "hound",
  attack: allyAttack("bite", {}),
  hp: 2,
  roll: [1, 1],
});
export const SHADE = ally("shade", {
  emoji: "👤",
  tactic: "hound",
  attack: allyAttack("grudge", {}),
  hp: 2,
  roll: [2, 2],
});
export const SCARECROW = ally("scarecrow", { emoji: "🎃", tactic: "bait", hp: 2, ...NO_ATTACK });
export const CAPTIVE = ally("captive", { emoji: "🧎", tactic: "bait", hp: 5, ...NO_ATTACK });

export const HELPERS: Ally[] = [VILLAGER, FERRET, SHADE, SCARECROW, CAPTIVE];
