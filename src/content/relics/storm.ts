import type { Relic } from "../../engine/content.js";
import { relic } from "../../engine/define.js";
import { deepened, hurt, shareOf, ward } from "../../engine/fight/effects.js";
import { isOn } from "../elements.js";
import { chills, shocks } from "../riders.js";
import { CHILLED, ROOTED } from "../statuses.js";
import { ICE, strew, WATER } from "../terrain.js";

const build = "storm";
const SHATTER_PERCENT = 60;
const KELP_WARD = 1;
const BOLT = 3;

export const STORM_RELICS: Relic[] = [
  relic("rain-jar", { build, emoji: "🫙", onHit: (cause, { target }) => strew(cause, WATER, [target]) }),
  relic("winter-nail", { build, emoji: "📍", refit: { of: "ranged", traits: [chills()] } }),
  relic("eel-skin", { build, emoji: "🪢", refit: { of: "physical", traits: [shocks()] } }),
  relic("ice-pick", {
    build,
    emoji: "⛏️",
    numbers: { percent: SHATTER_PERCENT },
    extraPercent(_, __, target) {
      const held = target && (target.status(CHILLED.id) || target.status(ROOTED.id));
      return held || (target && (isOn(target, ICE.id) || isOn(target, WATER.id))) ? SHATTER_PERCENT : 0;
    },
  }),
  relic("kelp-cloak", {
    build,
    emoji: "🪸",
    ignores: [WATER.ref],
    numbers: { hp: KELP_WARD },
    onFightStart: (cause) => strew(cause, WATER, [cause.self]),
    afterAttack: ({ self, arena }) => arena.patchAt(self)?.id === WATER.id && ward(self, KELP_WARD),
  }),
  relic("thunderhead", {
    build,
    emoji: "⛈️",
    onRoundEnd(cause) {
      const { self, arena } = cause;
      for (const one of [...arena.enemies, ...arena.party])
        if (isOn(one, WATER.id)) hurt(cause, one, shareOf(one, deepened(arena, BOLT)));
      strew(cause, WATER, [...self.opponents.slice(0, 1), self]);
    },
  }),
];
