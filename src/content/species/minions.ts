import type { Species } from "../../engine/content.js";
import { attack, species, status } from "../../engine/define.js";
import { afflict, depart, reinforce, summon } from "../../engine/fight/effects.js";

/** What others bring into a fight. No enemy list has them. */

const STILL = { stride: 0, perks: { harmless: 1 } };

export const GRUB = species("grub", {
  emoji: "🐜",
  act: 1,
  frame: { hp: 2, damage: 1.3 },
  attacks: { physical: [attack("nibble", { shape: "ring", roll: [90, 110] })] },
});

export const HATCHING = status("hatching", {
  emoji: "⏲️",
  rounds: 3,
  onExpire(cause) {
    depart(cause, cause.self);
    reinforce(cause.arena, GRUB.id, cause.self);
  },
});

export const EGG = species("egg", {
  ...STILL,
  emoji: "🥚",
  act: 1,
  inert: true,
  frame: { hp: 1, damage: 0 },
  onFightStart: (cause) => afflict(cause, cause.self, HATCHING.id),
});

export const NEST = species("nest", {
  emoji: "🪺",
  act: 0,
  stride: 0,
  perks: { harmless: 1, heavy: 1 },
  frame: { hp: 15, damage: 0 },
  onRoundStart: (cause) => cause.arena.fight.round > 1 && summon(cause, GRUB.id, cause.self),
});

export const THIEF = species("thief", { emoji: "🏃", act: 0, stride: 2, frame: { hp: 21, damage: 0 } });

export const MINIONS: Species[] = [GRUB, EGG, NEST, THIEF];
