import type { Content } from "../../src/engine/content.js";
import { Random } from "../../src/engine/random.js";
import { type Sheet, STATS, statsFrom } from "../../src/engine/sheet/character-sheet.js";
import { quickCharacter } from "../../src/engine/sheet/draft.js";
import { DAILY_HERO } from "../../src/game/daily.js";

export interface Wish {
  role?: string;
  level?: number;
}

/** What Quick start makes. */
export function rollCharacter(content: Content, seed: string, { role, level }: Wish = {}): Sheet {
  if (role && !content.roles.has(role)) throw new Error(`there is no role named ${role}`);
  const sheet = quickCharacter(content, { own: "Sim", spare: "Sim" }, Random.from(seed, "character"), role);
  return { ...sheet, level: level ?? sheet.level };
}

/** The daily dungeon's character, in any role. */
export function dailyCharacter(content: Content, seed: string): Sheet {
  const role = Random.from(seed, "character").pick([...content.roles.keys()]);
  const { race, level, stat, job } = DAILY_HERO;
  return { name: "Sim", race, gender: "O", level, stats: statsFrom(STATS.map(() => stat)), role, job };
}
