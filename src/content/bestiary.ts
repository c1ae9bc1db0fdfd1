import type { Boss, Monster } from "../engine/content.js";

/** What sets each name in `maps/enemies.txt` apart. A name needs no entry here to appear in the game. */
export const MONSTERS: Monster[] = [
  { name: "Goblin", emoji: "👺", act: 0, traits: { steals: 2 }, retort: "Nice purse. Be a shame if it stayed yours." },
  { name: "Giant Rat", emoji: "🐀", act: 0, retort: "Squeak. (It is not a friendly squeak.)" },
  { name: "Bog Toad", emoji: "🐸", act: 0, traits: { regrows: 10 }, retort: "Brrrp. You look like a very large fly." },
  { name: "Leech", emoji: "🪱", act: 0, traits: { drains: true, stride: 1 }, retort: "Hold ssstill. It's medicinal." },
  { name: "Marsh Bat", emoji: "🦇", act: 0, traits: { stride: 3 }, retort: "Eeeee! (You feel thoroughly located.)" },
  { name: "Crocodile", emoji: "🐊", act: 0, traits: { heavy: true }, retort: "Do come closer. I'm a little deaf." },
  {
    name: "Skeleton",
    emoji: "💀",
    act: 1,
    traits: { resists: "ranged" },
    retort: "You've one just like me inside you. Let it out.",
  },
  { name: "Ghost", emoji: "👻", act: 1, traits: { resists: "physical" }, retort: "I had a plan too." },
  {
    name: "Zombie",
    emoji: "🧟",
    act: 1,
    traits: { undying: true, stride: 1 },
    retort: "Hhhnnn... five more... minutes...",
  },
  { name: "Tomb Spider", emoji: "🕷️", act: 1, traits: { stride: 3 }, retort: "Stay for dinner. I insist." },
  { name: "Vampire", emoji: "🧛", act: 1, traits: { drains: true }, retort: "Ah. Delivery." },
  {
    name: "Grave Robber",
    emoji: "🦹",
    act: 1,
    traits: { steals: 4 },
    retort: "I usually wait till they're buried, but I'm behind.",
  },
  {
    name: "Imp",
    emoji: "👿",
    act: 2,
    traits: { stride: 3, steals: 3 },
    retort: "Sign here! And here! And bleed here!",
  },
  {
    name: "Salamander",
    emoji: "🦎",
    act: 2,
    traits: { resists: "magical" },
    retort: "Is it cold in here, or is it just you?",
  },
  {
    name: "Iron Golem",
    emoji: "🤖",
    act: 2,
    traits: { heavy: true, resists: "ranged" },
    retort: "YOUR COMPLAINT HAS BEEN LOGGED.",
  },
  { name: "Scorpion", emoji: "🦂", act: 2, traits: { frenzy: 50 }, retort: "It's nothing personal. It's my nature." },
  {
    name: "Ogre",
    emoji: "🧌",
    act: 2,
    traits: { heavy: true, regrows: 8 },
    retort: "Grug not talk with mouth full. Grug fix that.",
  },
  { name: "Wyrmling", emoji: "🐉", act: 2, traits: { frenzy: 30, stride: 2 }, retort: "My mother will hear of this." },
];

export const SWAMP_CREATURE: Monster = { name: "Swamp Creature", emoji: "🦠", act: 0, retort: "Glub. Glub? Glub." };

export const WARDEN: Monster = {
  name: "Warden",
  emoji: "💂",
  act: 0,
  traits: { heavy: true },
  retort: "No key, no stairs. Unless you fancy taking mine.",
};

export const BOSSES: Boss[] = [
  {
    name: "Mire Hag",
    emoji: "🧞",
    act: 0,
    hp: 29,
    damage: 2,
    traits: { heavy: true },
    retort: "Into the pot, dearie. Boots and all.",
    pattern: [
      { name: "Rising Tide", shape: "rows", roll: [90, 110] },
      { name: "Evil Eye", shape: "aim", roll: [90, 110], summons: "Bog Toad" },
      { name: "Boil Over", shape: "wide", roll: [120, 140] },
    ],
  },
  {
    name: "Bone King",
    emoji: "🤴",
    act: 1,
    hp: 22,
    damage: 2.5,
    traits: { heavy: true, undying: true },
    retort: "Kneel. It saves my arm the reach.",
    pattern: [
      { name: "Royal Decree", shape: "cross", roll: [110, 130] },
      { name: "Danse Macabre", shape: "checker", roll: [90, 110], summons: "Skeleton" },
      { name: "Beheading", shape: "ring", roll: [150, 170] },
      { name: "Procession", shape: "columns", roll: [90, 110] },
    ],
  },
  {
    name: "Furnace Heart",
    emoji: "🌋",
    act: 2,
    hp: 28,
    damage: 2.5,
    traits: { heavy: true, frenzy: 30, stride: 0 },
    retort: "EVERYTHING IS FUEL.",
    pattern: [
      { name: "Eruption", shape: "wide", roll: [110, 130] },
      { name: "Ring of Fire", shape: "edge", roll: [110, 130], summons: "Imp" },
      { name: "Meteor", shape: "burst", roll: [130, 150] },
      { name: "Cinder Rain", shape: "checker", roll: [90, 110] },
    ],
  },
];

/** For enemies that have no entry above, by their place in the fight. */
export const SPARE_SYMBOLS = ["👹", "👾", "🐍", "🦑", "🪳", "🐙"];
export const SPARE_RETORT = "It has nothing to say that teeth can't.";
