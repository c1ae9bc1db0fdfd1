import type { Behaviour, Cause, Ref, Tool } from "./behaviour.js";
import type { EnemyEntry, Style } from "./dungeon.js";
import type { Arena } from "./fight/arena.js";
import type { Character } from "./fight/character.js";
import type { Area, Shape } from "./fight/shapes.js";
import type { FloorContent } from "./floor/floor-content.js";
import type { Point } from "./geometry.js";
import { idSpelled } from "./ids.js";
import type { Range } from "./random.js";
import type { Stat } from "./sheet/character-sheet.js";
import type { Fight, HeroState } from "./state.js";
import type { Tuning } from "./tuning.js";
import type { World } from "./world.js";

/** A behaviour that screens can draw. */
export interface Thing extends Behaviour {
  readonly emoji: string;
}

export interface Calling extends Thing {
  readonly needs: readonly Stat[];
  readonly over: number;
}

export interface Role extends Calling {
  /** Its hero on the board. */
  readonly symbol: string;
  readonly signature: string;
  /** Its own, besides the signature. A new hero has the first ready. */
  readonly abilities: readonly [string, string];
  /** Can take the place of the second of those. */
  readonly alternative: string;
  /** Shared with other roles. They see that each style has something. */
  readonly commons: readonly string[];
  /** A choice after each of the first bosses. */
  readonly upgrades: readonly (readonly string[])[];
}

export interface Boon extends Thing {
  /** No longer offered. Those who have it keep it. */
  readonly retired?: boolean;
}

export interface Relic extends Thing {
  /** Relics of one build work together, and having one makes the others turn up more. */
  readonly build: string;
  /** Whether it could do anything for this hero as they are. If not, it isn't offered. */
  readonly suits?: (world: World, hero: HeroState) => boolean;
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
  /** Added to its reach by a refit. */
  readonly further?: number;
  readonly area: Area;
  readonly cost: "free" | "charge" | "signature";
  /** It takes the hero to its target, so it needs a free cell there. */
  readonly jumps?: boolean;
}

/** What an enemy announces. */
export interface Attack extends Tool {
  readonly shape: Shape;
  /** It covers every cell of this terrain as well. */
  readonly through?: string;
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
  /** Species whose rules work with its own, and which it is mostly met with. */
  readonly partners?: readonly string[];
  /** The terrain that its fights have. */
  readonly habitat?: string;
  /** What it is when it is brought into a fight, before level scaling. Without this it is half of a frail enemy. */
  readonly frame?: { readonly hp: number; readonly damage: number; readonly kind?: Style };
  /** A fight can be won with it still standing. */
  readonly inert?: boolean;
}

/** A later part of a boss's fight. It begins between rounds, so it hurts nobody unannounced. */
export interface Phase {
  readonly id: string;
  readonly ref: Ref;
  /** The percent of the boss's HP at which it begins. */
  readonly below: number;
  readonly pattern: readonly Attack[];
  begin(cause: Cause): void;
}

export interface Boss extends Species {
  readonly hp: number;
  readonly damage: number;
  /** Used in order, round after round, so that it can be learnt. */
  readonly pattern: readonly Attack[];
  readonly phases?: readonly Phase[];
}

export interface Status extends Thing {
  /** Rounds are counted off once the enemies have moved. Without it, the status lasts for the fight. */
  readonly rounds?: number;
  /** A second dose adds its amount. Otherwise it only renews the first. */
  readonly stacks?: boolean;
  /** The HP that a dose stands for, on the first floor. */
  readonly power?: number;
  /** It is one that nobody wants. */
  readonly bad?: boolean;
  /** It spoils a turn, so the party has it a round longer: they have had this round's. */
  readonly hinders?: boolean;
}

/** Whoever stands on it holds it. */
export interface Terrain extends Thing {
  /** Walkers go round it when they can. */
  readonly harmful?: boolean;
  readonly rounds?: number;
  /** It ends the walk of whoever steps on it. */
  readonly halts?: boolean;
  /** Nobody can stand on it. Shots pass over. */
  readonly solid?: boolean;
  /** The HP that it stands for, on the first floor. */
  readonly power?: number;
  /** Where it lies as a fight begins. `pools` keeps its cells together. */
  readonly natural?: { readonly act: number; readonly cells: Range; readonly pools?: boolean };
  /** What each element does to a cell of it. */
  readonly reacts?: Readonly<Record<string, (cause: Omit<Cause, "self">, cell: Point) => void>>;
  /** Someone has been pushed against it, if it is solid. */
  onBump?(cause: Omit<Cause, "self">, cell: Point, who: Character): void;
  /** Runs for each cell of it as a round ends, whether or not anyone stands there. */
  onAge?(cause: Omit<Cause, "self">, cell: Point): void;
}

/** A rule of a whole run, as a tier or a contest has. */
export interface Twist extends Thing {
  readonly holders: "heroes" | "enemies";
}

/** What wins a fight. */
export interface Objective extends Pick<Thing, "id" | "ref" | "emoji" | "numbers"> {
  /** An ordinary fight may have it in place of the usual one. */
  readonly occasional?: boolean;
  /** What it adds takes the place of one of the usual enemies. */
  readonly addsEnemy?: boolean;
  /** The round whose end decides it, if it has a clock. */
  readonly lastRound?: number;
  /** Adds what it is about, once the enemies and heroes stand. */
  setUp?(arena: Arena): void;
  onRoundStart?(arena: Arena): void;
  met(arena: Arena): boolean;
  /** Pays for it, if it was earned. */
  onWin?(arena: Arena): void;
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
  /** Its place in a companion's tale, from 1. */
  readonly chapter?: number;
  readonly consequence: Consequence;
}

export interface Ally extends Thing {
  readonly tactic: "guard" | "archer" | "healer" | "blaster" | "hound" | "bait";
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
export interface Content extends FloorContent {
  /** Changes whenever the same seed and log could play out differently. */
  readonly rules: string;
  readonly tuning: Tuning;
  /** By seat, for a hero whose role's symbol a friend already has. */
  readonly heroSymbols: readonly string[];
  readonly races: ReadonlyMap<string, Thing>;
  readonly roles: ReadonlyMap<string, Role>;
  readonly jobs: ReadonlyMap<string, Job>;
  readonly abilities: ReadonlyMap<string, Ability>;
  readonly items: ReadonlyMap<string, Item>;
  readonly boons: ReadonlyMap<string, Boon>;
  readonly relics: ReadonlyMap<string, Relic>;
  readonly upgrades: ReadonlyMap<string, Thing>;
  readonly statuses: ReadonlyMap<string, Status>;
  readonly terrain: ReadonlyMap<string, Terrain>;
  readonly elites: ReadonlyMap<string, Thing>;
  readonly twists: ReadonlyMap<string, Twist>;
  readonly objectives: ReadonlyMap<string, Objective>;
  readonly usualObjectives: Readonly<Record<Fight["kind"], string>>;
  /** The twist that each tier adds to those below it, from tier 2. */
  readonly tierTwists: readonly string[];
  readonly dailyTwists: readonly string[];
  readonly people: ReadonlyMap<string, Person>;
  /** Companions and summoned creatures. */
  readonly allies: ReadonlyMap<string, Ally>;
  /** All but the bosses. */
  readonly species: ReadonlyMap<string, Species>;
  /** How many of an act's species one run meets. */
  readonly speciesInAnAct: number;
  /** How many of the people one run meets. */
  readonly peopleInARun: number;
  /** For an enemy of no species. */
  readonly spareSymbols: readonly string[];
  readonly swampCreature: string;
  readonly warden: string;
  /** A run's seed chooses among those of each act. */
  readonly bosses: readonly Boss[];
  /** A siege's bosses, which no floor has. */
  readonly besiegers: readonly Boss[];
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

export function bossCalled({ bosses, besiegers }: Content, id: string | null): Boss | undefined {
  return bosses.find((boss) => boss.id === id) ?? besiegers.find((boss) => boss.id === id);
}

export function speciesOf(content: Content, id: string): Species {
  return bossCalled(content, id) ?? lookUp(content.species, id);
}

/** The species that a name in an enemy list stands for, if any. */
export function speciesListedAs(content: Content, name: string): Species | undefined {
  return content.species.get(idSpelled(name) ?? "");
}

export function twistsOfTier({ tierTwists }: Content, tier: number): string[] {
  return tierTwists.slice(0, tier - 1);
}
