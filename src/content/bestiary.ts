import type { Boss, Species } from "../engine/content.js";
import { attack, boss, species } from "../engine/define.js";
import { summons } from "./techniques.js";
import { drains, frenzy, regrows, resists, steals, undying } from "./traits.js";

/** `maps/enemies.txt` lists these by their ids, spelled out. A name there needs no entry here to appear in the game. */
export const SPECIES: Species[] = [
  species("goblin", { emoji: "👺", act: 0, traits: [steals(2)] }),
  species("giant-rat", { emoji: "🐀", act: 0 }),
  species("bog-toad", { emoji: "🐸", act: 0, traits: [regrows(10)] }),
  species("leech", { emoji: "🪱", act: 0, stride: 1, traits: [drains()] }),
  species("marsh-bat", { emoji: "🦇", act: 0, stride: 3 }),
  species("crocodile", { emoji: "🐊", act: 0, perks: { heavy: 1 } }),
  species("skeleton", { emoji: "💀", act: 1, traits: [resists("ranged")] }),
  species("ghost", { emoji: "👻", act: 1, traits: [resists("physical")] }),
  species("zombie", { emoji: "🧟", act: 1, stride: 1, traits: [undying()] }),
  species("tomb-spider", { emoji: "🕷️", act: 1, stride: 3 }),
  species("vampire", { emoji: "🧛", act: 1, traits: [drains()] }),
  species("grave-robber", { emoji: "🦹", act: 1, traits: [steals(4)] }),
  species("imp", { emoji: "👿", act: 2, stride: 3, traits: [steals(3)] }),
  species("salamander", { emoji: "🦎", act: 2, traits: [resists("magical")] }),
  species("iron-golem", { emoji: "🤖", act: 2, perks: { heavy: 1 }, traits: [resists("ranged")] }),
  species("scorpion", { emoji: "🦂", act: 2, traits: [frenzy(50)] }),
  species("ogre", { emoji: "🧌", act: 2, perks: { heavy: 1 }, traits: [regrows(8)] }),
  species("wyrmling", { emoji: "🐉", act: 2, stride: 2, traits: [frenzy(30)] }),
];

export const SWAMP_CREATURE = species("swamp-creature", {
  emoji: "🦠",
  act: 0,
  attacks: {
    physical: [
      attack("mud-lash", { shape: "ring", roll: [90, 110] }),
      attack("wallow", { shape: "ring", roll: [100, 140] }),
    ],
  },
});

export const WARDEN = species("warden", { emoji: "💂", act: 0, perks: { heavy: 1 } });

export const BOSSES: Boss[] = [
  boss("mire-hag", {
    emoji: "🧞",
    act: 0,
    hp: 29,
    damage: 2,
    perks: { heavy: 1 },
    pattern: [
      attack("rising-tide", { shape: "rows", roll: [90, 110] }),
      attack("evil-eye", { shape: "aim", roll: [90, 110], traits: [summons("bog-toad")] }),
      attack("boil-over", { shape: "wide", roll: [120, 140] }),
    ],
  }),
  boss("bone-king", {
    emoji: "🤴",
    act: 1,
    hp: 22,
    damage: 2.5,
    perks: { heavy: 1 },
    traits: [undying()],
    pattern: [
      attack("royal-decree", { shape: "cross", roll: [110, 130] }),
      attack("danse-macabre", { shape: "checker", roll: [90, 110], traits: [summons("skeleton")] }),
      attack("beheading", { shape: "ring", roll: [150, 170] }),
      attack("procession", { shape: "columns", roll: [90, 110] }),
    ],
  }),
  boss("furnace-heart", {
    emoji: "🌋",
    act: 2,
    hp: 28,
    damage: 2.5,
    perks: { heavy: 1 },
    stride: 0,
    traits: [frenzy(30)],
    pattern: [
      attack("eruption", { shape: "wide", roll: [110, 130] }),
      attack("ring-of-fire", { shape: "edge", roll: [110, 130], traits: [summons("imp")] }),
      attack("meteor", { shape: "burst", roll: [130, 150] }),
      attack("cinder-rain", { shape: "checker", roll: [90, 110] }),
    ],
  }),
];

/** For enemies that have no entry above, by their place in the fight. */
export const SPARE_SYMBOLS = ["👹", "👾", "🐍", "🦑", "🪳", "🐙"];
