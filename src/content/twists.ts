import type { Twist } from "../engine/content.js";
import { twist } from "../engine/define.js";
import { afflict, heal, percentOf, summon } from "../engine/fight/effects.js";
import { Enemy } from "../engine/fight/enemy.js";
import { chills, floods, kindles, poisons, shocks, wounds } from "./riders.js";
import { GRUB } from "./species/minions.js";
import { HUSHED } from "./statuses.js";
import { pushes } from "./techniques.js";
import { GAS, ICE, SPIKES, strew } from "./terrain.js";
import { drains, explodes, frenzy, leech, regrows, resists, steals, thorns, undying } from "./traits.js";

type Own = Omit<Twist, "id" | "ref" | "holders">;

function onEnemies(id: string, own: Own): Twist {
  return twist(id, { ...own, holders: "enemies" });
}

function onHeroes(id: string, own: Own): Twist {
  return twist(id, { ...own, holders: "heroes" });
}

const SHELL_PERCENT = 15;
const GRIEF_PERCENT = 20;

/** In order, from tier 2. A tier has its own and all before it. */
export const TIER_TWISTS: Twist[] = [
  onEnemies("cornered", { emoji: "💢", traits: [frenzy(20)] }),
  onHeroes("lean-times", { emoji: "🪙", perks: { recovery: -2 } }),
  onEnemies("forewarned", {
    emoji: "🛡️",
    numbers: { percent: SHELL_PERCENT },
    onFightStart({ self }) {
      self.body.ward += percentOf(self, SHELL_PERCENT);
    },
  }),
  onEnemies("last-gasp", { emoji: "☁️", onDeath: (cause) => strew(cause, GAS, [cause.self]) }),
  onEnemies("grief", {
    emoji: "😭",
    numbers: { percent: GRIEF_PERCENT },
    onFriendDeath: (cause) => heal(cause, cause.self, cause.self.movable ? percentOf(cause.self, GRIEF_PERCENT) : 0),
  }),
  onHeroes("slow-start", { emoji: "🤐", onFightStart: (cause) => afflict(cause, cause.self, HUSHED.id) }),
  onEnemies("restless", { emoji: "👟", perks: { stride: 1 } }),
  onEnemies("serrated", { emoji: "🩸", traits: [wounds()] }),
  onHeroes("no-glory", { emoji: "🕯️", perks: { daring: -25 } }),
];

/** A daily has two. Each gives as well as takes, or asks for another way to play. */
export const DAILY_TWISTS: Twist[] = [
  onEnemies("powder-keg", { emoji: "💣", traits: [explodes(3)] }),
  onEnemies("second-wind", { emoji: "🧟", traits: [undying()] }),
  onEnemies("bloodsuckers", { emoji: "🧛", traits: [drains(150)] }),
  onEnemies("nettle-day", {
    emoji: "🌵",
    onStruck: (cause) =>
      strew(
        cause,
        SPIKES,
        cause.self
          .ways(1)
          .slice(1)
          .map(({ to }) => to),
        1,
      ),
  }),
  onEnemies("rough-house", { emoji: "🥊", traits: [pushes(1)] }),
  onEnemies("pickpockets", { emoji: "👛", traits: [steals(3)] }),
  onEnemies("infested", {
    emoji: "🐜",
    onDeath: (cause) => cause.self instanceof Enemy && !cause.self.state.summoned && summon(cause, GRUB.id, cause.self),
  }),
  onEnemies("blind-rage", { emoji: "😵", perks: { reckless: 1 }, traits: [frenzy(40)] }),
  onEnemies("spellproof", { emoji: "🔮", traits: [resists("magical")] }),
  onEnemies("knitting", { emoji: "🧶", traits: [regrows(10)] }),
  onEnemies("scorched-earth", { emoji: "🔥", traits: [kindles(1)] }),
  onEnemies("bad-air", { emoji: "🤢", traits: [poisons()] }),
  onHeroes("black-ice", { emoji: "🧊", onEnter: (cause) => strew(cause, ICE, [cause.self]), traits: [chills()] }),
  onHeroes("monsoon", { emoji: "⛈️", traits: [floods(3), shocks()] }),
  onHeroes("high-stakes", { emoji: "🎲", perks: { daring: 50, armour: -30 } }),
  onHeroes("lead-boots", { emoji: "🥾", perks: { stride: -1 }, traits: [thorns(1.5)] }),
  onHeroes("hungry", { emoji: "🍖", perks: { recovery: -3 }, traits: [leech(6)] }),
  onHeroes("one-trick", { emoji: "🎩", perks: { signatures: 2, charges: -9, armour: -15 } }),
];
