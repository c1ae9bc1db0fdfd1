import type { Job, Race, Role } from "../engine/content.js";

export const RACE_TRAITS: Race[] = [
  { name: "Human", emoji: "🧑", trait: "Resourceful", perks: { haggle: 10, carry: 3 } },
  { name: "Elf", emoji: "🍃", trait: "Keen senses", perks: { sight: 8 } },
  { name: "Orc", emoji: "🐗", trait: "Blood rage", perks: { fury: 1 } },
  { name: "Dragonborn", emoji: "🐲", trait: "Scales", perks: { armour: 5 } },
  { name: "Tiefling", emoji: "🔱", trait: "Far flame", perks: { spellRange: 1 } },
];

/** In the order in which they are offered. */
export const ROLES: Role[] = [
  { name: "Barbarian", emoji: "🪓", needs: ["strength"], over: 15, signature: "leap" },
  { name: "Fighter", emoji: "🤺", needs: ["strength", "dexterity"], over: 15, signature: "riposte" },
  { name: "Paladin", emoji: "⚜️", needs: ["strength", "charisma"], over: 15, signature: "challenge" },
  { name: "Rogue", emoji: "👥", needs: ["dexterity"], over: 15, signature: "switch" },
  { name: "Monk", emoji: "🥋", needs: ["dexterity", "wisdom"], over: 15, signature: "kick" },
  { name: "Sorcerer", emoji: "⚡", needs: ["constitution"], over: 15, signature: "surge" },
  { name: "Wizard", emoji: "🌀", needs: ["intelligence"], over: 15, signature: "vortex" },
  { name: "Druid", emoji: "🌿", needs: ["intelligence", "wisdom"], over: 15, signature: "call" },
  { name: "Cleric", emoji: "🕯️", needs: ["wisdom"], over: 15, signature: "sanctuary" },
  { name: "Warlock", emoji: "🧿", needs: ["wisdom", "charisma"], over: 15, signature: "hex" },
  { name: "Bard", emoji: "🎶", needs: ["charisma"], over: 15, signature: "encore" },
  { name: "Peasant", emoji: "🌾", needs: [], over: 0, signature: "traps" },
];

/** In the order in which they are offered. */
export const JOBS: Job[] = [
  { name: "Soldier", emoji: "🪖", needs: ["strength"], over: 10, kit: ["dagger"], perks: { carry: 3 } },
  { name: "Mercenary", emoji: "💰", needs: ["strength"], over: 15, kit: ["dagger"], perks: { greed: 20 } },
  { name: "Armorer", emoji: "🧥", needs: ["dexterity"], over: 10, kit: ["jerkin"] },
  { name: "Blacksmith", emoji: "⚒️", needs: ["dexterity"], over: 15, kit: ["sling", "jerkin"] },
  { name: "Miner", emoji: "⛏️", needs: ["constitution"], over: 10, kit: ["nugget"], perks: { slam: 1 } },
  { name: "Gladiator", emoji: "🏟️", needs: ["constitution"], over: 15, perks: { opener: 1 } },
  { name: "Mathematician", emoji: "📐", needs: ["intelligence"], over: 10, kit: ["sling"] },
  { name: "Scholar", emoji: "📚", needs: ["intelligence"], over: 15, kit: ["wand", "scroll-thunder"] },
  { name: "Historian", emoji: "🏺", needs: ["wisdom"], over: 10, kit: ["scroll-map"], perks: { sight: 6 } },
  { name: "Philosopher", emoji: "🤔", needs: ["wisdom"], over: 15, perks: { recovery: 2 } },
  { name: "Merchant", emoji: "⚖️", needs: ["charisma"], over: 10, perks: { haggle: 15 } },
  { name: "Bartender", emoji: "🍺", needs: ["charisma"], over: 15, kit: ["potion"], perks: { potions: 1 } },
  { name: "Unemployed", emoji: "🧦", needs: [], over: 0, kit: ["turnip", "turnip"], perks: { greed: 15 } },
];
