import type { RoomEvent } from "../../engine/floor/floor-content.js";
import { chills, ignites, shocks, wounds } from "../riders.js";
import { lastStand, momentum, thorns } from "../traits.js";
import {
  ABSOLVE,
  bleed,
  COMPANION,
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
  SECRET,
  SPEND_KEY,
  tithe,
  UNBAR,
  UPGRADE,
} from "./effects.js";

/** Events that a long career unlocks. */
export const RARE_EVENTS: RoomEvent[] = [
  event("dentist", {
    emoji: "🦷",
    choices: [
      { id: "sell", cost: [bleed(25)], gain: [gold(20)] },
      {
        id: "file",
        cost: [pay(20), bleed(15)],
        gain: [mark("fanged", { emoji: "🧛", refit: { of: "physical", traits: [wounds()] } })],
      },
      {
        id: "tusks",
        needs: { races: ["orc", "dragonborn"] },
        cost: [mark("gummy", { emoji: "👄", curse: true, perks: { physical: -1 }, atStairs: [] })],
        gain: [gold(40)],
      },
    ],
  }),
  event("auction", {
    emoji: "🖼️",
    depth: 2,
    choices: [
      { id: "low", cost: [pay(15)], check: { stat: "charisma", odds: 20 }, gain: [RELIC] },
      { id: "high", cost: [pay(45)], check: { stat: "charisma", odds: 70 }, gain: [RELIC] },
      {
        id: "shill",
        needs: { jobs: ["merchant"], roles: ["rogue", "bard"] },
        check: { odds: 70 },
        gain: [gold(25)],
        fail: [tithe(50), item("turnip")],
      },
    ],
  }),
  event("key-cutter", {
    emoji: "🗝️",
    choices: [
      { id: "copy", cost: [SPEND_KEY], check: { stat: "dexterity", odds: 55 }, gain: [item("key"), item("key")] },
      { id: "melt", cost: [part("weapon")], gain: [item("key")] },
      { id: "master", cost: [SPEND_KEY, pay(5)], gain: [UNBAR, SECRET] },
    ],
  }),
  event("cocoon", {
    emoji: "🐛",
    choices: [
      {
        id: "enter",
        gain: [
          mark("pupa", {
            emoji: "🐛",
            perks: { stride: -1 },
            atStairs: [mark("winged", { emoji: "🦋", flies: true, traits: [momentum(0.5)] })],
          }),
        ],
      },
      { id: "unwind", check: { stat: "dexterity", odds: 55 }, gain: [item("robe")], fail: [FIGHT] },
    ],
  }),
  event("beehive", {
    emoji: "🐝",
    choices: [
      { id: "reach", check: { stat: "constitution", odds: 45 }, gain: [item("potion")], fail: [bleed(30)] },
      { id: "wear", cost: [bleed(20)], gain: [mark("bee-beard", { emoji: "🐝", traits: [thorns(2)], atStairs: [] })] },
      { id: "smoke", needs: { builds: ["fire"], roles: ["druid"] }, gain: [ROUT] },
    ],
  }),
  event("tattooist", {
    emoji: "🐙",
    depth: 2,
    choices: [
      {
        id: "flame",
        cost: [pay(20), bleed(25)],
        gain: [mark("inked-flame", { emoji: "🔥", refit: { of: "signature", traits: [ignites()] } })],
      },
      {
        id: "snowflake",
        cost: [pay(20), bleed(25)],
        gain: [mark("inked-snowflake", { emoji: "❄️", refit: { of: "signature", traits: [chills()] } })],
      },
      {
        id: "anchor",
        needs: { stat: ["constitution", 14], builds: ["bulwark", "force"] },
        cost: [bleed(40)],
        gain: [mark("inked-anchor", { emoji: "⚓", perks: { heavy: 1, slam: 1 } })],
      },
    ],
  }),
  event("oubliette", {
    emoji: "🕳️",
    depth: 2,
    choices: [
      { id: "relic", cost: [part("relic")], gain: [UPGRADE] },
      { id: "past", cost: [part("armour")], gain: [ABSOLVE, heal(100)] },
      { id: "climb", check: { stat: "strength", odds: 50 }, gain: [COMPANION], fail: [bleed(25), part("potion")] },
    ],
  }),
  event("theatre", {
    emoji: "🎭",
    choices: [
      { id: "hero", check: { stat: "charisma", odds: 60 }, gain: [gold(6)], fail: [bleed(15), item("turnip")] },
      { id: "villain", gain: [find("weapon"), FIGHT] },
      {
        id: "die",
        after: "hero",
        cost: [bleed(40)],
        gain: [mark("rehearsed", { emoji: "🎭", traits: [lastStand(1)], atStairs: [] })],
      },
      { id: "marry", after: "hero", cost: [tithe(50)], gain: [COMPANION] },
    ],
  }),
  event("sphinx", {
    emoji: "🦁",
    depth: 3,
    choices: [
      {
        id: "answer",
        check: { stat: "intelligence", odds: 30 },
        gain: [RELIC],
        fail: [bleed(50), mark("puzzled", { emoji: "❓", curse: true, perks: { signatures: -1 }, atStairs: [] })],
      },
      { id: "ask", check: { stat: "wisdom", odds: 55 }, gain: [FERRY, item("key")], fail: [tithe(30)] },
      { id: "scratch", needs: { roles: ["druid"], builds: ["pack"] }, gain: [reveal("i", "p", "?", "!")] },
    ],
  }),
  event("stuck-sword", {
    emoji: "🪨",
    depth: 2,
    choices: [
      { id: "pull", cost: [bleed(15)], check: { stat: "strength", odds: 40 }, gain: [item("sword")] },
      { id: "lift", gain: [mark("stone-and-all", { emoji: "🪨", curse: true, perks: { physical: 1, stride: -1 } })] },
      { id: "whet", needs: { jobs: ["miner", "blacksmith"], roles: ["peasant"] }, gain: [improve("weapon")] },
    ],
  }),
  event("hermit", {
    emoji: "🧘",
    depth: 2,
    choices: [
      {
        id: "poverty",
        cost: [tithe(100)],
        gain: [mark("poverty", { emoji: "🥣", perks: { armour: 15, greed: -50 } })],
      },
      { id: "silence", gain: [mark("silence", { emoji: "🤫", perks: { signatures: 1, charges: -2, armour: -10 } })] },
      { id: "sit", needs: { roles: ["monk"], stat: ["wisdom", 16] }, gain: [heal(50)] },
    ],
  }),
  event("recruiter", {
    emoji: "🥁",
    choices: [
      {
        id: "enlist",
        gain: [
          mark("enlisted", { emoji: "🪖", curse: true, atStairs: [part("armour"), bleed(40)] }),
          item("mail"),
          gold(10),
        ],
      },
      { id: "hire", cost: [pay(25)], gain: [COMPANION] },
      { id: "order", needs: { jobs: ["soldier", "mercenary"], roles: ["paladin"] }, gain: [ROUT] },
    ],
  }),
  event("poor-box", {
    emoji: "🗳️",
    choices: [
      { id: "give", cost: [tithe(100)], gain: [mark("deserving", { emoji: "😇", atStairs: [gold(25), heal(100)] })] },
      { id: "rob", gain: [mark("sleepless", { emoji: "🥱", curse: true, perks: { armour: -6 } }), gold(35)] },
      { id: "apply", needs: { roles: ["peasant"], jobs: ["unemployed"] }, gain: [gold(12), item("turnip")] },
    ],
  }),
  event("fishing-hole", {
    emoji: "🎣",
    choices: [
      { id: "toe", cost: [bleed(15)], check: { stat: "dexterity", odds: 60 }, gain: [find("treasure")] },
      { id: "lure", cost: [part("treasure")], check: { stat: "wisdom", odds: 55 }, gain: [RELIC] },
      { id: "keep", after: "toe", gain: [heal(40)] },
      {
        id: "bait",
        after: "toe",
        check: { stat: "strength", odds: 45 },
        gain: [find("trinket")],
        fail: [part("weapon")],
      },
    ],
  }),
  event("pedestal", {
    emoji: "🗿",
    depth: 4,
    choices: [
      {
        id: "swap",
        cost: [part("potion")],
        check: { stat: "intelligence", odds: 65 },
        gain: [item("idol")],
        fail: [bleed(25)],
      },
      { id: "grab", cost: [bleed(40)], gain: [item("idol"), FIGHT] },
      { id: "aim", needs: { builds: ["force"], jobs: ["mathematician", "miner"] }, gain: [UNBAR] },
    ],
  }),
  event("future-self", {
    emoji: "🕰️",
    depth: 2,
    choices: [
      {
        id: "borrow",
        gain: [PICK_OF_RELICS, mark("owing", { emoji: "🕰️", curse: true, atStairs: [part("relic"), tithe(25)] })],
      },
      {
        id: "lend",
        cost: [part("relic"), part("potion")],
        gain: [mark("owed", { emoji: "🤝", atStairs: [RELIC, PICK_OF_RELICS] })],
      },
      { id: "ask", check: { stat: "wisdom", odds: 50 }, gain: [SECRET], fail: [bleed(15)] },
    ],
  }),
  event("lightning-rod", {
    emoji: "⚡",
    choices: [
      {
        id: "hold",
        check: { stat: "constitution", odds: 55 },
        gain: [mark("charged", { emoji: "⚡", refit: { of: "every", traits: [shocks()] }, atStairs: [] })],
        fail: [bleed(35)],
      },
      { id: "bottle", cost: [part("potion")], gain: [item("scroll-thunder"), item("scroll-thunder")] },
      { id: "call", needs: { builds: ["storm"], roles: ["sorcerer"] }, cost: [bleed(60), pay(15)], gain: [RELIC] },
    ],
  }),
  event("portrait", {
    emoji: "🎨",
    depth: 2,
    choices: [
      { id: "sit", gain: [mark("painted", { emoji: "🎨", perks: { armour: 20 }, atStairs: [bleed(80)] })] },
      {
        id: "flatter",
        cost: [pay(15)],
        check: { stat: "charisma", odds: 55 },
        gain: [mark("famous", { emoji: "🌟", perks: { haggle: 15, greed: 15 } })],
        fail: [mark("wanted", { emoji: "📜", curse: true, perks: { greed: -40 }, atStairs: [] })],
      },
    ],
  }),
];
