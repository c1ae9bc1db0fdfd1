import type { Cause } from "../engine/behaviour.js";
import type { Terrain } from "../engine/content.js";
import { terrain } from "../engine/define.js";
import {
  afflict,
  clear,
  cure,
  deepened,
  hurt,
  place,
  reinforce,
  shareOf,
  slay,
  tell,
} from "../engine/fight/effects.js";
import { push } from "../engine/fight/shoving.js";
import { neighbours, type Point, pointOf, same } from "../engine/geometry.js";
import { explode, expose, freeze, type Happening, ignite, poolAt } from "./elements.js";
import { BURNING, POISONED, ROOTED } from "./statuses.js";

const GAS_BLAST = 3;
const LEDGE_PERCENT = 30;

/** The flames run along all that is joined to it. */
function catchFire(cause: Happening, cell: Point): void {
  place(cause, FIRE.id, cell);
  if (!cause.arena.characterAt(cell)?.flies) ignite(cause, cause.arena.characterAt(cell));
  for (const next of neighbours(cell)) expose(cause, "fire", next);
}

function douse({ self }: Cause): void {
  cure(self, BURNING.id);
}

function poison(cause: Cause): void {
  afflict(cause, cause.self, POISONED.id);
}

function burst(cause: Happening, cell: Point): void {
  const power = cause.arena.patchAt(cell)?.amount ?? 0;
  clear(cause, cell);
  explode({ ...cause, by: BARREL.ref }, cell, power);
}

export const WATER: Terrain = terrain("water", {
  emoji: "🌊",
  natural: { act: 0, cells: [4, 6], pools: true },
  perks: { stride: -1 },
  onEnter: douse,
  reacts: {
    frost(cause, cell) {
      for (const part of poolAt(cause.arena, cell)) {
        const wader = cause.arena.characterAt(part);
        if (wader?.patchActingAt(part)) freeze(cause, wader);
        place(cause, ICE.id, part);
      }
    },
  },
});

export const SPIKES: Terrain = terrain("spikes", {
  emoji: "🔺",
  natural: { act: 0, cells: [3, 4] },
  harmful: true,
  power: 4,
  unit: "hp",
  onEnter: (cause) => hurt(cause, cause.self, shareOf(cause.self, cause.amount)),
});

export const GAS: Terrain = terrain("gas", {
  emoji: "☁️",
  natural: { act: 0, cells: [2, 3] },
  harmful: true,
  rounds: 4,
  onEnter: poison,
  onRoundEnd: poison,
  reacts: {
    fire(cause, cell) {
      clear(cause, cell);
      explode({ ...cause, by: GAS.ref }, cell, deepened(cause.arena, GAS_BLAST));
    },
  },
});

export const WEB: Terrain = terrain("web", {
  emoji: "🕸️",
  natural: { act: 1, cells: [3, 4] },
  harmful: true,
  halts: true,
  onEnter(cause) {
    clear(cause, cause.self);
    afflict(cause, cause.self, ROOTED.id);
    cause.self.halt();
  },
  reacts: { fire: catchFire },
});

export const ICE: Terrain = terrain("ice", {
  emoji: "🧊",
  natural: { act: 1, cells: [4, 6], pools: true },
  perks: { slippery: 1 },
  onStruck(cause, attacker) {
    const from = pointOf(cause.self);
    push({ ...cause, self: attacker, source: attacker }, cause.self, 1);
    if (!same(from, cause.self) && !cause.self.isDead) tell(cause, cause.self);
  },
  reacts: { fire: (cause, cell) => place(cause, WATER.id, cell) },
});

/** One press shouldn't end a healthy hero's run, so the party catches the ledge. */
export const PIT: Terrain = terrain("pit", {
  emoji: "🕳️",
  natural: { act: 1, cells: [1, 2] },
  solid: true,
  numbers: { percent: LEDGE_PERCENT },
  onBump(cause, _, who) {
    if (who.flies) return;
    if (who.side === "enemies") slay({ ...cause, self: who }, who);
    else hurt({ ...cause, self: who }, who, (who.maxHp * LEDGE_PERCENT) / 100 / who.scale);
  },
});

export const OIL: Terrain = terrain("oil", {
  emoji: "🟤",
  natural: { act: 2, cells: [4, 6], pools: true },
  perks: { slippery: 1 },
  reacts: { fire: catchFire },
});

export const FIRE: Terrain = terrain("fire", {
  emoji: "🔥",
  natural: { act: 2, cells: [2, 3] },
  harmful: true,
  rounds: 3,
  onEnter: (cause) => ignite(cause, cause.self),
  onAge(cause, cell) {
    const here = cause.arena.characterAt(cell);
    if (here?.patchActingAt(cell)) ignite(cause, here);
    for (const next of neighbours(cell)) expose(cause, "fire", next);
  },
  reacts: { frost: clear },
});

export const BARREL: Terrain = terrain("barrel", {
  emoji: "🛢️",
  natural: { act: 2, cells: [1, 2] },
  solid: true,
  power: 5,
  unit: "hp",
  onBump: burst,
  reacts: { fire: burst },
});

export const BONES: Terrain = terrain("bones", {
  emoji: "🦴",
  rounds: 2,
  onEnter: (cause) => cause.self.side === "party" && clear(cause, cause.self),
  onAge({ arena }, cell) {
    if (arena.patchAt(cell)?.rounds === 1) reinforce(arena, "skeleton", cell);
  },
  reacts: { fire: clear },
});

/** Enemies don't see it, so it isn't marked harmful, and the party steps over it. */
export const TRAP: Terrain = terrain("trap", {
  emoji: "🪤",
  unit: "hp",
  onEnter(cause) {
    const { self } = cause;
    if (self.side === "party") return;
    clear(cause, self);
    hurt(cause, self, cause.amount);
    self.halt();
  },
});

export const TERRAIN: Terrain[] = [WATER, SPIKES, GAS, WEB, ICE, PIT, OIL, FIRE, BARREL, BONES, TRAP];

/** Lays terrain on the first of the cells that are bare. Fire lights what is there already. */
export function strew(cause: Happening, { id }: Terrain, cells: readonly Point[], most = cells.length): void {
  const { arena } = cause;
  if (id === FIRE.id) for (const cell of cells.slice(0, most)) expose(cause, "fire", cell);
  const bare = cells.filter((cell) => arena.isGround(cell) && !arena.patchAt(cell));
  for (const cell of bare.slice(0, most)) place(cause, id, cell);
}
