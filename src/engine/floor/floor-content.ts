import type { Ref } from "../behaviour.js";
import type { Condition, Item, Thing, Twist } from "../content.js";
import type { RoomLetter } from "../dungeon.js";
import type { Stat } from "../sheet/character-sheet.js";

/** A blessing or a curse that an event leaves on a hero. */
export interface Mark extends Thing {
  readonly curse?: boolean;
  /** It ends at the stairs of the next floor, and then these happen. Without it, the mark lasts for the run. */
  readonly atStairs?: readonly Effect[];
}

/** What a hero can be asked to hand over: the weapon and armour in use, the cheapest treasure, the newest relic. */
export type Possession = "potion" | "weapon" | "armour" | "treasure" | "relic";

/** All that an event can do. They are data, so that a screen can say what a choice will do before it is made. */
export type Effect =
  /** `pay` and `gold` are for the first floor, and grow with depth. */
  | { readonly kind: "pay" | "gold"; readonly gold: number }
  /** A share of the purse. */
  | { readonly kind: "tithe"; readonly percent: number }
  /** Of max HP. Bleeding never kills, and healing is for the whole party. */
  | { readonly kind: "bleed" | "heal"; readonly percent: number }
  | { readonly kind: "spend-key" }
  | { readonly kind: "part"; readonly with: Possession }
  | { readonly kind: "item"; readonly item: string }
  /** One of these kinds, from a little deeper down. */
  | { readonly kind: "find"; readonly among: readonly Item["kind"][] }
  /** The gear in use becomes the next better of its sort. */
  | { readonly kind: "improve"; readonly gear: "weapon" | "armour" }
  /** `relic` suits the hero's build if it can; `relics` is a pick of three. */
  | { readonly kind: "relic" | "relics" | "upgrade" }
  | { readonly kind: "mark"; readonly mark: Mark }
  /** Lifts the hero's curses. */
  | { readonly kind: "absolve" }
  | { readonly kind: "reveal"; readonly rooms: readonly RoomLetter[] }
  /** Opens the floor's vault or its secret, empties the nearest lair, or lifts the floor's twist. */
  | { readonly kind: "unbar" | "secret" | "rout" | "calm" }
  /** To the finish. */
  | { readonly kind: "ferry" }
  | { readonly kind: "companion" }
  | { readonly kind: "fight"; readonly elite?: boolean }
  /** Ends the run as a homecoming, with this piece of the story. */
  | { readonly kind: "ending"; readonly key: Ref };

/** Any one part is enough, in any member of the party. */
export interface Needs extends Condition {
  readonly items?: readonly string[];
  /** A relic of one of these builds. */
  readonly builds?: readonly string[];
  readonly companions?: readonly string[];
  /** A companion whose tale has been heard to its end. */
  readonly confidant?: boolean;
}

export interface Choice {
  readonly id: string;
  /** It is offered once that choice has gone well. One with no follower ends the event. */
  readonly after?: string;
  readonly needs?: Needs;
  /** Paid first, whatever comes of it. */
  readonly cost?: readonly Effect[];
  /** The percent chance at 10 in the stat, or for anyone if there is no stat. */
  readonly check?: { readonly odds: number; readonly stat?: Stat };
  readonly gain: readonly Effect[];
  readonly fail?: readonly Effect[];
}

export interface RoomEvent {
  readonly id: string;
  readonly ref: Ref;
  readonly emoji: string;
  /** The first depth at which it is dealt. */
  readonly depth?: number;
  /** The story puts it in its room; it is never dealt. */
  readonly placed?: boolean;
  readonly choices: readonly Choice[];
}

/** The rule of one floor, chosen at the stairs above it. */
export interface FloorTwist extends Twist {
  /** A harsh one comes with the better prize. */
  readonly harsh?: boolean;
  /** Empty rooms become these. */
  readonly adds?: readonly RoomLetter[];
  /** Percent added to the price of the store's relics and upgrades. */
  readonly markup?: number;
  /** Wisdom senses nothing but the stairs, the boss and the elite. */
  readonly dark?: boolean;
  /** New rooms heal nothing. */
  readonly restless?: boolean;
}

export interface Fragment {
  readonly id: string;
  readonly ref: Ref;
  readonly act: number;
}

export interface FloorTuning {
  /** Percent on a check for each point of its stat above 10, and the bounds of any check. */
  readonly check: { readonly perPoint: number; readonly least: number; readonly most: number };
  readonly knocks: number;
  /** All gold is for the first floor, and grows with depth. */
  readonly secretGold: number;
  readonly mildGold: number;
  /** The percent of harsh ways whose prize is a relic. The others have gear. */
  readonly harshRelic: number;
  readonly shelf: { readonly relics: number; readonly relicPrice: number; readonly upgradePrice: number };
}

/** What the floors are furnished from. */
export interface FloorContent {
  readonly events: ReadonlyMap<string, RoomEvent>;
  readonly marks: ReadonlyMap<string, Mark>;
  readonly floorTwists: ReadonlyMap<string, FloorTwist>;
  /** `fragments` are in reading order. `finale` is the event that knowing them all leads to. */
  readonly story: { readonly fragments: readonly Fragment[]; readonly finale: string };
  readonly floorTuning: FloorTuning;
}
