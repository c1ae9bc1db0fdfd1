import { minBy } from "es-toolkit";
import type { Relic } from "../../engine/content.js";
import { relic } from "../../engine/define.js";
import { afflict, mend } from "../../engine/fight/effects.js";
import { distance } from "../../engine/geometry.js";
import { poisons, wounds } from "../riders.js";
import { ailmentsOf, POISONED, WEAK } from "../statuses.js";
import { reaps } from "../techniques.js";
import { drawsNoBlood } from "./suits.js";

const build = "venom";
const LEECH_PERCENT = 6;
const CAULDRON = { doses: 2, percent: 40 };

export const VENOM_RELICS: Relic[] = [
  relic("adder-fang", {
    build,
    emoji: "🪥",
    beforeAttack: (cause, { target }) => target.hp === target.maxHp && afflict(cause, target, POISONED.id),
  }),
  relic("plague-bell", {
    build,
    emoji: "🛎️",
    onKill(cause, victim) {
      const next = minBy(victim.friends, (other) => distance(other, victim));
      if (next) for (const { id } of [...ailmentsOf(victim), WEAK]) afflict(cause, next, id);
    },
  }),
  relic("leech-jar", {
    build,
    emoji: "🏺",
    numbers: { percent: LEECH_PERCENT },
    onKill: (cause, victim) => ailmentsOf(victim).length > 0 && mend(cause, cause.self, LEECH_PERCENT),
  }),
  relic("barbed-hook", { build, emoji: "🪝", suits: drawsNoBlood, refit: { of: "physical", traits: [wounds()] } }),
  relic("witch-thimble", { build, emoji: "🪡", traits: [reaps(25)] }),
  relic("black-cauldron", {
    build,
    emoji: "🍲",
    numbers: CAULDRON,
    traits: [poisons(CAULDRON.doses)],
    attackFactor: () => 1 - CAULDRON.percent / 100,
  }),
];
