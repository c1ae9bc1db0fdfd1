import type { Species } from "../../engine/content.js";
import { attack, species } from "../../engine/define.js";
import { afflict, deepened, hurt, percentOf, place, shareOf, summon } from "../../engine/fight/effects.js";
import { Enemy } from "../../engine/fight/enemy.js";
import { pull, push } from "../../engine/fight/shoving.js";
import { distance, neighbours, touches } from "../../engine/geometry.js";
import { isOn } from "../elements.js";
import { wounds } from "../riders.js";
import { EXPOSED, FLEEING } from "../statuses.js";
import { GAS, SPIKES, strew, WATER } from "../terrain.js";
import { moves } from "./attacks.js";

const PURSE = 6;
const PACK_PERCENT = 75;
const TONGUE = 3;
const TOSS = 2;
const SPLIT_PERCENT = 35;
const JOLT = 3;

export const MIRE: Species[] = [
  species("goblin", {
    emoji: "👺",
    act: 0,
    partners: ["leech", "bog-toad"],
    attacks: moves("grab", ["shiv", "cone"], ["gutter-hex", "plus"], ["thrown-boot", "aim"]),
    numbers: { gold: PURSE },
    onHit(cause, { target }) {
      const { world } = cause.arena;
      const amount = Math.min(world.run.gold, PURSE);
      if (amount === 0 || !("seat" in target.who)) return;
      world.run.gold -= amount;
      world.emit({ type: "gold", amount, by: "stolen" });
      afflict(cause, cause.self, FLEEING.id, amount + (cause.self.status(FLEEING.id)?.amount ?? 0));
    },
  }),
  species("giant-rat", {
    emoji: "🐀",
    act: 0,
    partners: ["ooze", "bog-toad", "crocodile"],
    attacks: moves("gnaw", ["scrabble", "ring"], ["plague-squeak", "burst"], ["flung-filth", "lane"]),
    numbers: { percent: PACK_PERCENT },
    attackFactor: ({ self }) => (self.friends.some((friend) => touches(friend, self)) ? 1 + PACK_PERCENT / 100 : 1),
  }),
  species("bog-toad", {
    emoji: "🐸",
    act: 0,
    habitat: SPIKES.id,
    partners: ["leech", "puffball", "giant-rat"],
    attacks: moves("tongue", ["belly-flop", "wide"], ["croak", "cross"], ["long-lick", "lane"]),
    onHit: (cause, { target }) => pull(cause, target, TONGUE),
  }),
  species("leech", {
    emoji: "🪱",
    act: 0,
    partners: ["boar", "bog-toad"],
    attacks: moves("latch", ["rasp", "ring"], ["bloodletting", "burst"], ["spat-tooth", "aim"]),
    traits: [wounds()],
  }),
  species("marsh-bat", {
    emoji: "🦇",
    act: 0,
    stride: 3,
    flies: true,
    partners: ["puffball", "eel"],
    attacks: moves("screech", ["swoop", "cone"], ["echo", "saltire"], ["dive", "aim"]),
    damageFactor: ({ self }, { tool, cause }) => (tool && distance(cause.self, self) > 1 ? 0.5 : 1),
  }),
  species("crocodile", {
    emoji: "🐊",
    act: 0,
    habitat: WATER.id,
    partners: ["eel", "bog-toad"],
    attacks: moves("snap", ["death-roll", "ring"], ["crocodile-tears", "burst"], ["tail-wave", "lane"]),
    onFightStart: (cause) => place(cause, WATER.id, cause.self),
    damageFactor: ({ self }, { tool }) => (tool && isOn(self, WATER.id) ? 0.5 : 1),
  }),
  species("boar", {
    emoji: "🐗",
    act: 0,
    habitat: SPIKES.id,
    partners: ["leech", "puffball"],
    attacks: moves("gore", ["stampede", "lane"], ["truffle-bomb", "plus"], ["bristle-volley", "lane"]),
    numbers: { cells: TOSS },
    afterAttack(cause, { victims }) {
      if (victims.length === 0) afflict(cause, cause.self, EXPOSED.id);
      for (const victim of victims) push(cause, victim, TOSS);
    },
  }),
  species("puffball", {
    emoji: "🍄",
    act: 0,
    stride: 1,
    ignores: [GAS.ref],
    partners: ["bog-toad", "boar"],
    attacks: moves("puff", ["cap-butt", "wide"], ["fairy-ring", "halo"], ["spore-shot", "aim"]),
    onDeath: (cause) => strew({ ...cause, source: cause.self.blamed }, GAS, [cause.self, ...neighbours(cause.self)]),
  }),
  species("ooze", {
    emoji: "🍮",
    act: 0,
    partners: ["giant-rat", "marsh-bat"],
    attacks: moves("slop", ["engulf", "ring"], ["acid-rain", "plus"], ["glob", "aim"]),
    numbers: { percent: SPLIT_PERCENT },
    limit: "fight",
    onDeath(cause, { tool }) {
      const { self } = cause;
      if (!tool || !(self instanceof Enemy)) return;
      const like = { hp: percentOf(self, SPLIT_PERCENT), kind: self.state.kind };
      for (let half = 0; half < 2; half++) summon(cause, "ooze", self, like)?.spend(cause.by);
    },
  }),
  species("eel", {
    emoji: "🐍",
    act: 0,
    habitat: WATER.id,
    partners: ["crocodile", "marsh-bat"],
    attacks: moves("jolt", ["coil", "ring"], ["static", "cross"], ["arc", "aim"]),
    onHurt(cause, { tool }) {
      const { self, arena } = cause;
      const wet = [...self.opponents, ...self.friends].filter((one) => isOn(one, WATER.id));
      for (const one of tool ? wet : []) hurt(cause, one, shareOf(one, deepened(arena, JOLT)));
    },
  }),
];

/** It wanders, but the water that it leaves is its reach, so it is always a danger and never a chase. */
export const SWAMP_CREATURE = species("swamp-creature", {
  emoji: "🦠",
  act: 0,
  habitat: WATER.id,
  partners: ["eel", "crocodile"],
  attacks: {
    physical: [
      attack("mud-lash", { shape: "ring", through: WATER.id, roll: [110, 130] }),
      attack("wallow", { shape: "wide", through: WATER.id, roll: [100, 140] }),
    ],
  },
  onEnter: (cause) => strew(cause, WATER, [cause.self]),
  onHit: (cause, { target }) => pull(cause, target, TONGUE),
});
