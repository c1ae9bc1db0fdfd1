import type { Relic } from "../../engine/content.js";
import { relic } from "../../engine/define.js";
import { afflict, slay, spend, tell } from "../../engine/fight/effects.js";
import { Hero } from "../../engine/fight/hero.js";
import { EXPOSED, MIGHT } from "../statuses.js";
import { refund } from "../techniques.js";

const build = "daring";
const GLASS = { dealt: 50, taken: 20 };
const HEADSMAN_PERCENT = 33;

export const DARING_RELICS: Relic[] = [
  relic("red-ribbon", { build, emoji: "🎀", onKill: (cause, _, { daring, tool }) => daring && refund(cause, tool) }),
  relic("matador-cape", {
    build,
    emoji: "🧣",
    onRoundEnd(cause) {
      const { self, arena } = cause;
      if (!(self instanceof Hero) || !self.stance.moved) return;
      const missed = arena.enemies.filter((enemy) => enemy.intent && !enemy.intent.target && !enemy.threatens(self));
      for (const enemy of missed) afflict(cause, enemy, EXPOSED.id);
    },
  }),
  relic("war-drum", {
    build,
    emoji: "🪘",
    numbers: { damage: 1 },
    onStruck: (cause) => afflict(cause, cause.self, MIGHT.id),
  }),
  relic("glass-heart", {
    build,
    emoji: "💎",
    numbers: GLASS,
    extraPercent: () => GLASS.dealt,
    damageFactor: () => 1 + GLASS.taken / 100,
  }),
  relic("reapers-watch", {
    build,
    emoji: "⏱️",
    limit: "fight",
    onKill(cause, _, { tool, daring }) {
      const { self } = cause;
      if (!tool || !daring || !(self instanceof Hero) || self.opponents.length === 0) return;
      spend(cause);
      Object.assign(self.stance, { moved: false, acted: false });
      tell({ ...cause, by: "trait.encore" }, self);
    },
  }),
  relic("headsmans-coin", {
    build,
    emoji: "🪙",
    numbers: { percent: HEADSMAN_PERCENT },
    onHit(cause, { target, daring }) {
      const frail = target.hp * 100 <= target.maxHp * HEADSMAN_PERCENT;
      if (daring && frail && target.movable) slay(cause, target);
    },
  }),
];
