import type { Item } from "../engine/content.js";
import { item } from "../engine/define.js";
import type { Style } from "../engine/dungeon.js";
import { lastStand, leech, opener, thorns, warded } from "./traits.js";
import { blasts, emboldens, hardens, heals, recharges, reveals, stills } from "./uses.js";

type Entry = Omit<Item, "kind" | "ref">;

function all(kind: Item["kind"], entries: Entry[]): Item[] {
  return entries.map(({ id, ...entry }) => item(id, { ...entry, kind }));
}

function arms(style: Style, damage: number, reach: number): Pick<Item, "weapon"> {
  return { weapon: { style, damage, reach } };
}

/** Descriptions are worked out from these numbers. */
export const ITEMS: Item[] = [
  ...all("weapon", [
    { id: "dagger", emoji: "🗡️", weight: 1, price: 14, depth: 1, ...arms("physical", 1, 1) },
    { id: "pitchfork", emoji: "🔱", weight: 4, price: 16, depth: 1, ...arms("physical", 0, 2) },
    { id: "sling", emoji: "🪃", weight: 1, price: 14, depth: 1, ...arms("ranged", 1, 3) },
    { id: "wand", emoji: "🪄", weight: 1, price: 14, depth: 1, ...arms("magical", 1, 4) },
    { id: "sword", emoji: "⚔️", weight: 5, price: 42, depth: 4, ...arms("physical", 2, 1) },
    { id: "spear", emoji: "🎋", weight: 6, price: 46, depth: 4, ...arms("physical", 1, 2) },
    { id: "longbow", emoji: "🏹", weight: 4, price: 46, depth: 4, ...arms("ranged", 2, 4) },
    { id: "staff", emoji: "🦯", weight: 4, price: 42, depth: 4, ...arms("magical", 3, 4) },
    { id: "maul", emoji: "🔨", weight: 9, price: 80, depth: 7, ...arms("physical", 3, 1), perks: { slam: 2 } },
    { id: "halberd", emoji: "🪓", weight: 9, price: 88, depth: 7, ...arms("physical", 2, 2) },
    { id: "crossbow", emoji: "🎯", weight: 7, price: 84, depth: 7, ...arms("ranged", 3, 4) },
    { id: "orb", emoji: "🔮", weight: 3, price: 90, depth: 8, ...arms("magical", 2, 3), perks: { charges: 1 } },
  ]),
  ...all("armour", [
    { id: "jerkin", emoji: "🧥", weight: 3, price: 20, depth: 1, perks: { armour: 8 } },
    { id: "robe", emoji: "👘", weight: 2, price: 36, depth: 3, traits: [warded(1)] },
    { id: "mail", emoji: "⛓️", weight: 8, price: 48, depth: 4, perks: { armour: 16 } },
    { id: "carapace", emoji: "🐢", weight: 7, price: 66, depth: 6, perks: { armour: 12 }, traits: [thorns(1)] },
    { id: "plate", emoji: "🛡️", weight: 12, price: 90, depth: 7, perks: { armour: 25 } },
  ]),
  ...all("potion", [
    { id: "potion", emoji: "🧪", weight: 2, price: 30, use: "anywhere", traits: [heals(100)] },
    { id: "turnip", emoji: "🥣", weight: 2, price: 9, depth: 1, use: "anywhere", traits: [heals(30)] },
    { id: "stoneskin", emoji: "🍶", weight: 2, price: 14, depth: 2, use: "fight", quick: true, traits: [hardens(3)] },
    { id: "firewater", emoji: "🥃", weight: 2, price: 16, depth: 2, use: "fight", quick: true, traits: [emboldens(2)] },
  ]),
  ...all("scroll", [
    { id: "scroll-map", emoji: "🗺️", weight: 1, price: 8, depth: 1, use: "anywhere", quick: true, traits: [reveals()] },
    { id: "scroll-thunder", emoji: "🌩️", weight: 1, price: 20, depth: 1, use: "fight", traits: [blasts(5)] },
    { id: "scroll-still", emoji: "⏳", weight: 1, price: 18, depth: 3, use: "fight", quick: true, traits: [stills()] },
    {
      id: "scroll-echo",
      emoji: "📜",
      weight: 1,
      price: 16,
      depth: 3,
      use: "fight",
      quick: true,
      traits: [recharges()],
    },
  ]),
  ...all("trinket", [
    { id: "lantern", emoji: "🏮", weight: 2, price: 12, depth: 1, perks: { senses: 12 } },
    { id: "coin", emoji: "🪙", weight: 1, price: 18, depth: 1, perks: { greed: 30 } },
    { id: "moss", emoji: "🌱", weight: 2, price: 24, depth: 2, perks: { recovery: 2 } },
    { id: "horn", emoji: "📯", weight: 3, price: 40, depth: 4, traits: [opener(1.5)] },
    { id: "fang", emoji: "🦷", weight: 1, price: 46, depth: 5, traits: [leech(5)] },
    { id: "boots", emoji: "👢", weight: 3, price: 54, depth: 6, perks: { stride: 1 } },
    { id: "feather", emoji: "🪶", weight: 1, price: 80, depth: 8, traits: [lastStand(1)] },
  ]),
  ...all("treasure", [
    { id: "nugget", emoji: "🥈", weight: 2, price: 24, depth: 1 },
    { id: "chalice", emoji: "🏆", weight: 4, price: 44, depth: 2 },
    { id: "pearl", emoji: "🦪", weight: 1, price: 40, depth: 4 },
    { id: "idol", emoji: "🗿", weight: 9, price: 110, depth: 5 },
  ]),
  ...all("key", [{ id: "key", emoji: "🔑", weight: 0, price: 22 }]),
  ...all("keepsake", [
    { id: "locket", emoji: "📿", weight: 1, price: null },
    { id: "ladle", emoji: "🥄", weight: 1, price: null },
  ]),
];
