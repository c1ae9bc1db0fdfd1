import { minBy } from "es-toolkit";
import type { Species } from "../../engine/content.js";
import { species } from "../../engine/define.js";
import { afflict, cure, heal, percentOf, place, summon } from "../../engine/fight/effects.js";
import { Enemy } from "../../engine/fight/enemy.js";
import { push } from "../../engine/fight/shoving.js";
import { hushes, spins } from "../riders.js";
import { SHIELDED } from "../statuses.js";
import { BONES, ICE, PIT, strew, WEB } from "../terrain.js";
import { drains, undying } from "../traits.js";
import { moves } from "./attacks.js";
import { EGG } from "./minions.js";

const MENDING_PERCENT = 35;

export const CRYPT: Species[] = [
  species("skeleton", {
    emoji: "💀",
    act: 1,
    partners: ["grave-knight", "acolyte"],
    attacks: moves("rattle", ["rusty-blade", "cone"], ["grave-dust", "saltire"], ["rib-shot", "aim"]),
    onDeath(cause, { lethal }) {
      const { self } = cause;
      if (!lethal && self instanceof Enemy && !self.state.summoned) place(cause, BONES.id, self);
    },
  }),
  species("ghost", {
    emoji: "👻",
    act: 1,
    flies: true,
    habitat: ICE.id,
    partners: ["banshee", "vampire"],
    attacks: moves("haunt", ["cold-hand", "wide"], ["poltergeist", "checker"], ["moan", "lane"]),
    damageFactor: (_, { tool, daring }) => (tool && !daring ? 0.5 : 1),
  }),
  species("zombie", {
    emoji: "🧟",
    act: 1,
    stride: 1,
    partners: ["tomb-spider", "acolyte"],
    attacks: moves("lurch", ["clutch", "wide"], ["stench", "burst"], ["spare-arm", "aim"]),
    traits: [undying()],
  }),
  species("tomb-spider", {
    emoji: "🕷️",
    act: 1,
    ignores: [WEB.ref],
    habitat: WEB.id,
    partners: ["zombie", "brood-moth", "ghost"],
    attacks: moves("fangs", ["eight-kicks", "ring"], ["silk-snare", "plus"], ["dragline", "lane"]),
    traits: [spins(3)],
  }),
  species("vampire", {
    emoji: "🧛",
    act: 1,
    partners: ["tomb-spider", "grave-knight"],
    attacks: moves("nightcap", ["love-bite", "ring"], ["blood-moon", "cross"], ["cold-stare", "aim"]),
    traits: [drains(200)],
  }),
  species("grave-robber", {
    emoji: "⚰️",
    act: 1,
    habitat: PIT.id,
    partners: ["zombie", "skeleton"],
    attacks: moves("shovel", ["spadework", "cone"], ["undermine", "plus"], ["clod", "lane"]),
    afterAttack(cause, { victims, cells }) {
      for (const victim of victims) push(cause, victim, 1);
      if (victims.length === 0)
        strew(
          cause,
          PIT,
          cells.filter((cell) => cause.arena.isFree(cell)),
          1,
        );
    },
  }),
  species("grave-knight", {
    emoji: "🪖",
    act: 1,
    perks: { heavy: 1 },
    partners: ["acolyte", "vampire", "banshee"],
    attacks: moves("salute", ["broadsword", "cone"], ["old-oath", "cross"], ["lance", "lane"]),
    onRoundStart(cause) {
      const frailest = minBy(cause.self.friends, ({ hp }) => hp);
      if (frailest && !cause.self.status(SHIELDED.id)) afflict(cause, frailest, SHIELDED.id);
    },
    onHurt({ self }) {
      for (const friend of self.friends) cure(friend, SHIELDED.id);
    },
  }),
  species("acolyte", {
    emoji: "🧑‍⚖️",
    act: 1,
    partners: ["grave-knight", "zombie"],
    attacks: moves("dirge", ["candlestick", "ring"], ["requiem", "rows"], ["collection-plate", "aim"]),
    numbers: { percent: MENDING_PERCENT },
    onRoundEnd(cause) {
      for (const friend of cause.self.friends) heal(cause, friend, percentOf(friend, MENDING_PERCENT));
    },
  }),
  species("brood-moth", {
    emoji: "🦋",
    act: 1,
    flies: true,
    partners: ["tomb-spider", "grave-knight"],
    attacks: moves("wing-dust", ["batter", "ring"], ["false-eyes", "saltire"], ["proboscis", "aim"]),
    onRoundStart: (cause) => cause.arena.fight.round % 2 === 1 && summon(cause, EGG.id, cause.self),
  }),
  species("banshee", {
    emoji: "😱",
    act: 1,
    partners: ["ghost", "skeleton"],
    attacks: moves("wail", ["shriek", "wide"], ["keening", "columns"], ["high-note", "lane"]),
    traits: [hushes()],
  }),
];
