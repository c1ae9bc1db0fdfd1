import { indexOf } from "./geometry.js";
import type { Run } from "./state.js";

export const SORTIE_ROUNDS = 6;
/** The HP, before level scaling, that one sortie could take off a besieger. Few come near it. */
export const SORTIE_REACH = 90;
const DAMAGE_PER_HP = 10;

/** The share of its HP that the besieger has lost, so that it is the same at any level. */
export function siegeDamage({ floor }: Run): number {
  const [boss] = floor.rooms[indexOf(floor.at)]?.fight?.enemies ?? [];
  const share = boss ? 1 - boss.hp / boss.maxHp : 1;
  return Math.round(share * SORTIE_REACH * DAMAGE_PER_HP);
}
