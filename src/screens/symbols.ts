import type { RoomLetter, Style } from "../engine/dungeon.js";

export interface Sign {
  emoji: string;
  meaning: string;
}

function sign(emoji: string, meaning: string): Sign {
  return { emoji, meaning };
}

/** Every emoji that a board can show, apart from creatures and walls. The legend is made from these. */
export const MAZE_SIGNS = {
  fog: sign("⬛", "hidden"),
  frontier: sign("❔", "unexplored"),
  empty: sign("▫️", "explored"),
  store: sign("⛺", "store"),
  stairs: sign("🪜", "stairs down"),
  door: sign("🔒", "locked door"),
  hostile: sign("⚔️", "enemies waiting"),
  items: sign("📦", "things on the floor"),
};

export const HINT_SIGNS: Partial<Record<RoomLetter, Sign>> = {
  m: sign("🐾", "growls, a fight"),
  i: sign("✨", "a glint, loot"),
  f: sign("💨", "a draught, the stairs"),
  p: sign("💬", "a voice, a friend"),
  n: sign("🤫", "silence, nothing"),
  b: sign("👁️", "dread, the boss"),
};

export const ARENA_SIGNS = {
  free: sign("▫️", "floor"),
  threat: sign("💥", "about to be hit"),
  gold: sign("💰", "gold"),
  weapon: sign("🗡️", "a weapon"),
  trap: sign("🪤", "your trap"),
};

export const ICONS = {
  gold: "💰",
  potion: "🧪",
  key: "🔑",
  ward: "🛡️",
  pack: "🎒",
  tip: "💡",
  trophy: "🏆",
  vote: "🗳️",
  aim: "🎯",
  flee: "🏃",
  daily: "📅",
  home: "🏠",
};

export const STYLE_ICONS: Record<Style, string> = { physical: "⚔️", magical: "🔥", ranged: "🏹" };
