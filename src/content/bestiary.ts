import type { Species } from "../engine/content.js";
import { attack, species } from "../engine/define.js";
import { CRYPT } from "./species/crypt.js";
import { FURNACE } from "./species/furnace.js";
import { MIRE } from "./species/mire.js";

/** `maps/enemies.txt` lists these by their ids, spelled out. A name there needs no entry here to appear in the game. */
export const SPECIES: Species[] = [...MIRE, ...CRYPT, ...FURNACE];

export const WARDEN = species("warden", {
  emoji: "💂",
  act: 0,
  perks: { heavy: 1 },
  attacks: {
    physical: [
      attack("key-ring", { shape: "ring", roll: [75, 110] }),
      attack("move-along", { shape: "cone", roll: [95, 130] }),
    ],
  },
});

/** For enemies that have no species, by their place in the fight. None is a species' own. */
export const SPARE_SYMBOLS = ["👹", "👾", "🦀", "🦑", "🪳", "🐙"];
