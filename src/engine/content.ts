import type { Behaviour, Cause, Ref, Tool } from "./behaviour.js";
import type { EnemyEntry, Style } from "./dungeon.js";
import type { Arena } from "./fight/arena.js";
import type { Shape } from "./fight/shapes.js";
import type { Point } from "./geometry.js";
import { idSpelled } from "./ids.js";
import type { Range } from "./random.js";
import type { Stat } from "./sheet/character-sheet.js";
import type { Fight } from "./state.js";
import type { Tuning } from "./tuning.js";

/** A behaviour that screens can draw. */
export interface Thing extends Behaviour {
  readonly emoji: string;
}

export interface Calling extends Thing {
  readonly needs: readonly Stat[];
  readonly over: number;
}

export interface Role extends Calling {
  readonly signature: string;
}

export interface Job extends Calling {
  readonly kit?: readonly string[];
}

export interface Ability extends Thing {
  readonly style: Style;
  /** Added to the hero's damage. */
  readonly roll: Range;
  /** `melee` is the weapon's reach; `line` is a clear row or column, from 2 away; a number is a distance. */
  readonly reach: "melee" | "line" | number;
  /** `reach` is everyone in melee reach, `ring` the eight cells around the hero, `burst` the 3×3 around the target. */
  readonly area: "target" | "reach" | "ring" | "burst";
  readonly cost: "free" | "charge" | "signature";
  /** It takes the hero to its target, so it needs a free cell there. */
  readonly jumps?: boolean;
}

/** What an enemy announces. */
export interface Attack extends Tool {
  readonly shape: Shape;
  /** Percent of the enemy's damage. */
  readonly roll: Range;
}

export interface Species extends Thing {
  /** Which act it lives in, from 0. */
  readonly act: number;
  /** Its base HP, if it is to turn up without a line in the enemy list. */
  readonly hp?: number;
  /** Steps a round, in place of its kind's. */
  readonly stride?: number;
  /** In place of its kind's. */
  readonly attacks?: Partial<Record<Style, readonly Attack[]>>;
}

export interface Boss extends Species {
  readonly hp: number;
  readonly damage: number;
  /** Used in order, round after round, so that it can be learnt. */
  readonly pattern: readonly Attack[];
}

export interface Status extends Thing {
  /** Rounds are counted off once the enemies have moved. Without it, the status lasts for the fight. */
  readonly rounds?: number;
  /** A second dose adds its amount. Otherwise it only renews the first. */
  readonly stacks?: boolean;
}

/** Whoever stands on it holds it. */
export interface Terrain extends Thing {
  /** Walkers go round it when they can. */
  readonly harmful?: boolean;
  readonly rounds?: number;
  /** Where it lies as a fight begins. */
  readonly natural?: { readonly act: number; readonly cells: Range };
  /** Runs for each cell of it as a round ends, whether or not anyone stands there. */
  onAge?(cause: Omit<Cause, "self">, cell: Point): void;
}

/** A rule of a whole run, as a tier or a contest has. */
export interface Twist extends Thing {
  readonly holders: "heroes" | "enemies";
}

/** What wins a fight. */
export interface Objective {
  readonly id: string;
  met(arena: Arena): boolean;
}

export interface Item extends Thing {
  readonly kind: "weapon" | "armour" | "potion" | "scroll" | "trinket" | "treasure" | "key" | "keepsake";
  readonly weight: number;
  /** Null for what no one will buy. */
  readonly price: number | null;
  /** The first depth at which it is found or sold; absent if it is never stocked at random. */
  readonly depth?: number;
  readonly weapon?: { readonly style: Style; readonly damage: number; readonly reach: number };
  /** Where it can be used, if it can. */
  readonly use?: "anywhere" | "fight";
  /** Using it takes no turn. What only prepares the hero would never be worth one. */
  readonly quick?: boolean;
}

export interface Reward {
  readonly gold?: number;
  readonly item?: string;
}

export type Errand =
  { readonly task: "slay" | "scout"; readonly count: number } | { readonly task: "fetch"; readonly item: string };

export type Consequence =
  | { readonly kind: "rumour"; readonly about: "finish" | "enemies" | "loot" | "everything" }
  | ({ readonly kind: "gift" } & Reward)
  | { readonly kind: "swap"; readonly take: string; readonly item: string }
  | { readonly kind: "heal" }
  | { readonly kind: "errand" }
  /** Talks a companion out of their conditions. */
  | { readonly kind: "befriend" }
  | ({ readonly kind: "reward" } & Reward);

export interface Condition {
  readonly races?: readonly string[];
  readonly roles?: readonly string[];
  readonly jobs?: readonly string[];
  readonly stat?: readonly [Stat, atLeast: number];
}

export interface Reply {
  readonly id: string;
  /** Any one of its parts is enough. */
  readonly needs?: Condition;
  readonly cost?: number;
  readonly consequence: Consequence;
}

export interface Ally extends Thing {
  readonly tactic: "guard" | "archer" | "healer" | "blaster" | "hound";
  readonly attack: Tool;
  /** Both before level scaling. */
  readonly hp: number;
  readonly roll: Range;
}

export interface Person {
  readonly id: string;
  readonly ref: Ref;
  readonly emoji: string;
  readonly replies: readonly Reply[];
  /** How many wares a merchant brings. */
  readonly wares?: number;
  readonly errand?: Errand;
  readonly companion?: Omit<Ally, "id" | "ref" | "emoji"> & { readonly fee: number; readonly charisma: number };
}

/** The rules' numbers and things, by id. The engine is handed these and never imports them. */
export interface Content {
  /** Changes whenever the same seed and log could play out differently. */
  readonly rules: string;
  readonly tuning: Tuning;
  /** By seat, so that each hero in a party has their own. */
  readonly heroSymbols: readonly string[];
  readonly races: ReadonlyMap<string, Thing>;
  readonly roles: ReadonlyMap<string, Role>;
  readonly jobs: ReadonlyMap<string, Job>;
  readonly abilities: ReadonlyMap<string, Ability>;
  readonly items: ReadonlyMap<string, Item>;
  readonly boons: ReadonlyMap<string, Thing>;
  readonly relics: ReadonlyMap<string, Thing>;
  readonly statuses: ReadonlyMap<string, Status>;
  readonly terrain: ReadonlyMap<string, Terrain>;
  readonly elites: ReadonlyMap<string, Thing>;
  readonly twists: ReadonlyMap<string, Twist>;
  readonly objectives: ReadonlyMap<string, Objective>;
  readonly usualObjectives: Readonly<Record<Fight["kind"], string>>;
  readonly people: ReadonlyMap<string, Person>;
  /** Companions and summoned creatures. */
  readonly allies: ReadonlyMap<string, Ally>;
  /** All but the bosses. */
  readonly species: ReadonlyMap<string, Species>;
  /** For an enemy of no species. */
  readonly spareSymbols: readonly string[];
  readonly swampCreature: string;
  readonly warden: string;
  /** By act. */
  readonly bosses: readonly Boss[];
  /** By kind, for a species with none of its own. */
  readonly attacks: Readonly<Record<Style, readonly Attack[]>>;
  readonly floors: readonly string[];
  readonly enemies: readonly EnemyEntry[];
  readonly arenas: readonly string[];
}

export function lookUp<T>(table: ReadonlyMap<string, T>, id: string): T {
  const entry = table.get(id);
  if (entry === undefined) throw new Error(`no content has the id ${id}`);
  return entry;
}

export function speciesOf(content: Content, id: string): Species {
  return content.bosses.find((boss) => boss.id === id) ?? lookUp(content.species, id);
}

/** The species that a name in an enemy list stands for, if any. */
export function speciesListedAs(content: Content, name: string): Species | undefined {
  return content.species.get(idSpelled(name) ?? "");
}

/** One of the things that a descent offers. */
export function boonOrRelic(content: Content, id: string): Thing {
  return content.relics.get(id) ?? lookUp(content.boons, id);
}
