import { minBy } from "es-toolkit";
import type { Relic } from "../../engine/content.js";
import { relic } from "../../engine/define.js";
import { Companion } from "../../engine/fight/companion.js";
import { afflict, deepened, hurt, spend, tell, ward } from "../../engine/fight/effects.js";
import { move, push } from "../../engine/fight/shoving.js";
import { isRed } from "../../engine/fight/strike.js";
import { threatAt } from "../../engine/fight/targeting.js";
import { distance, heading, touches, toward } from "../../engine/geometry.js";
import { chill, explode, expose, ignite, isOn } from "../elements.js";
import { floods } from "../riders.js";
import { BLEEDING, BURNING, MIGHT, POISONED } from "../statuses.js";
import { refund } from "../techniques.js";
import { GAS, ICE, WATER } from "../terrain.js";
import { hasFriends } from "./suits.js";

const CHESTNUT_BLAST = 4;
const SMOKE_PERCENT = 15;
const SPRING_CELLS = 2;
const CORNERED_PERCENT = 50;
const GAUNTLET = { blow: 2.5, percent: 15 };
const PIGGY = { hp: 1.5, times: 2 };
const DOOR = { percent: 20, hp: 0.5 };
const BONE = { damage: 1, hp: 1 };

/** Two more for each build, which a long career unlocks. */
export const RARE_RELICS: Relic[] = [
  relic("bee-smoker", {
    build: "fire",
    emoji: "🫖",
    numbers: { percent: SMOKE_PERCENT },
    onStruck: (cause, attacker) => ignite(cause, attacker),
    damageFactor: (_, { tool, cause }) => (tool && cause.self.status(BURNING.id) ? 1 - SMOKE_PERCENT / 100 : 1),
  }),
  relic("chestnut", {
    build: "fire",
    emoji: "🌰",
    onKill: (cause, victim) =>
      victim.status(BURNING.id) && explode(cause, victim, deepened(cause.arena, CHESTNUT_BLAST)),
  }),
  relic("snow-globe", {
    build: "storm",
    emoji: "❄️",
    afterAttack(cause) {
      if (cause.arena.fight.round % 2 === 1) return;
      const { opponents } = cause.self;
      for (const enemy of opponents) if (!isOn(enemy, WATER.id)) chill(cause, enemy);
      for (const enemy of opponents) expose(cause, "frost", enemy);
    },
  }),
  relic("mermaids-purse", {
    build: "storm",
    emoji: "👛",
    refit: { of: "magical", traits: [floods(1)] },
    beforeAttack(cause, { tool, target }) {
      const isSpell = "cost" in tool && tool.cost === "charge";
      if (isSpell && (isOn(target, WATER.id) || isOn(target, ICE.id))) refund(cause, tool);
    },
  }),
  relic("lancet", {
    build: "venom",
    emoji: "💉",
    onHit(cause, { target }) {
      for (const { id, ref } of [POISONED, BURNING, BLEEDING]) {
        const ailment = target.status(id);
        if (ailment) hurt({ ...cause, by: ref }, target, ailment.amount);
      }
    },
  }),
  relic("plague-mask", {
    build: "venom",
    emoji: "😷",
    ignores: [POISONED.ref, GAS.ref],
    onRoundEnd(cause) {
      for (const enemy of cause.self.opponents) if (touches(enemy, cause.self)) afflict(cause, enemy, POISONED.id);
    },
  }),
  relic("jack-in-the-box", {
    build: "force",
    emoji: "🎁",
    numbers: { cells: SPRING_CELLS },
    onStruck: (cause, attacker) => push(cause, attacker, SPRING_CELLS),
  }),
  relic("nutcracker", {
    build: "force",
    emoji: "🗜️",
    numbers: { percent: CORNERED_PERCENT },
    extraPercent: ({ self, arena }, _, target) =>
      target && !arena.isFree(toward(target, heading(self, target))) ? CORNERED_PERCENT : 0,
  }),
  relic("dancing-shoes", {
    build: "daring",
    emoji: "🩰",
    limit: "fight",
    afterAttack(cause) {
      const { self } = cause;
      if (!isRed(self) || self.perk("stuck") > 0) return;
      const clear = self.ways(1).filter(({ to }) => !isRed(self, to));
      const spot = minBy(clear, ({ to }) => threatAt(self, to));
      if (!spot) return;
      spend(cause);
      tell(cause, self);
      move(cause, self, spot.to);
    },
  }),
  relic("thrown-gauntlet", {
    build: "daring",
    emoji: "🥊",
    numbers: { percent: GAUNTLET.percent },
    extraPercent: ({ self }, _, target) => (target && isRed(self) ? 0 : -GAUNTLET.percent),
    afterAttack(cause) {
      const { self, arena } = cause;
      const challenged = arena.enemies.filter((enemy) => !enemy.intent?.target && enemy.threatens(self));
      for (const enemy of challenged) hurt(cause, enemy, deepened(arena, GAUNTLET.blow));
    },
  }),
  relic("piggy-bank", {
    build: "bulwark",
    emoji: "🐷",
    numbers: PIGGY,
    onRoundEnd: ({ self }) => self.guarding && ward(self, PIGGY.hp),
    onHit(cause, { target }) {
      const { self } = cause;
      const saved = self.ward;
      if (saved === 0 || target.isDead) return;
      self.body.ward = 0;
      hurt(cause, target, (saved * PIGGY.times) / target.scale);
    },
  }),
  relic("barn-door", {
    build: "bulwark",
    emoji: "🚪",
    numbers: DOOR,
    damageFactor: ({ self }, { tool, cause }) => (tool && !touches(cause.self, self) ? 1 - DOOR.percent / 100 : 1),
    onStruck: ({ self }, attacker) => !touches(attacker, self) && ward(self, DOOR.hp),
  }),
  relic("dog-whistle", {
    build: "pack",
    emoji: "🪈",
    suits: hasFriends,
    afterAttack({ self }, { target }) {
      const ready = self.friends.filter(
        (friend) => friend instanceof Companion && friend.entry.tactic !== "bait" && friend.checkRange(target),
      );
      if (!target.isDead) minBy(ready, (friend) => distance(friend, target))?.attack(target);
    },
  }),
  relic("soup-bone", {
    build: "pack",
    emoji: "🍖",
    suits: hasFriends,
    numbers: BONE,
    onKill(cause) {
      for (const friend of cause.self.friends) {
        afflict(cause, friend, MIGHT.id, BONE.damage);
        ward(friend, BONE.hp);
      }
    },
  }),
];
