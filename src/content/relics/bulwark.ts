import type { Relic } from "../../engine/content.js";
import { relic } from "../../engine/define.js";
import { afflict, cure, deepened, hurt, ward } from "../../engine/fight/effects.js";
import { Hero } from "../../engine/fight/hero.js";
import { ailmentsOf, POISED } from "../statuses.js";

const build = "bulwark";
const REBOUND = 4;
const ANVIL_PERCENT = 40;
const SPRING_PERCENT = 150;
const WARD = 1;
const VOW_PRICE = 60;
const VOW_WARD = 1.5;

export const BULWARK_RELICS: Relic[] = [
  relic("spiked-shield", {
    build,
    emoji: "🛡️",
    onStruck: (cause, attacker) => cause.self.guarding && hurt(cause, attacker, deepened(cause.arena, REBOUND)),
  }),
  relic("pocket-anvil", {
    build,
    emoji: "⚒️",
    numbers: { percent: ANVIL_PERCENT, hp: WARD },
    onFightStart: ({ self }) => ward(self, WARD),
    extraPercent: ({ self }) => (self.ward > 0 ? ANVIL_PERCENT : 0),
  }),
  relic("tortoise-idol", {
    build,
    emoji: "🐢",
    numbers: { hp: WARD },
    afterAttack: ({ self }) => self instanceof Hero && !self.stance.moved && ward(self, WARD),
  }),
  relic("coiled-spring", {
    build,
    emoji: "🪀",
    numbers: { percent: SPRING_PERCENT },
    onRoundEnd: (cause) => cause.self.guarding && afflict(cause, cause.self, POISED.id, SPRING_PERCENT),
  }),
  relic("hand-mirror", {
    build,
    emoji: "🪞",
    onRoundStart(cause) {
      const { self, arena } = cause;
      for (const { id, from } of ailmentsOf(self)) {
        const giver = arena.find(from);
        cure(self, id);
        if (giver?.side === "enemies") afflict(cause, giver, id);
      }
    },
  }),
  relic("iron-vow", {
    build,
    emoji: "⛓️",
    perks: { daring: -VOW_PRICE },
    numbers: { hp: VOW_WARD, lost: VOW_PRICE },
    onRoundStart({ self }) {
      self.body.ward = Math.max(self.ward, Math.round(VOW_WARD * self.scale));
    },
  }),
];
