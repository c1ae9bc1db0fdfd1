import { maxBy } from "es-toolkit";
import type { Content, Objective } from "../engine/content.js";
import { objective } from "../engine/define.js";
import type { Arena } from "../engine/fight/arena.js";
import { DOORWAY } from "../engine/fight/blanks.js";
import type { Character } from "../engine/fight/character.js";
import { afflict, reinforce } from "../engine/fight/effects.js";
import { EnemyGenerator } from "../engine/fight/enemy-generator.js";
import { causeOf } from "../engine/fight/hooks.js";
import { ALL_POINTS, distance, type Point } from "../engine/geometry.js";
import { POTION, receive } from "../engine/pack.js";
import { CAPTIVE } from "./helpers.js";
import { NEST, THIEF } from "./species/minions.js";
import { FLEEING } from "./statuses.js";

const CENTRE: Point = { x: 3, y: 3 };
const HOLD_ROUNDS = 4;
const HOLD_CROWD = 4;
const THIEF_ROUNDS = 4;
const THIEF_PERCENT = 40;
const THIEF_PURSE = 10;

function routed({ enemies }: Arena): boolean {
  return enemies.every(({ species }) => species?.inert);
}

function chargeOf(arena: Arena): Character | null {
  return arena.find(arena.fight.charge ?? null);
}

/** The free cell that is farthest from the way in. */
function backOf(arena: Arena): Point {
  const free = ALL_POINTS.filter((cell) => arena.isFree(cell) && !arena.isHarmful(cell));
  return maxBy(free, (cell) => distance(cell, DOORWAY)) ?? CENTRE;
}

export const OBJECTIVES: Objective[] = [
  objective("rout", { emoji: "⚔️", met: routed }),
  // A boss's helpers scatter when it falls.
  objective("behead", { emoji: "👑", met: ({ enemies }) => enemies.every(({ state }) => state.kind !== "boss") }),
  objective("rescue", {
    emoji: CAPTIVE.emoji,
    occasional: true,
    setUp(arena) {
      const spot = arena.nearestFree(CENTRE);
      arena.fight.charge = spot && arena.addAlly(CAPTIVE.id, spot, 100).id;
    },
    met: routed,
    onWin(arena) {
      const { world, heroes } = arena;
      const captive = chargeOf(arena);
      if (!captive || captive.isDead || !heroes[0]) return;
      world.emit({ type: "affected", who: captive.who, by: "objective.rescue" });
      receive(world, heroes[0].state, POTION);
    },
  }),
  objective("chase", {
    emoji: THIEF.emoji,
    addsEnemy: true,
    occasional: true,
    numbers: { percent: THIEF_PERCENT, rounds: THIEF_ROUNDS },
    setUp(arena) {
      const { world, fight } = arena;
      const thief = reinforce(arena, THIEF.id, backOf(arena));
      if (!thief) return;
      const amount = Math.floor((world.run.gold * THIEF_PERCENT) / 100);
      world.run.gold -= amount;
      if (amount > 0) world.emit({ type: "gold", amount, by: "stolen" });
      fight.charge = thief.id;
      afflict(causeOf(thief, "objective.chase"), thief, FLEEING.id, amount + THIEF_PURSE);
      // One is counted off as the first round begins.
      Object.assign(thief.status(FLEEING.id) ?? {}, { rounds: THIEF_ROUNDS + 1 });
    },
    // Its guards scatter if it is caught. If it gets away, its status has run out, and they stay to fight.
    met(arena) {
      const thief = chargeOf(arena);
      return routed(arena) || (thief?.isDead === true && thief.status(FLEEING.id) !== undefined);
    },
  }),
  objective("hold", {
    emoji: "⏳",
    occasional: true,
    lastRound: HOLD_ROUNDS,
    numbers: { rounds: HOLD_ROUNDS },
    onRoundStart(arena) {
      const { world, fight, random, enemies } = arena;
      if (fight.round === 1 || enemies.length >= HOLD_CROWD) return;
      const { species, kind } = new EnemyGenerator(world, fight, random).generate(CENTRE);
      if (species) reinforce(arena, species, backOf(arena), { kind });
    },
    met: (arena) => routed(arena) || (arena.roundOver && arena.fight.round >= HOLD_ROUNDS),
  }),
  objective("nest", {
    emoji: NEST.emoji,
    addsEnemy: true,
    occasional: true,
    setUp(arena) {
      arena.fight.charge = reinforce(arena, NEST.id, backOf(arena))?.id;
    },
    met: (arena) => chargeOf(arena)?.isDead ?? routed(arena),
  }),
];

export const USUAL_OBJECTIVES: Content["usualObjectives"] = {
  ordinary: "rout",
  elite: "rout",
  warden: "rout",
  boss: "behead",
};
