import { trait } from "../engine/define.js";
import { afflict, heal, hurt, percentOf, ward } from "../engine/fight/effects.js";
import { Hero } from "../engine/fight/hero.js";
import { depthGrowth } from "../engine/fight/scaling.js";
import { hint } from "../engine/floor/layout.js";
import { MIGHT } from "./statuses.js";

/** What potions and scrolls do. */

export const heals = trait("heals", {
  refuseUse: ({ self }) => (self.hp === self.maxHp ? { why: "full-health" } : null),
  onUse: (cause) => heal(cause, cause.self, percentOf(cause.self, cause.amount)),
});

export const hardens = trait("hardens", { unit: "hp", onUse: ({ self, amount }) => ward(self, amount) });

export const emboldens = trait("emboldens", {
  unit: "hp",
  onUse: (cause) => afflict(cause, cause.self, MIGHT.id, cause.amount),
});

export const blasts = trait("blasts", {
  unit: "hp",
  onUse(cause) {
    for (const enemy of cause.self.opponents) hurt(cause, enemy, cause.amount * depthGrowth(cause.arena.world, "hp"));
  },
});

export const stills = trait("stills", {
  onUse({ arena }) {
    for (const enemy of arena.enemies) enemy.interrupt();
  },
});

export const recharges = trait("recharges", {
  refuseUse: ({ self }) =>
    self instanceof Hero && self.stance.chargesSpent + self.stance.signaturesSpent > 0
      ? null
      : { why: "nothing-to-restore" },
  onUse({ self }) {
    if (self instanceof Hero) Object.assign(self.stance, { chargesSpent: 0, signaturesSpent: 0 });
  },
});

export const reveals = trait("reveals", {
  refuseUse: ({ arena }) =>
    arena.world.run.floor.rooms.every((room) => room.visited || room.hinted) ? { why: "nothing-to-reveal" } : null,
  onUse: ({ arena }) => void hint(arena.world, () => true),
});
