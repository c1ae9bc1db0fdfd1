import type { Content } from "../../src/engine/content.js";
import { Random } from "../../src/engine/random.js";
import type { Sheet } from "../../src/engine/sheet/character-sheet.js";
import { quickCharacter } from "../../src/engine/sheet/draft.js";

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
