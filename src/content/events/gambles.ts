import type { RoomEvent } from "../../engine/floor/floor-content.js";
import { fury, thorns } from "../traits.js";
import {
  bleed,
  COMPANION,
  event,
  FIGHT,
  find,
  gold,
  heal,
  item,
  mark,
  PICK_OF_RELICS,
  part,
  pay,
  RELIC,
  ROUT,
  reveal,
  SECRET,
  SPEND_KEY,
  tithe,
  UPGRADE,
} from "./effects.js";

/** Events that turn on a roll, or on knowing when to stop. */
export const GAMBLES: RoomEvent[] = [
  event("bone-dice", {
    emoji: "🎲",
    choices: [
      { id: "roll", cost: [pay(8)], check: { odds: 60 }, gain: [gold(18)] },
      {
        id: "count",
        needs: { roles: ["rogue", "bard"], jobs: ["mathematician"] },
        cost: [pay(8)],
        check: { odds: 90 },
        gain: [gold(24)],
      },
      { id: "double", after: "roll", cost: [pay(18)], check: { odds: 55 }, gain: [gold(40)] },
      { id: "all", after: "double", cost: [tithe(100)], check: { odds: 60 }, gain: [PICK_OF_RELICS, gold(40)] },
    ],
  }),
  event("flooded-stair", {
    emoji: "🤿",
    choices: [
      { id: "dive", cost: [bleed(10)], gain: [gold(8)] },
      {
        id: "deeper",
        after: "dive",
        cost: [bleed(15)],
        check: { stat: "constitution", odds: 65 },
        gain: [find("treasure")],
      },
      {
        id: "bottom",
        after: "deeper",
        cost: [bleed(25)],
        check: { stat: "constitution", odds: 40 },
        gain: [RELIC],
        fail: [part("potion")],
      },
    ],
  }),
  event("mushrooms", {
    emoji: "🍄",
    choices: [
      {
        id: "red",
        check: { stat: "constitution", odds: 45 },
        gain: [mark("iron-gut", { emoji: "🍄", perks: { recovery: 3 } })],
        fail: [bleed(30)],
      },
      {
        id: "blue",
        cost: [mark("seeing-things", { emoji: "😵‍💫", curse: true, perks: { armour: -8 }, atStairs: [] })],
        gain: [SECRET, reveal("f", "m", "i", "p", "?", "!", "b")],
      },
      { id: "sort", needs: { roles: ["druid"], races: ["elf"], companions: ["moss"] }, gain: [item("potion")] },
    ],
  }),
  event("cage", {
    emoji: "⛓️",
    choices: [
      { id: "unlock", cost: [SPEND_KEY], gain: [COMPANION] },
      { id: "pick", check: { stat: "dexterity", odds: 45 }, gain: [COMPANION], fail: [FIGHT] },
      { id: "bend", needs: { races: ["orc"], roles: ["barbarian"] }, cost: [bleed(20)], gain: [COMPANION] },
    ],
  }),
  event("sleeper", {
    emoji: "😴",
    choices: [
      { id: "key", check: { stat: "dexterity", odds: 60 }, gain: [item("key")], fail: [FIGHT] },
      { id: "sing", needs: { roles: ["bard"], stat: ["charisma", 16] }, gain: [item("key"), gold(6)] },
      {
        id: "pillow",
        after: "key",
        check: { stat: "dexterity", odds: 35 },
        gain: [find("treasure"), gold(10)],
        fail: [bleed(15), FIGHT],
      },
    ],
  }),
  event("library", {
    emoji: "📚",
    depth: 2,
    choices: [
      {
        id: "study",
        cost: [pay(15)],
        check: { stat: "intelligence", odds: 30 },
        gain: [UPGRADE],
        fail: [mark("headache", { emoji: "🤕", curse: true, perks: { charges: -1 }, atStairs: [] })],
      },
      {
        id: "borrow",
        gain: [mark("overdue", { emoji: "📕", curse: true, atStairs: [pay(15)] }), find("scroll"), find("scroll")],
      },
      { id: "index", needs: { jobs: ["scholar", "historian"], companions: ["fizz"] }, gain: [SECRET] },
    ],
  }),
  event("chest", {
    emoji: "🧰",
    choices: [
      { id: "open", check: { odds: 50 }, gain: [find("weapon", "armour", "trinket")], fail: [bleed(20), FIGHT] },
      { id: "watch", check: { stat: "wisdom", odds: 55 }, gain: [gold(12)] },
      {
        id: "feed",
        cost: [part("weapon")],
        gain: [mark("pet-chest", { emoji: "🧰", perks: { carry: 8 }, traits: [thorns(1)] })],
      },
    ],
  }),
  event("still", {
    emoji: "⚗️",
    choices: [
      {
        id: "stretch",
        cost: [part("potion")],
        check: { stat: "intelligence", odds: 55 },
        gain: [item("potion"), item("potion")],
      },
      { id: "distil", cost: [part("potion")], gain: [item("firewater"), item("stoneskin"), item("scroll-echo")] },
      {
        id: "swig",
        check: { stat: "constitution", odds: 55 },
        gain: [mark("roaring", { emoji: "🍻", traits: [fury(2)], atStairs: [] })],
        fail: [bleed(20)],
      },
      { id: "tend", needs: { jobs: ["bartender"], roles: ["sorcerer"] }, gain: [item("potion")] },
    ],
  }),
  event("cave-in", {
    emoji: "⛏️",
    choices: [
      { id: "dig", check: { stat: "strength", odds: 50 }, gain: [find("treasure")], fail: [bleed(25)] },
      { id: "prop", cost: [bleed(20)], gain: [ROUT] },
      { id: "read", needs: { jobs: ["miner"], items: ["lantern"] }, gain: [SECRET, item("nugget")] },
    ],
  }),
  event("echo", {
    emoji: "🗣️",
    choices: [
      { id: "way", check: { stat: "wisdom", odds: 70 }, gain: [reveal("f", "m", "b", "!")], fail: [FIGHT] },
      { id: "secret", after: "way", check: { stat: "wisdom", odds: 50 }, gain: [SECRET], fail: [FIGHT] },
      {
        id: "voice",
        after: "secret",
        check: { stat: "charisma", odds: 40 },
        gain: [mark("echoing", { emoji: "🗣️", perks: { signatures: 1 }, atStairs: [] })],
        fail: [FIGHT],
      },
    ],
  }),
  event("lost-property", {
    emoji: "🧳",
    choices: [
      { id: "claim", check: { stat: "charisma", odds: 45 }, gain: [find("trinket")], fail: [pay(12)] },
      { id: "hand-in", cost: [part("weapon")], gain: [find("armour"), gold(10)] },
      { id: "self", needs: { roles: ["peasant"], jobs: ["philosopher"] }, gain: [heal(50), item("turnip")] },
    ],
  }),
];
