import type { Point } from "../geometry.js";
import type { Body, Fight, Stance } from "../state.js";
import type { World } from "../world.js";
import { crowdFactor, partyScale } from "./scaling.js";

/** The parts of a fight, as they are before anything has happened. */

export const DOORWAY: Point = { x: 3, y: 5 };

export function newBody({ x, y }: Point): Body {
  return { x, y, ward: 0, statuses: [], spent: {}, blamed: null };
}

export function newStance(seat: number): Stance {
  return {
    ...newBody(DOORWAY),
    seat,
    moved: false,
    acted: false,
    guarding: false,
    chargesSpent: 0,
    signaturesSpent: 0,
  };
}

export function blankFight(world: World, kind: Fight["kind"]): Fight {
  return {
    kind,
    objective: world.content.usualObjectives[kind],
    round: 0,
    random: [1, 2, 3, 4],
    scale: partyScale(world),
    crowd: crowdFactor(world),
    walls: [],
    entries: [],
    loot: [],
    terrain: [],
    enemies: [],
    stances: [],
    allies: [],
    spoils: { gold: 0, item: null },
    styles: [],
    hurt: false,
  };
}
