import type { Held } from "../engine/behaviour.js";
import type { Status, Terrain } from "../engine/content.js";
import { trait } from "../engine/define.js";
import { afflict, hurt, shareOf } from "../engine/fight/effects.js";
import { heading, includes, neighbours, same, touches, toward } from "../engine/geometry.js";
import { chill, expose, ignite, isOn, poolAt } from "./elements.js";
import { BLEEDING, CONFUSED, DOOMED, EXPOSED, HUSHED, POISONED, ROOTED, WEAK } from "./statuses.js";
import { FIRE, GAS, OIL, SPIKES, strew, WATER, WEB } from "./terrain.js";

/** What an attack leaves behind, on its victims or on the ground. Any of them goes on an attack, or on whoever makes it. */

type Rider = (amount?: number) => Held;

const ARC_PERCENT = 50;

function inflicting(id: string, status: Status): Rider {
  return trait(id, { onHit: (cause, { target }) => afflict(cause, target, status.id, cause.amount) });
}

/** Its amount is how many of the attack's cells it covers. */
function leaving(id: string, terrain: Terrain): Rider {
  return trait(id, { afterAttack: (cause, { cells }) => strew(cause, terrain, cells, cause.amount) });
}

export const poisons = inflicting("poisons", POISONED);
export const wounds = inflicting("wounds", BLEEDING);
export const weakens = inflicting("weakens", WEAK);
export const exposes = inflicting("exposes", EXPOSED);
export const hushes = inflicting("hushes", HUSHED);
export const confuses = inflicting("confuses", CONFUSED);
export const roots = inflicting("roots", ROOTED);

/** Before the damage, so that a killing blow sets it off. */
export const dooms = trait("dooms", { beforeAttack: (cause, { target }) => afflict(cause, target, DOOMED.id) });

export const floods = leaving("floods", WATER);
export const kindles = leaving("kindles", FIRE);
export const fumes = leaving("fumes", GAS);
export const spins = leaving("spins", WEB);
export const slicks = leaving("slicks", OIL);

/** Heat without a lasting flame. */
export const sears = trait("sears", {
  afterAttack(cause, { cells }) {
    for (const cell of cells) expose(cause, "fire", cell);
  },
});

export const ignites = trait("ignites", {
  afterAttack(cause, { cells, victims }) {
    for (const victim of victims) ignite(cause, victim);
    for (const cell of cells) expose(cause, "fire", cell);
  },
});

export const frosts = trait("frosts", {
  afterAttack(cause, { cells }) {
    for (const cell of cells) expose(cause, "frost", cell);
  },
});

export const chills = trait("chills", {
  afterAttack(cause, { cells, victims }) {
    for (const victim of victims) if (!isOn(victim, WATER.id)) chill(cause, victim);
    for (const cell of cells) expose(cause, "frost", cell);
  },
});

/** To its victim's friends close by, and to everyone in the same water, whatever their side. */
export const shocks = trait("shocks", {
  numbers: { percent: ARC_PERCENT },
  onHit(cause, { target, power }) {
    const { arena } = cause;
    const pool = isOn(target, WATER.id) ? poolAt(arena, target) : [];
    for (const other of [...arena.enemies, ...arena.party].filter((one) => one !== target)) {
      if (isOn(other, WATER.id) && includes(pool, other)) hurt(cause, other, shareOf(other, power));
      else if (other.side === target.side && touches(other, target)) hurt(cause, other, (power * ARC_PERCENT) / 100);
    }
  },
});

/** A flask with a lit rag: it takes what will burn, and otherwise leaves oil for the next. */
export const douses = trait("douses", {
  afterAttack(cause, { target }) {
    if (cause.arena.terrainAt(target)?.reacts?.fire) expose(cause, "fire", target);
    else strew(cause, OIL, [target, ...neighbours(target).filter((cell) => !same(cell, cause.self))]);
  },
});

export const scatters = trait("scatters", {
  beforeAttack: (cause, { target }) => strew(cause, SPIKES, [toward(target, heading(cause.self, target))]),
});
