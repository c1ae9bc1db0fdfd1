import { trait } from "../../engine/define.js";
import type { RoomEvent } from "../../engine/floor/floor-content.js";
import { finisher, steady, warded } from "../traits.js";
import {
  bleed,
  ELITE_FIGHT,
  event,
  FIGHT,
  find,
  gold,
  heal,
  improve,
  item,
  mark,
  part,
  pay,
  RELIC,
  ROUT,
  SECRET,
  tithe,
} from "./effects.js";

const forceful = trait("forceful", { extraPercent: ({ amount }) => amount });

/** Events that give now and take later, or the other way round. */
export const TEMPTATIONS: RoomEvent[] = [
  event("mirror", {
    emoji: "🪞",
    depth: 2,
    choices: [
      { id: "step", gain: [ELITE_FIGHT] },
      { id: "smash", gain: [mark("seven-years", { emoji: "🐈‍⬛", curse: true, perks: { greed: -40 } }), gold(45)] },
      { id: "admire", needs: { stat: ["charisma", 16], roles: ["warlock"] }, gain: [heal(40)] },
    ],
  }),
  event("drowned-bell", {
    emoji: "🔔",
    choices: [
      { id: "ring", gain: [ROUT, mark("ringing", { emoji: "🔔", traits: [finisher(1)], atStairs: [] }), FIGHT] },
      {
        id: "clapper",
        check: { stat: "strength", odds: 45 },
        gain: [item("chalice")],
        fail: [mark("deafened", { emoji: "🙉", curse: true, perks: { armour: -10 }, atStairs: [] })],
      },
    ],
  }),
  event("wishing-eel", {
    emoji: "🐍",
    choices: [
      {
        id: "rich",
        gain: [mark("gilded", { emoji: "🥇", curse: true, perks: { stride: -1 }, atStairs: [] }), gold(50)],
      },
      {
        id: "strong",
        gain: [mark("glass-jaw", { emoji: "🥊", curse: true, traits: [forceful(30)], perks: { armour: -25 } })],
      },
      {
        id: "safe",
        gain: [mark("shelled", { emoji: "🐚", curse: true, traits: [forceful(-15)], perks: { armour: 20 } })],
      },
      { id: "eat", gain: [heal(50)] },
    ],
  }),
  event("hot-spring", {
    emoji: "♨️",
    choices: [
      { id: "bathe", gain: [heal(100), tithe(40)] },
      { id: "bottle", cost: [bleed(35)], gain: [item("potion")] },
      { id: "bask", needs: { races: ["dragonborn", "tiefling"], builds: ["fire"] }, gain: [heal(60)] },
    ],
  }),
  event("grave", {
    emoji: "⚰️",
    choices: [
      {
        id: "dig",
        gain: [
          mark("haunted", { emoji: "👻", curse: true, perks: { armour: -12 }, atStairs: [] }),
          find("weapon", "armour"),
          gold(10),
        ],
      },
      { id: "coins", cost: [pay(10)], gain: [mark("watched-over", { emoji: "🕯️", traits: [warded(1)], atStairs: [] })] },
      { id: "read", needs: { jobs: ["historian", "philosopher"], items: ["horn"] }, gain: [SECRET] },
    ],
  }),
  event("empty-armour", {
    emoji: "🛡️",
    choices: [
      { id: "swap", cost: [bleed(15), pay(10)], gain: [improve("armour")] },
      { id: "strip", gain: [find("armour"), FIGHT] },
      {
        id: "drill",
        needs: { jobs: ["soldier", "mercenary"], roles: ["fighter"], companions: ["brunna"] },
        gain: [mark("drilled", { emoji: "💂", traits: [steady(1)], atStairs: [] })],
      },
    ],
  }),
  event("duellist", {
    emoji: "🤺",
    depth: 2,
    choices: [
      { id: "duel", cost: [bleed(20)], gain: [gold(15), ELITE_FIGHT] },
      { id: "vow", gain: [mark("vow", { emoji: "🎗️", curse: true, traits: [forceful(-25)], atStairs: [RELIC] })] },
      { id: "spar", needs: { jobs: ["gladiator"], roles: ["fighter", "monk"] }, cost: [bleed(15)], gain: [gold(20)] },
    ],
  }),
  event("feast", {
    emoji: "🍗",
    choices: [
      {
        id: "eat",
        gain: [heal(100), mark("stuffed", { emoji: "🫃", perks: { heavy: 1, signatures: -1 }, atStairs: [] })],
      },
      { id: "silver", check: { stat: "dexterity", odds: 50 }, gain: [item("nugget"), item("turnip")], fail: [FIGHT] },
      { id: "toast", cost: [part("potion")], gain: [mark("guest-right", { emoji: "🥂", perks: { armour: 8 } })] },
    ],
  }),
  event("egg", {
    emoji: "🥚",
    choices: [
      {
        id: "carry",
        gain: [
          mark("brooding", {
            emoji: "🥚",
            perks: { armour: -15 },
            atStairs: [mark("hatchling", { emoji: "🐣", traits: [finisher(0.5)], perks: { senses: 6 } })],
          }),
        ],
      },
      { id: "fry", gain: [heal(60), FIGHT] },
      {
        id: "hatch",
        needs: { races: ["dragonborn"], roles: ["druid"], builds: ["fire"] },
        cost: [bleed(25)],
        gain: [mark("ember-chick", { emoji: "🐥", traits: [warded(0.5)] })],
      },
    ],
  }),
];
