import type { Relic } from "../../engine/content.js";
import { relic } from "../../engine/define.js";
import { touches } from "../../engine/geometry.js";
import { expose, ignite } from "../elements.js";
import { ignites, kindles } from "../riders.js";
import { BURNING } from "../statuses.js";
import { FIRE, OIL, strew } from "../terrain.js";

const build = "fire";
const HEAT_PERCENT = 60;

export const FIRE_RELICS: Relic[] = [
  relic("tinderbox", { build, emoji: "🧨", refit: { of: "magical", traits: [kindles(2)] } }),
  relic("ember-tooth", {
    build,
    emoji: "🦷",
    onHit(cause, { target, daring }) {
      if (!daring) return;
      ignite(cause, target);
      expose(cause, "fire", target);
    },
  }),
  relic("bellows", {
    build,
    emoji: "🌬️",
    onKill(cause, victim) {
      if (victim.status(BURNING.id)) for (const other of victim.friends) ignite(cause, other);
    },
  }),
  relic("salamander-skin", {
    build,
    emoji: "🧤",
    ignores: [BURNING.ref, FIRE.ref],
    numbers: { percent: HEAT_PERCENT },
    extraPercent: (_, __, target) => (target?.status(BURNING.id) ? HEAT_PERCENT : 0),
  }),
  relic("leaky-lamp", {
    build,
    emoji: "🪔",
    refit: { of: "signature", traits: [ignites()] },
    onRoundEnd: (cause) => strew(cause, OIL, cause.self.opponents),
  }),
  relic("pyre-crown", {
    build,
    emoji: "👑",
    refit: { of: "every", traits: [ignites()] },
    onKill: (cause, victim) => touches(victim, cause.self) && ignite(cause, cause.self),
  }),
];
