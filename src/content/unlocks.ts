import type { Ref } from "../engine/behaviour.js";
import type { Kit } from "../engine/kit.js";

/** What lasting progress opens. None of it makes a hero stronger: each is another thing to meet, or a trade. */

export type Deed =
  | { kind: "achievement"; id: string }
  /** Counted in the codex. */
  | { kind: "monsters" | "relics" | "events" | "people"; count: number }
  | { kind: "fragments"; count: number }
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

function forMeeting(ref: Ref, count: number, kind: Extract<Deed, { count: number }>["kind"]): Unlock {
  return { ref, deed: { kind, count } };
}

/** Easiest first. Each role's alternative ability is unlocked too, by beating a boss in that role. */
export const UNLOCKS: Unlock[] = [
  forAchievement("kit.poacher", "downstairs"),
  forAchievement("kit.locksmith", "vault"),
  forMeeting("event.bone-dice", 5, "events"),
  forAchievement("relic.millstone", "slam"),
  forAchievement("kit.surveyor", "thorough"),
  forAchievement("event.wishing-eel", "hag"),
  forAchievement("relic.puppet-strings", "friendly-fire"),
  forAchievement("relic.thunderhead", "two-birds"),
  forAchievement("kit.brawler", "warden"),
  forMeeting("event.changeling", 6, "people"),
  forAchievement("event.pawnbroker", "rich"),
  forAchievement("relic.shepherds-crook", "errand"),
  forMeeting("relic.plague-bell", 25, "monsters"),
  forAchievement("relic.glass-heart", "close-call"),
  forAchievement("relic.reapers-watch", "one-round"),
  forAchievement("event.mirror", "king"),
  forMeeting("kit.prospector", 14, "events"),
  forMeeting("event.drowned-bell", 4, "fragments"),
  forAchievement("event.echo", "daily"),
  forMeeting("relic.black-cauldron", 20, "relics"),
  forAchievement("event.toll-of-years", "conqueror"),
  forAchievement("relic.pyre-crown", "conqueror"),
  forAchievement("relic.iron-vow", "untouched"),
  forMeeting("kit.arsonist", 30, "relics"),
];
