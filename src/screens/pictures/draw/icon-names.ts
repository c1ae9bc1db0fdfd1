import type { Stat } from "../../../engine/sheet/character-sheet.js";
import type { Run } from "../../../engine/state.js";
import type { Fate, Mark } from "../facts.js";
import type { Feature } from "../known-floor.js";

/* Names in the game-icons.net set. Whoever made one must be named in docs/credits.md. */

export const ROLE_ICONS: Readonly<Record<string, string>> = {
  barbarian: "barbarian",
  fighter: "swordman",
  paladin: "black-knight-helm",
  rogue: "cloak-dagger",
  monk: "high-kick",
  sorcerer: "bolt-spell-cast",
  wizard: "wizard-face",
  druid: "wolf-howl",
  cleric: "holy-grail",
  warlock: "warlock-hood",
  bard: "lyre",
  peasant: "farmer",
};

export const STAT_ICONS: Record<Stat, string> = {
  strength: "biceps",
  dexterity: "wingfoot",
  constitution: "checked-shield",
  intelligence: "open-book",
  wisdom: "owl",
  charisma: "drama-masks",
};

export const FEATURE_ICONS: Record<Feature, string> = {
  stairs: "stairs",
  store: "shop",
  boss: "crowned-skull",
  enemy: "imp-laugh",
  elite: "daemon-skull",
  person: "cowled",
  event: "scroll-unfurled",
  prize: "present",
  loot: "locked-chest",
  items: "swap-bag",
  door: "padlock",
  won: "crossed-swords",
  looted: "open-chest",
  opened: "padlock-open",
  empty: "footsteps",
  frontier: "help",
  rock: "stone-pile",
};

export const MARK_ICONS: Record<Mark, string> = {
  clean: "round-star",
  hurt: "crossed-swords",
  close: "broken-heart",
  fled: "run",
  died: "death-skull",
};

export const TALLY_ICONS: Record<keyof Run["tally"], string> = {
  kills: "crossed-swords",
  bosses: "crowned-skull",
  gold: "two-coins",
  rooms: "footsteps",
  rounds: "hourglass",
  potions: "round-potion",
  flights: "run",
};

export const FATE_ICONS: Record<Fate, string> = {
  won: "laurels-trophy",
  finished: "laurels-trophy",
  died: "death-skull",
  home: "house",
  quit: "flying-flag",
  unfinished: "lantern-flame",
};

/** Silhouettes for a skyline. `foot` is how far below its middle the tall one ends, as a share of its size. */
export const SCENERY = {
  mire: { tall: "dead-wood", low: "reed", foot: 0.42 },
  crypt: { tall: "graveyard", low: "tombstone", foot: 0.42 },
  furnace: { tall: "anvil", low: "flame", foot: 0.24 },
} as const;

const ANY_HERO = "cowled";

export function roleIcon(id: string): string {
  return ROLE_ICONS[id] ?? ANY_HERO;
}

export const ICON_NAMES: readonly string[] = [
  ANY_HERO,
  ...[ROLE_ICONS, STAT_ICONS, FEATURE_ICONS, MARK_ICONS, TALLY_ICONS, FATE_ICONS].flatMap(Object.values<string>),
  ...Object.values(SCENERY).flatMap(({ tall, low }) => [tall, low]),
];
