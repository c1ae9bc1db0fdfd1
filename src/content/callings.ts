import type { Job, Thing } from "../engine/content.js";
import { job, race } from "../engine/define.js";
import { fury, opener } from "./traits.js";

export const RACE_TRAITS: Thing[] = [
  race("human", { emoji: "🧑", perks: { haggle: 10, carry: 3 } }),
  race("elf", { emoji: "🍃", perks: { senses: 8 } }),
  race("orc", { emoji: "🐗", traits: [fury(1)] }),
  race("dragonborn", { emoji: "🐲", perks: { armour: 5 } }),
  race("tiefling", { emoji: "🔱", perks: { spellRange: 1 } }),
];

/** In the order in which they are offered. */
export const JOBS: Job[] = [
  job("soldier", { emoji: "🪖", needs: ["strength"], over: 10, kit: ["dagger"], perks: { carry: 3 } }),
  job("mercenary", { emoji: "💰", needs: ["strength"], over: 15, kit: ["dagger"], perks: { greed: 20 } }),
  job("armorer", { emoji: "🧥", needs: ["dexterity"], over: 10, kit: ["jerkin"] }),
  job("blacksmith", { emoji: "⚒️", needs: ["dexterity"], over: 15, kit: ["sling", "jerkin"] }),
  job("miner", { emoji: "⛏️", needs: ["constitution"], over: 10, kit: ["nugget"], perks: { slam: 1 } }),
  job("gladiator", { emoji: "🏟️", needs: ["constitution"], over: 15, traits: [opener(1)] }),
  job("mathematician", { emoji: "📐", needs: ["intelligence"], over: 10, kit: ["sling"] }),
  job("scholar", { emoji: "📚", needs: ["intelligence"], over: 15, kit: ["wand", "scroll-thunder"] }),
  job("historian", { emoji: "🏺", needs: ["wisdom"], over: 10, kit: ["scroll-map"], perks: { senses: 6 } }),
  job("philosopher", { emoji: "🤔", needs: ["wisdom"], over: 15, perks: { recovery: 2 } }),
  job("merchant", { emoji: "⚖️", needs: ["charisma"], over: 10, perks: { haggle: 15 } }),
  job("bartender", { emoji: "🍺", needs: ["charisma"], over: 15, kit: ["potion"], perks: { potions: 1 } }),
  job("unemployed", { emoji: "🧦", needs: [], over: 0, kit: ["turnip", "turnip"], perks: { greed: 15 } }),
];
