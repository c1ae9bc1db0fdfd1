import type { Ref } from "../engine/behaviour.js";
import type { Kit } from "../engine/kit.js";

/** What lasting progress opens. None of it makes a hero stronger: each is another thing to meet, or a trade. */

export type Deed =
  | { kind: "achievement"; id: string }
  /** Counted in the codex. */
  | { kind: "monsters" | "relics" | "events" | "people"; count: number }
  | { kind: "fragments"; count: number }
  /** Roles that have beaten a boss, roles that have won, the highest tier won, and chapters of companions' tales. */
  | { kind: "boss-roles" | "win-roles" | "tier" | "chapters"; count: number }
  | { kind: "boss"; role: string };

export interface Unlock {
  ref: Ref;
  deed: Deed;
}

export interface StartingKit extends Kit {
  readonly id: string;
  readonly emoji: string;
}

export const KITS: StartingKit[] = [
  { id: "poacher", emoji: "🪃", items: ["sling", "turnip"], gold: 15 },
  { id: "surveyor", emoji: "🏮", items: ["lantern", "scroll-map"], gold: 15 },
  { id: "locksmith", emoji: "🔑", items: ["key"], potions: 1 },
  { id: "brawler", emoji: "🥃", items: ["firewater", "stoneskin"], potions: 1 },
  { id: "prospector", emoji: "🪙", items: ["coin", "nugget"], gold: 15, potions: 1 },
  { id: "arsonist", emoji: "🔥", relics: ["tinderbox"], gold: 15, potions: 2 },
];

function forAchievement(ref: Ref, id: string): Unlock {
  return { ref, deed: { kind: "achievement", id } };
}

function forCount(ref: Ref, count: number, kind: Extract<Deed, { count: number }>["kind"]): Unlock {
  return { ref, deed: { kind, count } };
}

/** Easiest first. Each role's alternative ability is unlocked too, by beating a boss in that role. */
export const UNLOCKS: Unlock[] = [
  forAchievement("kit.poacher", "downstairs"),
  forAchievement("kit.locksmith", "vault"),
  forCount("event.bone-dice", 5, "events"),
  forAchievement("relic.millstone", "slam"),
  forAchievement("kit.surveyor", "thorough"),
  forAchievement("event.wishing-eel", "hag"),
  forAchievement("relic.puppet-strings", "friendly-fire"),
  forAchievement("relic.thunderhead", "two-birds"),
  forAchievement("kit.brawler", "warden"),
  forCount("event.changeling", 6, "people"),
  forAchievement("event.pawnbroker", "rich"),
  forAchievement("relic.shepherds-crook", "errand"),
  forCount("relic.plague-bell", 25, "monsters"),
  forAchievement("relic.glass-heart", "close-call"),
  forAchievement("relic.reapers-watch", "one-round"),
  forAchievement("event.mirror", "king"),
  forCount("kit.prospector", 14, "events"),
  forCount("event.drowned-bell", 4, "fragments"),
  forAchievement("event.echo", "daily"),
  forCount("relic.black-cauldron", 20, "relics"),
  forAchievement("event.toll-of-years", "conqueror"),
  forAchievement("relic.pyre-crown", "conqueror"),
  forAchievement("relic.iron-vow", "untouched"),
  forCount("kit.arsonist", 30, "relics"),
  // The long road. Most of these counts rise by one a run at most, so that the unlocks come one or two at a time.
  forCount("event.dentist", 2, "tier"),
  forCount("relic.nutcracker", 3, "boss-roles"),
  forCount("event.beehive", 3, "chapters"),
  forCount("event.theatre", 9, "fragments"),
  forCount("relic.bee-smoker", 3, "tier"),
  forCount("event.fishing-hole", 4, "boss-roles"),
  forCount("relic.soup-bone", 3, "win-roles"),
  forCount("event.poor-box", 5, "boss-roles"),
  forCount("relic.plague-mask", 4, "tier"),
  forCount("event.key-cutter", 32, "events"),
  forCount("event.auction", 35, "relics"),
  forCount("relic.barn-door", 6, "boss-roles"),
  forCount("event.stuck-sword", 4, "win-roles"),
  forCount("event.recruiter", 7, "chapters"),
  forCount("relic.snow-globe", 5, "tier"),
  forCount("event.tattooist", 7, "boss-roles"),
  forCount("relic.jack-in-the-box", 40, "relics"),
  forCount("event.lightning-rod", 5, "win-roles"),
  forCount("relic.dancing-shoes", 8, "boss-roles"),
  forCount("event.sphinx", 6, "tier"),
  forCount("event.pedestal", 38, "events"),
  forCount("relic.dog-whistle", 12, "chapters"),
  forCount("event.hermit", 9, "boss-roles"),
  forCount("relic.lancet", 6, "win-roles"),
  forCount("relic.chestnut", 7, "tier"),
  forCount("event.oubliette", 45, "relics"),
  forCount("event.portrait", 10, "boss-roles"),
  forCount("relic.piggy-bank", 44, "events"),
  forCount("event.future-self", 8, "tier"),
  forCount("relic.mermaids-purse", 7, "win-roles"),
  forCount("relic.thrown-gauntlet", 50, "relics"),
  forCount("event.cocoon", 11, "boss-roles"),
];
