import type { Species } from "../../engine/content.js";
import { species } from "../../engine/define.js";
import { afflict, cure, heal, percentOf } from "../../engine/fight/effects.js";
import { swap } from "../../engine/fight/shoving.js";
import { kindles, poisons, slicks } from "../riders.js";
import { BURNING, BURROWED, RALLIED } from "../statuses.js";
import { BARREL, FIRE, OIL, strew } from "../terrain.js";
import { explodes } from "../traits.js";
import { moves } from "./attacks.js";

const PLATING_PERCENT = 40;
const BASKING_PERCENT = 25;

export const FURNACE: Species[] = [
  species("imp", {
    emoji: "👿",
    act: 2,
    flies: true,
    habitat: FIRE.id,
    partners: ["salamander", "ogre", "powder-beetle"],
    attacks: moves("prank", ["toasting-fork", "ring"], ["small-print", "checker"], ["hot-coal", "aim"]),
    onStruck: swap,
  }),
  species("salamander", {
    emoji: "🦎",
    act: 2,
    ignores: [BURNING.ref, FIRE.ref],
    habitat: OIL.id,
    partners: ["tar-slug", "imp"],
    attacks: moves("singe", ["tail-brand", "ring"], ["heat-haze", "burst"], ["ember-spit", "aim"]),
    numbers: { percent: BASKING_PERCENT },
    onEnter: (cause) => strew(cause, FIRE, [cause.self]),
    onRoundEnd(cause) {
      const { self, arena } = cause;
      if (arena.patchAt(self)?.id === FIRE.id) heal(cause, self, percentOf(self, BASKING_PERCENT));
    },
  }),
  species("iron-golem", {
    emoji: "🤖",
    act: 2,
    stride: 1,
    habitat: BARREL.id,
    partners: ["drummer", "powder-beetle"],
    attacks: moves("piston", ["drop-forge", "wide"], ["steam-vent", "cross"], ["rivet", "aim"]),
    numbers: { percent: PLATING_PERCENT },
    damageFactor: ({ self }, { tool, cause }) =>
      tool && cause.self.side !== self.side ? 1 - PLATING_PERCENT / 100 : 2,
  }),
  species("scorpion", {
    emoji: "🦂",
    act: 2,
    partners: ["sandworm", "drummer"],
    attacks: moves("sting", ["pincers", "cone"], ["mirage", "saltire"], ["venom-jet", "lane"]),
    traits: [poisons()],
  }),
  species("ogre", {
    emoji: "🧌",
    act: 2,
    perks: { heavy: 1, reckless: 1 },
    habitat: BARREL.id,
    partners: ["powder-beetle", "imp", "scorpion"],
    attacks: moves("clobber", ["tantrum", "wide"], ["belch", "burst"], ["thrown-anvil", "lane"]),
    attackFactor: ({ self }, { target }) => (target.side === self.side ? 3 : 1.4),
  }),
  species("wyrmling", {
    emoji: "🐉",
    act: 2,
    ignores: [BURNING.ref, FIRE.ref],
    habitat: OIL.id,
    partners: ["tar-slug", "iron-golem"],
    attacks: moves("hiccup", ["hot-breath", "cone"], ["smoke-ring", "halo"], ["jet-of-flame", "lane"]),
    traits: [kindles(3)],
  }),
  species("powder-beetle", {
    emoji: "🪲",
    act: 2,
    habitat: BARREL.id,
    partners: ["ogre", "wyrmling"],
    attacks: moves("fizz", ["headbutt", "ring"], ["sparkler", "plus"], ["squib", "aim"]),
    traits: [explodes(6)],
  }),
  species("sandworm", {
    emoji: "🐛",
    act: 2,
    stride: 3,
    partners: ["scorpion", "drummer"],
    attacks: moves("tremor", ["breach", "wide"], ["sinkhole", "plus"], ["grit-blast", "lane"]),
    onRoundStart: (cause) => cause.arena.fight.round % 2 === 0 && afflict(cause, cause.self, BURROWED.id),
  }),
  species("tar-slug", {
    emoji: "🐌",
    act: 2,
    stride: 1,
    habitat: FIRE.id,
    partners: ["wyrmling", "salamander"],
    attacks: moves("smear", ["squelch", "wide"], ["black-rain", "burst"], ["tar-ball", "aim"]),
    traits: [slicks(5)],
    damageFactor: ({ self }) => (self.status(BURNING.id) ? 2 : 1),
  }),
  species("drummer", {
    emoji: "🥁",
    act: 2,
    partners: ["ogre", "scorpion", "iron-golem"],
    attacks: moves("drumroll", ["rimshot", "ring"], ["war-beat", "rows"], ["drumstick", "aim"]),
    onRoundStart(cause) {
      for (const friend of cause.self.friends) afflict(cause, friend, RALLIED.id);
    },
    onHurt({ self }) {
      for (const friend of self.friends) cure(friend, RALLIED.id);
    },
  }),
];
