import type { Cause } from "../engine/behaviour.js";
import type { Status } from "../engine/content.js";
import { status } from "../engine/define.js";
import type { Character } from "../engine/fight/character.js";
import { depart, hurt } from "../engine/fight/effects.js";
import { touches } from "../engine/geometry.js";

const HALF = 50;
const SHIELDED_PERCENT = 75;

function sting(cause: Cause): void {
  hurt(cause, cause.self, cause.amount);
}

/** What one enemy does for another ends with its giver. */
function sustained({ source }: Cause): boolean {
  return source !== null && !source.isDead;
}

export const ROOTED = status("rooted", { emoji: "📌", bad: true, hinders: true, rounds: 1, perks: { stuck: 1 } });

export const POISONED = status("poisoned", {
  emoji: "🤢",
  bad: true,
  rounds: 3,
  stacks: true,
  power: 1,
  unit: "hp",
  onRoundEnd: sting,
});

export const BURNING = status("burning", { emoji: "♨️", bad: true, rounds: 2, power: 2, unit: "hp", onRoundEnd: sting });

export const BLEEDING = status("bleeding", {
  emoji: "🩸",
  bad: true,
  hinders: true,
  rounds: 2,
  power: 1,
  unit: "hp",
  onEnter: sting,
});

export const CHILLED = status("chilled", { emoji: "🥶", bad: true, hinders: true, rounds: 2, perks: { stride: -1 } });

export const WEAK = status("weak", {
  emoji: "🥀",
  bad: true,
  hinders: true,
  rounds: 1,
  numbers: { percent: HALF },
  attackFactor: () => 1 - HALF / 100,
});

export const EXPOSED = status("exposed", {
  emoji: "💔",
  bad: true,
  rounds: 2,
  numbers: { percent: HALF },
  damageFactor: () => 1 + HALF / 100,
});

export const HUSHED = status("hushed", {
  emoji: "🤐",
  bad: true,
  hinders: true,
  rounds: 1,
  perks: { charges: -99, signatures: -99 },
  attackFactor: ({ self }) => (self.side === "enemies" ? 1 - HALF / 100 : 1),
});

export const CONFUSED = status("confused", { emoji: "😵", bad: true, rounds: 2, perks: { reckless: 1 } });

export const DOOMED = status("doomed", {
  emoji: "⌛",
  bad: true,
  power: 4,
  unit: "hp",
  onDeath(cause) {
    const near = cause.self.friends.filter((friend) => touches(friend, cause.self));
    for (const friend of near) hurt(cause, friend, cause.amount);
  },
});

export const RIPOSTE = status("riposte", {
  emoji: "🤺",
  rounds: 1,
  unit: "hp",
  onStruck: (cause, attacker) => hurt(cause, attacker, cause.amount),
});

export const MIGHT = status("might", { emoji: "🥃", stacks: true, extraDamage: ({ amount }) => amount });

export const POISED = status("poised", { emoji: "🦵", rounds: 2, extraPercent: ({ amount }) => amount });

/** These three are given as a round begins, when one of their rounds is counted off at once. */
export const SHIELDED = status("shielded", {
  emoji: "🔰",
  rounds: 2,
  numbers: { percent: SHIELDED_PERCENT },
  damageFactor: (cause, { tool }) => (tool && sustained(cause) ? 1 - SHIELDED_PERCENT / 100 : 1),
});

export const RALLIED = status("rallied", {
  emoji: "📣",
  rounds: 2,
  numbers: { percent: HALF },
  attackFactor: (cause) => (sustained(cause) ? 1 + HALF / 100 : 1),
});

export const BURROWED = status("burrowed", {
  emoji: "⛏️",
  rounds: 2,
  damageFactor: ({ self }, { tool }) => (tool && self.friends.length > 0 ? 0 : 1),
});

/** Its amount is the gold that its holder has. */
export const FLEEING = status("fleeing", {
  emoji: "💨",
  rounds: 3,
  perks: { timid: 1, harmless: 1 },
  onExpire: (cause) => depart({ ...cause, by: "rule.escape" }, cause.self),
  onDeath({ arena: { world }, amount }) {
    world.addGold(amount);
    if (amount > 0) world.emit({ type: "gold", amount, by: "spoils" });
  },
});

export const STATUSES: Status[] = [
  ...[ROOTED, POISONED, BURNING, BLEEDING, CHILLED, WEAK, EXPOSED, HUSHED, CONFUSED, DOOMED],
  ...[RIPOSTE, MIGHT, POISED, SHIELDED, RALLIED, BURROWED, FLEEING],
];

export function ailmentsOf({ body, arena }: Character): Character["body"]["statuses"] {
  return body.statuses.filter(({ id }) => arena.world.content.statuses.get(id)?.bad);
}
