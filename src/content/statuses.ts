import type { Status } from "../engine/content.js";
import { status } from "../engine/define.js";
import { hurt } from "../engine/fight/effects.js";

export const ROOTED = status("rooted", { emoji: "📌", rounds: 1, perks: { stride: -9 } });

export const RIPOSTE = status("riposte", {
  emoji: "🤺",
  rounds: 1,
  unit: "hp",
  onStruck: (cause, attacker) => hurt(cause, attacker, cause.amount),
});

export const MIGHT = status("might", { emoji: "🥃", stacks: true, extraDamage: ({ amount }) => amount });

export const STATUSES: Status[] = [ROOTED, RIPOSTE, MIGHT];
