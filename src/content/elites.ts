import type { Thing } from "../engine/content.js";
import { elite } from "../engine/define.js";
import { percentOf, spend, summon } from "../engine/fight/effects.js";
import { Enemy } from "../engine/fight/enemy.js";
import { chills, kindles } from "./riders.js";
import { BURNING } from "./statuses.js";
import { pushes } from "./techniques.js";
import { FIRE } from "./terrain.js";
import { explodes, frenzy, thorns } from "./traits.js";

const PLATE_PERCENT = 8;
const TWIN_PERCENT = 30;

/** Each goes on any species. */
export const ELITES: Thing[] = [
  elite("plated", {
    emoji: "🔩",
    numbers: { percent: PLATE_PERCENT },
    onRoundStart({ self }) {
      self.body.ward = percentOf(self, PLATE_PERCENT);
    },
  }),
  elite("thorny", { emoji: "🌵", traits: [thorns(1)] }),
  elite("volatile", { emoji: "💣", traits: [explodes(5)] }),
  elite("blazing", { emoji: "🔥", ignores: [BURNING.ref, FIRE.ref], traits: [kindles(2)] }),
  elite("frigid", { emoji: "❄️", traits: [chills()] }),
  elite("towering", { emoji: "🗼", perks: { heavy: 1 }, traits: [pushes(2)] }),
  elite("furious", { emoji: "💢", traits: [frenzy(75)] }),
  elite("twinned", {
    emoji: "♊",
    limit: "fight",
    onHurt(cause) {
      const { self } = cause;
      if (self.hp > self.maxHp / 2 || !(self instanceof Enemy) || !self.state.species) return;
      spend(cause);
      summon(cause, self.state.species, self, { hp: percentOf(self, TWIN_PERCENT), kind: self.state.kind });
    },
  }),
];
