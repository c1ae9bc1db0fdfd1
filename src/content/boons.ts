import type { Boon } from "../engine/content.js";

/** Boons stack, so the same three can be offered to everyone whatever they chose before. */
export const BOONS: Boon[] = [
  { id: "iron-arm", name: "Iron Arm", emoji: "💪", perks: { physical: 1.5 } },
  { id: "ember-heart", name: "Ember Heart", emoji: "❤️‍🔥", perks: { magical: 1.5 } },
  { id: "hawk-eye", name: "Hawk Eye", emoji: "🦅", perks: { ranged: 2 } },
  { id: "bark-skin", name: "Bark Skin", emoji: "🌳", perks: { armour: 12 } },
  { id: "deep-well", name: "Deep Well", emoji: "⛲", perks: { charges: 1, magical: -0.5 } },
  { id: "second-nature", name: "Second Nature", emoji: "🌟", perks: { signatures: 1 } },
  { id: "marsh-legs", name: "Marsh Legs", emoji: "🦩", perks: { stride: 1 } },
  { id: "far-sight", name: "Far Sight", emoji: "🔭", perks: { spellRange: 1, magical: 1, sight: 8 } },
  { id: "brambles", name: "Brambles", emoji: "🌵", perks: { thorns: 2 } },
  { id: "red-thirst", name: "Red Thirst", emoji: "🩸", perks: { leech: 7 } },
  { id: "magpie", name: "Magpie", emoji: "🐦", perks: { greed: 100, haggle: 10, finisher: 0.5 } },
  { id: "mist-cloak", name: "Mist Cloak", emoji: "🌫️", perks: { ward: 1.5 } },
  { id: "ambusher", name: "Ambusher", emoji: "🐆", perks: { opener: 2 } },
  { id: "executioner", name: "Executioner", emoji: "🪦", perks: { finisher: 1 } },
  { id: "cornered-rat", name: "Cornered Rat", emoji: "😤", perks: { fury: 2.5 } },
  { id: "deep-roots", name: "Deep Roots", emoji: "🗿", perks: { steady: 1.5 } },
  { id: "tailwind", name: "Tailwind", emoji: "🌬️", perks: { momentum: 0.5, carry: 4 } },
  { id: "battering-ram", name: "Battering Ram", emoji: "🐏", perks: { slam: 4, physical: 0.5 } },
  { id: "wanderer", name: "Wanderer", emoji: "🥾", perks: { recovery: 4, armour: 5 } },
  { id: "ninth-life", name: "Ninth Life", emoji: "🐈", perks: { lastStand: 1 } },
  { id: "pack-mule", name: "Pack Mule", emoji: "🐴", perks: { carry: 8, potions: 1, armour: 6 } },
];
