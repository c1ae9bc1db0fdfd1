import type { Held } from "../engine/behaviour.js";
import { trait } from "../engine/define.js";
import type { Style } from "../engine/dungeon.js";
import { deepened, heal, hurt, mend, percentOf, revive, spend, ward } from "../engine/fight/effects.js";
import { Hero } from "../engine/fight/hero.js";
import { explode } from "./elements.js";

/** Lasting behaviours that races, jobs, boons, gear and species share. Any of them works for either side. */

export const thorns = trait("thorns", {
  unit: "hp",
  onStruck: (cause, attacker) => hurt(cause, attacker, cause.amount),
});

export const leech = trait("leech", { onKill: (cause) => mend(cause, cause.self, cause.amount) });

export const warded = trait("warded", { unit: "hp", onFightStart: ({ self, amount }) => ward(self, amount) });

export const opener = trait("opener", { extraDamage: ({ arena, amount }) => (arena.fight.round === 1 ? amount : 0) });

export const finisher = trait("finisher", {
  extraDamage: ({ amount }, _, target) => (target && target.hp < target.maxHp ? amount : 0),
});

export const fury = trait("fury", { extraDamage: ({ self, amount }) => (self.hp <= self.maxHp / 2 ? amount : 0) });

export const frenzy = trait("frenzy", { extraPercent: ({ self, amount }) => (self.hp <= self.maxHp / 2 ? amount : 0) });

export const steady = trait("steady", {
  extraDamage: ({ self, amount }) => (self instanceof Hero && self.stance.moved ? 0 : amount),
});

export const momentum = trait("momentum", {
  extraDamage: ({ self, amount }) => (self instanceof Hero && self.stance.moved ? amount : 0),
});

export const lastStand = trait("last-stand", {
  limit: "floor",
  onFall(cause) {
    spend(cause);
    revive(cause, 1);
  },
});

export const undying = trait("undying", {
  limit: "fight",
  onFall(cause) {
    spend(cause);
    revive(cause, percentOf(cause.self, 30));
  },
});

export const regrows = trait("regrows", {
  onRoundStart: (cause) => heal(cause, cause.self, percentOf(cause.self, cause.amount)),
});

export const drains = trait("drains", {
  onHit: (cause, _, damage) => heal(cause, cause.self, Math.round((damage * cause.amount) / 100)),
});

export const explodes = trait("explodes", {
  onDeath(cause, { lethal }) {
    if (!lethal) explode(cause, cause.self, deepened(cause.arena, cause.amount));
  },
});

export const steals = trait("steals", {
  onHit({ arena: { world }, amount: wanted }) {
    const amount = Math.min(world.run.gold, wanted);
    world.run.gold -= amount;
    if (amount > 0) world.emit({ type: "gold", amount, by: "stolen" });
  },
});

export function resists(style: Style): Held {
  return trait("resists", { numbers: { style }, damageFactor: (_, { tool }) => (tool?.style === style ? 0.5 : 1) })();
}
