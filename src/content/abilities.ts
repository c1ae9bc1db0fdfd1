import type { Ability, Content } from "../engine/content.js";
import { ability, attack } from "../engine/define.js";
import { WOLF } from "./people.js";
import {
  chills,
  confuses,
  dooms,
  douses,
  exposes,
  floods,
  frosts,
  fumes,
  ignites,
  kindles,
  poisons,
  roots,
  scatters,
  sears,
  shocks,
  weakens,
  wounds,
} from "./riders.js";
import {
  avenges,
  blinks,
  bounces,
  calls,
  cleanses,
  costsBlood,
  drags,
  encore,
  gathers,
  hallows,
  hexes,
  laysTraps,
  leaps,
  mends,
  pulls,
  pushes,
  reaps,
  ripostes,
  shelters,
  shields,
  sidesteps,
  sneaks,
  stuns,
  swaps,
  throws,
} from "./techniques.js";
import { leech } from "./traits.js";

type Own = Pick<Ability, "emoji" | "roll"> & Partial<Ability>;

/** Unless it says otherwise, it is free, and hits one enemy at its style's usual reach. */
function styled(style: Ability["style"], reach: Ability["reach"]): (id: string, own: Own) => Ability {
  return (id, own) => ability(id, { style, reach, area: "target", cost: "free", ...own });
}

const blow = styled("physical", "melee");
const shot = styled("ranged", 3);
const cantrip = styled("magical", 3);

function spell(id: string, own: Own): Ability {
  return cantrip(id, { ...own, cost: "charge" });
}

function signature(id: string, own: Omit<Ability, "id" | "ref" | "cost">): Ability {
  return ability(id, { ...own, cost: "signature" });
}

const COMMON: Ability[] = [
  blow("cleave", { emoji: "⚔️", roll: [1, 3], area: "reach" }),
  blow("shove", { emoji: "👊", roll: [0, 1], traits: [pushes(1)] }),
  spell("fireball", { emoji: "🔥", roll: [1, 2], area: "burst", traits: [sears()] }),
  spell("frost", { emoji: "❄️", roll: [1, 2], traits: [stuns(), frosts()] }),
  shot("arrow", { emoji: "🏹", roll: [1, 2], reach: "line" }),
  shot("pin", { emoji: "📌", roll: [0, 2], reach: "line", traits: [roots()] }),
];

/** Three to a role, in the roles' order: its two, then the alternative to the second. */
const OWN: Ability[] = [
  blow("rend", { emoji: "🪓", roll: [2, 3], area: "reach", traits: [wounds()] }),
  shot("chain-axe", { emoji: "🪝", roll: [1, 2], traits: [drags(2)] }),
  shot("boulder", { emoji: "🪨", roll: [0, 1], area: "plus", traits: [pushes(1)] }),

  blow("lunge", { emoji: "🗡️", roll: [2, 3], reach: 2, area: "pierce" }),
  blow("bash", { emoji: "🛡️", roll: [1, 2], traits: [pushes(1), shields(1)] }),
  blow("feint", { emoji: "🎭", roll: [1, 2], traits: [swaps(), exposes()] }),

  blow("smite", { emoji: "🔨", roll: [2, 4], traits: [avenges(40)] }),
  spell("radiance", { emoji: "☀️", roll: [1, 3], reach: 2, area: "plus", traits: [weakens(), sears()] }),
  spell("aegis", { emoji: "🔰", roll: [1, 2], traits: [shelters(2)] }),

  blow("backstab", { emoji: "🔪", roll: [2, 3], traits: [sneaks(100)] }),
  shot("venom-dart", { emoji: "🦟", roll: [1, 2], traits: [poisons()] }),
  shot("caltrops", { emoji: "🔺", roll: [0, 0], reach: 2, traits: [scatters(), pushes(1)] }),

  blow("palm", { emoji: "🫸", roll: [2, 3], traits: [pushes(2)] }),
  blow("wheel", { emoji: "🤸", roll: [3, 4], traits: [throws(), exposes()] }),
  blow("flurry", { emoji: "🍃", roll: [0, 2], traits: [sidesteps(1)] }),

  cantrip("spark", { emoji: "✨", roll: [1, 2], traits: [shocks()] }),
  spell("flame-lash", { emoji: "☄️", roll: [1, 3], area: "pierce", traits: [ignites()] }),
  spell("ice-lance", { emoji: "🧊", roll: [2, 3], reach: 4, area: "pierce", traits: [chills()] }),

  cantrip("rime", { emoji: "🌨️", roll: [0, 1], traits: [chills()] }),
  cantrip("force-bolt", { emoji: "💫", roll: [0, 2], reach: "line", traits: [pushes(2)] }),
  spell("firewall", { emoji: "🧱", roll: [1, 2], area: "plus", traits: [kindles(5)] }),

  shot("briar", { emoji: "🌿", roll: [1, 2], traits: [wounds(), drags(1)] }),
  cantrip("downpour", { emoji: "🌧️", roll: [0, 2], area: "plus", traits: [floods(3)] }),
  spell("spores", { emoji: "🍄", roll: [0, 1], area: "plus", traits: [poisons(), fumes(3)] }),

  cantrip("censure", { emoji: "📖", roll: [0, 1], traits: [weakens()] }),
  blow("rebuke", { emoji: "🔔", roll: [1, 3], traits: [pushes(1), cleanses()] }),
  blow("last-rites", { emoji: "📿", roll: [1, 2], area: "reach", traits: [leech(6)] }),

  cantrip("doom", { emoji: "⌛", roll: [0, 2], traits: [dooms()] }),
  shot("reap", { emoji: "🐦‍⬛", roll: [0, 2], traits: [reaps(50)] }),
  shot("blood-pact", { emoji: "🩸", roll: [2, 3], area: "burst", traits: [costsBlood(8)] }),

  shot("jeer", { emoji: "😝", roll: [0, 1], traits: [exposes()] }),
  cantrip("discord", { emoji: "🪗", roll: [0, 2], area: "plus", traits: [confuses()] }),
  spell("lullaby", { emoji: "💤", roll: [0, 1], area: "plus", traits: [stuns()] }),

  blow("prod", { emoji: "🔱", roll: [1, 2], reach: 2, traits: [pushes(1)] }),
  shot("lamp-oil", { emoji: "🪔", roll: [0, 2], traits: [douses()] }),
  shot("turnip-toss", { emoji: "🥔", roll: [0, 2], reach: 4, traits: [bounces(50)] }),
];

const SIGNATURES: Ability[] = [
  signature("leap", {
    emoji: "🦘",
    style: "physical",
    roll: [0, 2],
    reach: 4,
    area: "ring",
    jumps: true,
    traits: [leaps(), pushes(1), shields(1)],
  }),
  signature("riposte", {
    emoji: "🤺",
    style: "physical",
    roll: [1, 3],
    reach: "melee",
    area: "reach",
    traits: [ripostes(3.5)],
  }),
  signature("challenge", {
    emoji: "⛓️",
    style: "physical",
    roll: [2, 4],
    reach: 4,
    area: "target",
    traits: [pulls(), shields(1.5)],
  }),
  signature("switch", {
    emoji: "👥",
    style: "ranged",
    roll: [3, 5],
    reach: 3,
    area: "target",
    traits: [swaps(), weakens()],
  }),
  signature("kick", {
    emoji: "🦶",
    style: "physical",
    roll: [3, 4],
    reach: 2,
    area: "target",
    traits: [pushes(4), stuns(), shields(1)],
  }),
  signature("surge", {
    emoji: "⚡",
    style: "magical",
    roll: [2, 3],
    reach: "melee",
    area: "ring",
    traits: [blinks(), shields(1.5)],
  }),
  signature("vortex", { emoji: "🌀", style: "magical", roll: [0, 1], reach: 3, area: "burst", traits: [gathers()] }),
  signature("call", {
    emoji: "🐺",
    style: "magical",
    roll: [2, 4],
    reach: 4,
    area: "target",
    traits: [calls(WOLF.id)],
  }),
  signature("sanctuary", {
    emoji: "🕯️",
    style: "magical",
    roll: [2, 3],
    reach: 3,
    area: "target",
    traits: [hallows(), mends(3)],
  }),
  signature("hex", { emoji: "🧿", style: "magical", roll: [2, 3], reach: 4, area: "target", traits: [hexes()] }),
  signature("encore", {
    emoji: "🎶",
    style: "ranged",
    roll: [0, 2],
    reach: 3,
    area: "target",
    traits: [pushes(1), encore()],
  }),
  signature("traps", {
    emoji: "🪤",
    style: "ranged",
    roll: [4, 5],
    reach: 3,
    area: "target",
    traits: [laysTraps(5), pushes(1)],
  }),
];

export const ABILITIES: Ability[] = [...COMMON, ...OWN, ...SIGNATURES];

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
