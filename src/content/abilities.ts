import type { Ability, Content } from "../engine/content.js";
import { ability, attack } from "../engine/define.js";
import { WOLF } from "./people.js";
import {
  blinks,
  calls,
  encore,
  gathers,
  hallows,
  hexes,
  laysTraps,
  leaps,
  mends,
  pulls,
  pushes,
  ripostes,
  roots,
  shields,
  stuns,
  swaps,
} from "./techniques.js";

function signature(id: string, own: Omit<Ability, "id" | "ref" | "cost">): Ability {
  return ability(id, { ...own, cost: "signature" });
}

/** The first of each style is the one that a new hero has ready. */
const COMMON: Ability[] = [
  ability("cleave", { emoji: "⚔️", style: "physical", roll: [1, 3], reach: "melee", area: "reach", cost: "free" }),
  ability("shove", {
    emoji: "👊",
    style: "physical",
    roll: [0, 1],
    reach: "melee",
    area: "target",
    cost: "free",
    traits: [pushes(1)],
  }),
  ability("fireball", { emoji: "🔥", style: "magical", roll: [1, 3], reach: 3, area: "burst", cost: "charge" }),
  ability("frost", {
    emoji: "❄️",
    style: "magical",
    roll: [1, 2],
    reach: 3,
    area: "target",
    cost: "charge",
    traits: [stuns()],
  }),
  ability("arrow", { emoji: "🏹", style: "ranged", roll: [1, 2], reach: "line", area: "target", cost: "free" }),
  ability("pin", {
    emoji: "📌",
    style: "ranged",
    roll: [0, 2],
    reach: "line",
    area: "target",
    cost: "free",
    traits: [roots()],
  }),
];

const SIGNATURES: Ability[] = [
  signature("leap", {
    emoji: "🦘",
    style: "physical",
    roll: [0, 2],
    reach: 4,
    area: "ring",
    jumps: true,
    traits: [leaps(), pushes(1)],
  }),
  signature("riposte", {
    emoji: "🤺",
    style: "physical",
    roll: [1, 3],
    reach: "melee",
    area: "reach",
    traits: [ripostes(2.5)],
  }),
  signature("challenge", {
    emoji: "⛓️",
    style: "physical",
    roll: [3, 5],
    reach: 4,
    area: "target",
    traits: [pulls(), shields(1.5)],
  }),
  signature("switch", { emoji: "👥", style: "ranged", roll: [4, 6], reach: 3, area: "target", traits: [swaps()] }),
  signature("kick", {
    emoji: "🦶",
    style: "physical",
    roll: [5, 6],
    reach: 2,
    area: "target",
    traits: [pushes(4), stuns()],
  }),
  signature("surge", { emoji: "⚡", style: "magical", roll: [3, 5], reach: "melee", area: "ring", traits: [blinks()] }),
  signature("vortex", { emoji: "🌀", style: "magical", roll: [0, 1], reach: 3, area: "burst", traits: [gathers()] }),
  signature("call", {
    emoji: "🐺",
    style: "magical",
    roll: [1, 3],
    reach: 4,
    area: "target",
    traits: [calls(WOLF.id)],
  }),
  signature("sanctuary", {
    emoji: "🕯️",
    style: "magical",
    roll: [2, 4],
    reach: 3,
    area: "target",
    traits: [hallows(), mends(5)],
  }),
  signature("hex", { emoji: "🧿", style: "magical", roll: [2, 3], reach: 4, area: "target", traits: [hexes()] }),
  signature("encore", {
    emoji: "🎶",
    style: "ranged",
    roll: [1, 2],
    reach: 3,
    area: "target",
    traits: [pushes(1), encore()],
  }),
  signature("traps", {
    emoji: "🪤",
    style: "ranged",
    roll: [4, 6],
    reach: 3,
    area: "target",
    traits: [laysTraps(5), pushes(1)],
  }),
];

export const ABILITIES: Ability[] = [...COMMON, ...SIGNATURES];

export const ATTACKS: Content["attacks"] = {
  physical: [attack("slash", { shape: "ring", roll: [75, 110] }), attack("smash", { shape: "ring", roll: [95, 130] })],
  magical: [
    attack("witchfire", { shape: "burst", roll: [75, 110] }),
    attack("blight", { shape: "burst", roll: [95, 130] }),
  ],
  ranged: [
    attack("quick-shot", { shape: "aim", roll: [75, 115] }),
    attack("barbed-shot", { shape: "aim", roll: [100, 160] }),
  ],
};
