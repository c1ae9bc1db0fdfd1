import type { RoomLetter, Style } from "../engine/dungeon.js";
import type { Key, Language } from "../locales/language.js";
import type { At } from "./words/series.js";

export interface Sign {
  emoji: string;
  meaning(language: Language, at?: At): string;
  /** For a thing whose meaning is a rule. */
  name?(language: Language): string;
}

export function sign(emoji: string, key: Extract<Key, `sign.${string}`>): Sign {
  return { emoji, meaning: (language, at = "within") => language.t(key, { at }) };
}

/** Every emoji that a board can show, apart from creatures and walls. The legend is made from these. */
export const MAZE_SIGNS = {
  fog: sign("⬛", "sign.fog"),
  frontier: sign("❔", "sign.frontier"),
  empty: sign("▫️", "sign.empty"),
  store: sign("⛺", "sign.store"),
  stairs: sign("🪜", "sign.stairs"),
  door: sign("🔒", "sign.door"),
  hostile: sign("⚔️", "sign.hostile"),
  items: sign("📦", "sign.items"),
};

export const HINT_SIGNS: Partial<Record<RoomLetter, Sign>> = {
  m: sign("🐾", "sign.hint.fight"),
  i: sign("✨", "sign.hint.loot"),
  p: sign("💬", "sign.hint.friend"),
  n: sign("🤫", "sign.hint.nothing"),
  b: sign("👁️", "sign.hint.boss"),
};

export const ARENA_SIGNS = {
  free: sign("▫️", "sign.free"),
  threat: sign("💥", "sign.threat"),
  last: sign("👣", "sign.last"),
  lastThreat: sign("⚠️", "sign.last-threat"),
  gold: sign("💰", "sign.gold"),
  weapon: sign("🗡️", "sign.weapon"),
  death: sign("☠️", "sign.death"),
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
  death: "☠️",
  flee: "🏃",
  look: "🔍",
  signature: "🌟",
  daily: "📅",
  home: "🏠",
};

export const STYLE_ICONS: Record<Style, string> = { physical: "⚔️", magical: "🔥", ranged: "🏹" };
