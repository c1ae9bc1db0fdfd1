import type { Item } from "../engine/content.js";
import type { Style } from "../engine/dungeon.js";

type Entry = Omit<Item, "kind">;

function all(kind: Item["kind"], entries: Entry[]): Item[] {
  return entries.map((entry) => ({ ...entry, kind }));
}

function arms(style: Style, damage: number, reach: number): Pick<Item, "weapon"> {
  return { weapon: { style, damage, reach } };
}

/** Descriptions are worked out from these numbers. Ids are stored in saves: never remove or reuse one. */
export const ITEMS: Item[] = [
  ...all("weapon", [
    { id: "dagger", name: "Dagger", emoji: "🗡️", weight: 1, price: 14, depth: 1, ...arms("physical", 1, 1) },
    { id: "pitchfork", name: "Pitchfork", emoji: "🔱", weight: 4, price: 16, depth: 1, ...arms("physical", 0, 2) },
    { id: "sling", name: "Sling", emoji: "🪃", weight: 1, price: 14, depth: 1, ...arms("ranged", 1, 3) },
    { id: "wand", name: "Willow Wand", emoji: "🪄", weight: 1, price: 14, depth: 1, ...arms("magical", 1, 4) },
    { id: "sword", name: "Iron Sword", emoji: "⚔️", weight: 5, price: 42, depth: 4, ...arms("physical", 2, 1) },
    { id: "spear", name: "Boar Spear", emoji: "🎋", weight: 6, price: 46, depth: 4, ...arms("physical", 1, 2) },
    { id: "longbow", name: "Longbow", emoji: "🏹", weight: 4, price: 46, depth: 4, ...arms("ranged", 2, 4) },
    { id: "staff", name: "Bone Staff", emoji: "🦴", weight: 4, price: 42, depth: 4, ...arms("magical", 3, 4) },
    {
      id: "maul",
      name: "Forge Maul",
      emoji: "🔨",
      weight: 9,
      price: 80,
      depth: 7,
      ...arms("physical", 3, 1),
      perks: { slam: 2 },
    },
    { id: "halberd", name: "Halberd", emoji: "🪓", weight: 9, price: 88, depth: 7, ...arms("physical", 2, 2) },
    { id: "crossbow", name: "Crossbow", emoji: "🎯", weight: 7, price: 84, depth: 7, ...arms("ranged", 3, 4) },
    {
      id: "orb",
      name: "Ember Orb",
      emoji: "🔮",
      weight: 3,
      price: 90,
      depth: 8,
      ...arms("magical", 2, 3),
      perks: { charges: 1 },
    },
  ]),
  ...all("armour", [
    { id: "jerkin", name: "Leather Jerkin", emoji: "🧥", weight: 3, price: 20, depth: 1, perks: { armour: 8 } },
    { id: "robe", name: "Warded Robe", emoji: "👘", weight: 2, price: 36, depth: 3, perks: { ward: 1 } },
    { id: "mail", name: "Chain Mail", emoji: "⛓️", weight: 8, price: 48, depth: 4, perks: { armour: 16 } },
    {
      id: "carapace",
      name: "Spiked Carapace",
      emoji: "🐢",
      weight: 7,
      price: 66,
      depth: 6,
      perks: { armour: 12, thorns: 1 },
    },
    { id: "plate", name: "Black Plate", emoji: "🛡️", weight: 12, price: 90, depth: 7, perks: { armour: 25 } },
  ]),
  ...all("potion", [
    { id: "potion", name: "Potion", emoji: "🧪", weight: 2, price: 30, use: { kind: "heal", amount: 100 } },
    {
      id: "turnip",
      name: "Turnip Tonic",
      emoji: "🥣",
      weight: 2,
      price: 9,
      depth: 1,
      use: { kind: "heal", amount: 30 },
    },
    {
      id: "stoneskin",
      name: "Stoneskin Draught",
      emoji: "🍶",
      weight: 2,
      price: 14,
      depth: 2,
      use: { kind: "ward", amount: 3 },
    },
    {
      id: "firewater",
      name: "Firewater",
      emoji: "🥃",
      weight: 2,
      price: 16,
      depth: 2,
      use: { kind: "might", amount: 2 },
    },
  ]),
  ...all("scroll", [
    { id: "scroll-map", name: "Scroll of Paths", emoji: "🗺️", weight: 1, price: 8, depth: 1, use: { kind: "reveal" } },
    {
      id: "scroll-thunder",
      name: "Scroll of Thunder",
      emoji: "🌩️",
      weight: 1,
      price: 20,
      depth: 1,
      use: { kind: "blast", amount: 5 },
    },
    {
      id: "scroll-still",
      name: "Scroll of Stillness",
      emoji: "⏳",
      weight: 1,
      price: 18,
      depth: 3,
      use: { kind: "freeze" },
    },
    {
      id: "scroll-echo",
      name: "Scroll of Echoes",
      emoji: "📜",
      weight: 1,
      price: 16,
      depth: 3,
      use: { kind: "recharge" },
    },
  ]),
  ...all("trinket", [
    { id: "lantern", name: "Bog Lantern", emoji: "🏮", weight: 2, price: 12, depth: 1, perks: { sight: 12 } },
    { id: "coin", name: "Lucky Coin", emoji: "🪙", weight: 1, price: 18, depth: 1, perks: { greed: 30 } },
    { id: "moss", name: "Healing Moss", emoji: "🌱", weight: 2, price: 24, depth: 2, perks: { recovery: 2 } },
    { id: "horn", name: "War Horn", emoji: "📯", weight: 3, price: 40, depth: 4, perks: { opener: 1.5 } },
    { id: "fang", name: "Vampire Fang", emoji: "🦷", weight: 1, price: 46, depth: 5, perks: { leech: 5 } },
    { id: "boots", name: "Heron Boots", emoji: "👢", weight: 3, price: 54, depth: 6, perks: { stride: 1 } },
    { id: "feather", name: "Phoenix Feather", emoji: "🪶", weight: 1, price: 80, depth: 8, perks: { lastStand: 1 } },
  ]),
  ...all("treasure", [
    { id: "nugget", name: "Silver Nugget", emoji: "🥈", weight: 2, price: 24, depth: 1 },
    { id: "chalice", name: "Tarnished Chalice", emoji: "🏆", weight: 4, price: 44, depth: 2 },
    { id: "pearl", name: "Black Pearl", emoji: "🦪", weight: 1, price: 40, depth: 4 },
    { id: "idol", name: "Golden Idol", emoji: "🗿", weight: 9, price: 110, depth: 5 },
  ]),
  ...all("key", [{ id: "key", name: "Key", emoji: "🔑", weight: 0, price: 22 }]),
  ...all("keepsake", [
    { id: "locket", name: "Lost Locket", emoji: "📿", weight: 1, price: null },
    { id: "ladle", name: "Second-best Ladle", emoji: "🥄", weight: 1, price: null },
  ]),
];
