import type { EnemyName } from "./events.js";
import type { Sheet } from "./sheet/character-sheet.js";

/** What `toString` is handed, as the rules hold no sentences. The screens make one from a catalogue. */
export interface Wording {
  hero(facts: { hp: number; maxHp: number; damage: number; x: number; y: number }): string;
  enemy(facts: { name: EnemyName; damage: number; x: number; y: number }): string;
  sheet(facts: Sheet & { hp: number }): string;
}
