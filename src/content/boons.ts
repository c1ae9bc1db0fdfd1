import type { Boon } from "../engine/content.js";
import { boon } from "../engine/define.js";
import { finisher, fury, lastStand, leech, momentum, opener, steady, thorns, warded } from "./traits.js";

/** Boons stack. Those that were never a decision, or that ended fights before they began, are retired. */
export const BOONS: Boon[] = [
  boon("iron-arm", { retired: true, emoji: "💪", perks: { physical: 1.5 } }),
  boon("ember-heart", { retired: true, emoji: "❤️‍🔥", perks: { magical: 1.5 } }),
  boon("hawk-eye", { retired: true, emoji: "🦅", perks: { ranged: 2 } }),
  boon("bark-skin", { retired: true, emoji: "🌳", perks: { armour: 12 } }),
  boon("deep-well", { emoji: "⛲", perks: { charges: 1, magical: -0.5 } }),
  boon("second-nature", { emoji: "🌟", perks: { signatures: 1 } }),
  boon("marsh-legs", { emoji: "🦩", perks: { stride: 1 } }),
  boon("far-sight", { retired: true, emoji: "🔭", perks: { spellRange: 1, magical: 1, senses: 8 } }),
  boon("brambles", { emoji: "🌵", traits: [thorns(2)] }),
  boon("red-thirst", { emoji: "🩸", traits: [leech(5)] }),
  boon("magpie", { emoji: "🐦", perks: { greed: 100, haggle: 10 }, traits: [finisher(0.5)] }),
  boon("mist-cloak", { retired: true, emoji: "🌫️", traits: [warded(1.5)] }),
  boon("ambusher", { retired: true, emoji: "🐆", traits: [opener(2)] }),
  boon("executioner", { emoji: "🪦", traits: [finisher(1)] }),
  boon("cornered-rat", { emoji: "😤", traits: [fury(2.5)] }),
  boon("deep-roots", { emoji: "🗿", traits: [steady(1.5)] }),
  boon("tailwind", { emoji: "🌬️", perks: { carry: 4 }, traits: [momentum(0.5)] }),
  boon("battering-ram", { emoji: "🐏", perks: { slam: 4, physical: 0.5 } }),
  boon("wanderer", { retired: true, emoji: "🥾", perks: { recovery: 4, armour: 5 } }),
  boon("ninth-life", { emoji: "🐈", traits: [lastStand(1)] }),
  boon("pack-mule", { retired: true, emoji: "🐴", perks: { carry: 8, potions: 1, armour: 6 } }),
];
