import type { Ally, Person, Reply } from "../engine/content.js";
import { ally, allyAttack, person } from "../engine/define.js";

const LOCALS: Person[] = [
  person("odo", {
    emoji: "👳",
    wares: 4,
    replies: [
      { id: "stock", consequence: { kind: "rumour", about: "loot" } },
      {
        id: "guild",
        needs: { jobs: ["merchant", "bartender"], stat: ["charisma", 15] },
        consequence: { kind: "gift", item: "stoneskin" },
      },
    ],
  }),
  person("nettle", {
    emoji: "👵",
    errand: { task: "fetch", item: "ladle" },
    replies: [
      { id: "mend", cost: 12, consequence: { kind: "heal" } },
      { id: "job", consequence: { kind: "errand" } },
      { id: "done", consequence: { kind: "reward", item: "potion" } },
      {
        id: "herbs",
        needs: { roles: ["druid", "cleric"], races: ["elf"] },
        consequence: { kind: "gift", item: "moss" },
      },
    ],
  }),
  person("quill", {
    emoji: "🧐",
    errand: { task: "scout", count: 11 },
    replies: [
      { id: "stairs", consequence: { kind: "rumour", about: "finish" } },
      {
        id: "map",
        needs: { jobs: ["mathematician", "scholar", "historian"], stat: ["intelligence", 15] },
        consequence: { kind: "rumour", about: "everything" },
      },
      { id: "job", consequence: { kind: "errand" } },
      { id: "done", consequence: { kind: "reward", gold: 20 } },
    ],
  }),
  person("aldous", {
    emoji: "🫥",
    errand: { task: "slay", count: 3 },
    replies: [
      { id: "foes", consequence: { kind: "rumour", about: "enemies" } },
      { id: "job", consequence: { kind: "errand" } },
      { id: "done", consequence: { kind: "reward", item: "horn" } },
      {
        id: "salute",
        needs: { roles: ["paladin", "fighter"], jobs: ["soldier", "gladiator"] },
        consequence: { kind: "gift", item: "firewater" },
      },
    ],
  }),
  person("pip", {
    emoji: "🦝",
    errand: { task: "fetch", item: "locket" },
    replies: [
      { id: "key", consequence: { kind: "swap", take: "potion", item: "key" } },
      { id: "job", consequence: { kind: "errand" } },
      { id: "done", consequence: { kind: "reward", item: "key", gold: 5 } },
      {
        id: "cant",
        needs: { roles: ["rogue", "bard", "peasant"], stat: ["dexterity", 15] },
        consequence: { kind: "rumour", about: "loot" },
      },
    ],
  }),
  person("vesh", {
    emoji: "🧕",
    wares: 2,
    replies: [
      { id: "fortune", cost: 6, consequence: { kind: "rumour", about: "everything" } },
      {
        id: "kin",
        needs: { races: ["tiefling", "dragonborn"], roles: ["warlock", "sorcerer", "wizard"] },
        consequence: { kind: "gift", item: "scroll-echo" },
      },
    ],
  }),
];

/** A companion's tale, with what they hand over at each chapter. */
function arc(...gifts: string[]): Reply[] {
  return gifts.map((item, place) => ({
    id: `chapter-${place + 1}`,
    chapter: place + 1,
    consequence: { kind: "gift", item },
  }));
}

const COMPANIONS: Person[] = [
  person("brunna", {
    emoji: "👩‍🦰",
    companion: {
      tactic: "guard",
      attack: allyAttack("shield-bash", {}),
      hp: 11,
      roll: [1, 3],
      fee: 24,
      charisma: 0,
    },
    replies: [
      { id: "wrestle", needs: { races: ["orc"], stat: ["strength", 15] }, consequence: { kind: "befriend" } },
      { id: "foes", consequence: { kind: "rumour", about: "enemies" } },
      ...arc("turnip", "stoneskin", "mail"),
    ],
  }),
  person("wren", {
    emoji: "🧓",
    companion: {
      tactic: "archer",
      attack: allyAttack("snap-shot", {}),
      hp: 6,
      roll: [2, 3],
      fee: 10,
      charisma: 12,
    },
    replies: [
      {
        id: "kin",
        needs: { roles: ["peasant", "rogue"], races: ["elf"], jobs: ["unemployed"] },
        consequence: { kind: "befriend" },
      },
      { id: "tracks", consequence: { kind: "rumour", about: "finish" } },
      ...arc("scroll-map", "firewater", "longbow"),
    ],
  }),
  person("moss", {
    emoji: "🧑‍🦲",
    companion: {
      tactic: "healer",
      attack: allyAttack("censer-swing", {}),
      hp: 7,
      roll: [1, 3],
      fee: 16,
      charisma: 9,
    },
    replies: [
      {
        id: "pray",
        needs: { roles: ["cleric", "monk", "paladin"], stat: ["wisdom", 14] },
        consequence: { kind: "befriend" },
      },
      { id: "alms", consequence: { kind: "gift", item: "turnip" } },
      ...arc("turnip", "potion", "moss"),
    ],
  }),
  person("fizz", {
    emoji: "🧑‍🔬",
    companion: {
      tactic: "blaster",
      attack: allyAttack("mishap", {}),
      hp: 5,
      roll: [1, 2],
      fee: 14,
      charisma: 10,
    },
    replies: [
      {
        id: "teach",
        needs: { roles: ["wizard", "sorcerer"], stat: ["intelligence", 14] },
        consequence: { kind: "befriend" },
      },
      { id: "scroll", cost: 10, consequence: { kind: "gift", item: "scroll-thunder" } },
      ...arc("scroll-thunder", "scroll-echo", "staff"),
    ],
  }),
  person("biscuit", {
    emoji: "🐕",
    companion: {
      tactic: "hound",
      attack: allyAttack("bite", {}),
      hp: 5,
      roll: [1, 3],
      fee: 0,
      charisma: 13,
    },
    replies: [
      { id: "feed", cost: 8, consequence: { kind: "befriend" } },
      { id: "seek", consequence: { kind: "rumour", about: "loot" } },
      ...arc("nugget", "key", "fang"),
    ],
  }),
];

export const PEOPLE: Person[] = [...LOCALS, ...COMPANIONS];

export const WOLF: Ally = ally("wolf", {
  emoji: "🐺",
  tactic: "hound",
  attack: allyAttack("maul", {}),
  hp: 3,
  roll: [1, 2],
});
