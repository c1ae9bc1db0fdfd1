import type { RoomEvent } from "../../engine/floor/floor-content.js";
import { lastStand, leech, opener, warded } from "../traits.js";
import {
  ABSOLVE,
  bleed,
  CALM,
  event,
  FERRY,
  FIGHT,
  find,
  gold,
  heal,
  improve,
  item,
  mark,
  PICK_OF_RELICS,
  part,
  pay,
  RELIC,
  ROUT,
  reveal,
  SPEND_KEY,
  tithe,
  UNBAR,
  UPGRADE,
} from "./effects.js";

const RECEIPT = mark("receipt", { emoji: "🧾", perks: { haggle: 20 } });
const BLESSED = mark("blessed", { emoji: "😇", traits: [warded(2)], atStairs: [] });

/** Events in which someone names a price. */
export const BARGAINS: RoomEvent[] = [
  event("altar", {
    emoji: "🛐",
    choices: [
      { id: "bleed", cost: [bleed(30)], gain: [mark("thirsty", { emoji: "🦟", traits: [leech(6)], atStairs: [] })] },
      { id: "offer", cost: [part("potion"), bleed(30)], gain: [RELIC] },
      { id: "scrub", needs: { roles: ["cleric", "paladin", "monk"] }, gain: [BLESSED] },
    ],
  }),
  event("smithy", {
    emoji: "⚒️",
    choices: [
      { id: "pay", cost: [pay(20)], gain: [improve("weapon")] },
      { id: "try", check: { stat: "strength", odds: 45 }, gain: [improve("weapon")], fail: [part("weapon")] },
      { id: "guild", needs: { jobs: ["blacksmith", "armorer"] }, gain: [improve("armour")] },
      { id: "browse", cost: [pay(16)], gain: [find("weapon")] },
    ],
  }),
  event("ferry", {
    emoji: "🛶",
    choices: [
      { id: "pay", cost: [pay(15)], gain: [FERRY, item("key")] },
      { id: "row", check: { stat: "strength", odds: 50 }, gain: [FERRY], fail: [bleed(20)] },
      { id: "sell", cost: [SPEND_KEY], gain: [gold(30)] },
    ],
  }),
  event("tax-collector", {
    emoji: "🧮",
    choices: [
      { id: "pay", cost: [pay(12)], gain: [RECEIPT] },
      { id: "appeal", check: { stat: "charisma", odds: 45 }, gain: [gold(20)], fail: [tithe(50)] },
      { id: "audit", needs: { jobs: ["mathematician", "merchant", "unemployed"] }, gain: [gold(18)] },
      { id: "rob", gain: [gold(15), FIGHT] },
    ],
  }),
  event("pawnbroker", {
    emoji: "🎩",
    depth: 3,
    choices: [
      { id: "pawn", cost: [part("relic")], gain: [gold(70)] },
      {
        id: "borrow",
        gain: [
          mark("in-debt", { emoji: "📉", curse: true, atStairs: [pay(35), tithe(25)], perks: { greed: -50 } }),
          gold(55),
        ],
      },
    ],
  }),
  event("changeling", {
    emoji: "🧚",
    depth: 3,
    choices: [
      { id: "trade", cost: [part("relic")], gain: [PICK_OF_RELICS] },
      {
        id: "shadow",
        gain: [mark("shadowless", { emoji: "🌘", curse: true, perks: { armour: -8, greed: -25 } }), RELIC],
      },
      { id: "kin", needs: { races: ["elf", "tiefling"] }, gain: [find("trinket")] },
    ],
  }),
  event("toll-of-years", {
    emoji: "⌛",
    depth: 2,
    choices: [
      { id: "age", cost: [mark("old-bones", { emoji: "🦴", curse: true, perks: { armour: -15 } })], gain: [UPGRADE] },
      {
        id: "youth",
        cost: [pay(25)],
        gain: [mark("spry", { emoji: "🐇", perks: { stride: 1 }, atStairs: [] }), heal(100)],
      },
      { id: "elf", needs: { races: ["elf"] }, cost: [bleed(50), pay(20)], gain: [UPGRADE] },
    ],
  }),
  event("confessional", {
    emoji: "🙏",
    depth: 2,
    choices: [
      { id: "confess", cost: [tithe(30)], gain: [ABSOLVE, heal(40)] },
      {
        id: "indulgence",
        cost: [pay(25)],
        gain: [mark("indulgence", { emoji: "📃", traits: [lastStand(1)], atStairs: [] })],
      },
      {
        id: "listen",
        needs: { roles: ["cleric", "bard"], jobs: ["bartender"] },
        gain: [reveal("i", "d", "p", "?"), gold(8)],
      },
    ],
  }),
  event("bank", {
    emoji: "🏦",
    choices: [
      { id: "deposit", cost: [pay(15)], gain: [mark("deposit", { emoji: "🏦", atStairs: [gold(40)] })] },
      {
        id: "insure",
        cost: [part("potion")],
        gain: [mark("policy", { emoji: "☂️", atStairs: [item("potion"), item("key")] })],
      },
      {
        id: "heist",
        needs: { roles: ["rogue"], stat: ["dexterity", 17] },
        check: { stat: "dexterity", odds: 35 },
        gain: [gold(45)],
        fail: [FIGHT],
      },
    ],
  }),
  event("rat-parliament", {
    emoji: "🐀",
    choices: [
      { id: "bribe", cost: [pay(10)], gain: [UNBAR] },
      { id: "speak", check: { stat: "charisma", odds: 50 }, gain: [ROUT], fail: [bleed(15)] },
      { id: "dog", needs: { companions: ["biscuit"], roles: ["druid", "peasant"] }, gain: [item("key")] },
    ],
  }),
  event("weather-house", {
    emoji: "🌦️",
    depth: 2,
    choices: [
      { id: "oil", cost: [pay(10)], gain: [CALM] },
      {
        id: "wind",
        check: { stat: "intelligence", odds: 50 },
        gain: [mark("fair-wind", { emoji: "🌤️", traits: [opener(1.5)], atStairs: [] })],
        fail: [mark("drizzle", { emoji: "🌧️", curse: true, perks: { spellRange: -1, ranged: -1 }, atStairs: [] })],
      },
    ],
  }),
  event("scales", {
    emoji: "⚖️",
    depth: 2,
    choices: [
      { id: "armour", cost: [part("armour")], gain: [mark("unburdened", { emoji: "🕊️", perks: { stride: 1 } })] },
      { id: "treasure", cost: [part("treasure"), pay(15)], gain: [RELIC] },
      {
        id: "self",
        check: { stat: "wisdom", odds: 45 },
        gain: [mark("found-worthy", { emoji: "🏅", perks: { carry: 6 } })],
        fail: [bleed(25)],
      },
    ],
  }),
];
