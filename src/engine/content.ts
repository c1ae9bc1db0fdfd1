import type { EnemyEntry, Style } from "./dungeon.js";
import type { Range } from "./random.js";
import type { Stat } from "./sheet/character-sheet.js";

/** Every lasting bonus, whether it comes from a race, a job, a boon or gear. Damage and wards are before level scaling. */
export interface Perks extends Record<Style, number> {
  /** Percent less damage taken. */
  armour: number;
  charges: number;
  signatures: number;
  stride: number;
  spellRange: number;
  carry: number;
  /** Percent better prices. */
  haggle: number;
  /** Percent of max HP more from each new room. */
  recovery: number;
  /** Added to Wisdom for hints. */
  sight: number;
  potions: number;
  /** Damage to whoever hits the hero. */
  thorns: number;
  /** Percent of max HP back for each kill. */
  leech: number;
  /** Percent more gold found. */
  greed: number;
  /** Damage absorbed in each fight. */
  ward: number;
  /** Damage in the first round. */
  opener: number;
  /** Damage to a wounded enemy. */
  finisher: number;
  /** Damage while at half HP or less. */
  fury: number;
  /** Damage on a turn without a move. */
  steady: number;
  /** Damage on a turn with a move. */
  momentum: number;
  /** Damage when a pushed enemy hits something. */
  slam: number;
  /** Killing blows survived, each floor. */
  lastStand: number;
}

interface Named {
  readonly name: string;
  readonly emoji: string;
}

interface Listed extends Named {
  readonly id: string;
}

export interface Calling extends Named {
  readonly needs: readonly Stat[];
  readonly over: number;
}

export interface Role extends Calling {
  readonly signature: string;
}

export interface Job extends Calling {
  readonly perks?: Partial<Perks>;
  readonly kit?: readonly string[];
}

export interface Race extends Named {
  readonly trait: string;
  readonly perks: Partial<Perks>;
}

export interface Boon extends Listed {
  readonly perks: Partial<Perks>;
}

export type Effect =
  | { readonly kind: "push"; readonly steps: number }
  | { readonly kind: "ward" | "heal" | "traps" | "riposte"; readonly amount: number }
  | {
      readonly kind:
        | "leap"
        | "pull"
        | "swap"
        | "vortex"
        | "stun"
        | "root"
        | "blink"
        | "sanctuary"
        | "hex"
        | "encore"
        | "summon";
    };

export interface Ability extends Listed {
  readonly style: Style;
  /** Added to the hero's damage. */
  readonly roll: Range;
  /** `melee` is the weapon's reach; `line` is a clear row or column, from 2 away; a number is a distance. */
  readonly reach: "melee" | "line" | number;
  /** `reach` is everyone in melee reach, `ring` the eight cells around the hero, `burst` the 3×3 around the target. */
  readonly area: "target" | "reach" | "ring" | "burst";
  readonly cost: "free" | "charge" | "signature";
  readonly effects?: readonly Effect[];
}

export type Shape = "ring" | "burst" | "aim" | "cross" | "rows" | "columns" | "checker" | "edge" | "wide";

export interface EnemyAbility {
  readonly name: string;
  readonly shape: Shape;
  /** Percent of the enemy's damage. */
  readonly roll: Range;
  /** The monster that a boss calls with it. */
  readonly summons?: string;
}

export interface Traits {
  /** Takes half damage from this style. */
  readonly resists?: Style;
  /** Steps a round, in place of its kind's. */
  readonly stride?: number;
  /** Can't be moved. */
  readonly heavy?: boolean;
  /** Percent of max HP regained each round. */
  readonly regrows?: number;
  /** Heals by the damage that it does. */
  readonly drains?: boolean;
  /** Gold taken with each hit. */
  readonly steals?: number;
  /** Percent more damage at half HP or less. */
  readonly frenzy?: number;
  /** Gets up once. */
  readonly undying?: boolean;
}

export interface Monster extends Named {
  /** Which act it lives in, from 0. */
  readonly act: number;
  readonly traits?: Traits;
  readonly retort: string;
}

export interface Boss extends Monster {
  readonly hp: number;
  readonly damage: number;
  /** Used in order, round after round, so that it can be learnt. */
  readonly pattern: readonly EnemyAbility[];
}

export type ItemUse =
  | { readonly kind: "heal" | "ward" | "blast" | "might"; readonly amount: number }
  | { readonly kind: "freeze" | "recharge" | "reveal" };

export interface Item extends Listed {
  readonly kind: "weapon" | "armour" | "potion" | "scroll" | "trinket" | "treasure" | "key" | "keepsake";
  readonly weight: number;
  /** Null for what no one will buy. */
  readonly price: number | null;
  /** The first depth at which it is found or sold; absent if it is never stocked at random. */
  readonly depth?: number;
  readonly weapon?: { readonly style: Style; readonly damage: number; readonly reach: number };
  readonly perks?: Partial<Perks>;
  readonly use?: ItemUse;
}

export interface Reward {
  readonly gold?: number;
  readonly item?: string;
}

export type Errand =
  { readonly task: "slay" | "scout"; readonly count: number } | { readonly task: "fetch"; readonly item: string };

export type Outcome =
  | { readonly kind: "rumour"; readonly about: "finish" | "monsters" | "loot" | "everything" }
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
  readonly says: string;
  readonly answer: string;
  /** Any one of its parts is enough. */
  readonly needs?: Condition;
  readonly cost?: number;
  readonly outcome: Outcome;
}

export interface Ally extends Listed {
  readonly tactic: "guard" | "archer" | "healer" | "blaster" | "hound";
  readonly attack: string;
  /** Both before level scaling. */
  readonly hp: number;
  readonly roll: Range;
}

export interface Person extends Listed {
  readonly title: string;
  readonly look: string;
  readonly greeting: string;
  readonly replies: readonly Reply[];
  /** How many wares a merchant brings. */
  readonly wares?: number;
  readonly errand?: Errand;
  readonly companion?: Omit<Ally, keyof Listed> & {
    readonly fee: number;
    readonly charisma: number;
    readonly joins: string;
    readonly refuses: string;
    readonly waits: string;
  };
}

export interface Tuning {
  readonly start: { readonly gold: number; readonly potions: number; readonly keys: number };
  readonly potionCap: number;
  readonly charges: number;
  /** Percent of max HP from a new room. */
  readonly roomHealing: number;
  /** Percent of max HP with which the fallen get up. */
  readonly revival: number;
  /** Percent for each point of a stat above or below 10. */
  readonly perPoint: {
    readonly damage: number;
    readonly armour: number;
    readonly healing: number;
    readonly price: number;
  };
  readonly maxArmour: number;
  /** Each is the fraction added for each floor below the first. */
  readonly growth: { readonly hp: number; readonly damage: number; readonly gold: number };
  /** Each is the fraction added for each tier above the first. */
  readonly tier: { readonly hp: number; readonly damage: number };
  /** Multipliers by the number of heroes, from one. Companions each add a fraction of enemy HP. */
  readonly party: {
    readonly hp: readonly number[];
    readonly damage: readonly number[];
    readonly extraEnemies: readonly number[];
    readonly companionHp: number;
  };
  /** By depth, from 1; the last holds from there on. */
  readonly enemiesByDepth: readonly number[];
  /** Added to an enemy's base HP from the list. */
  readonly enemyHpBonus: number;
  readonly enemyDamage: Readonly<Record<Style, number>>;
  readonly swampChance: number;
  readonly warden: { readonly hp: number; readonly damage: number };
  /** The round from which every enemy of an ordinary fight aims. */
  readonly aimRound: number;
  readonly bossAimRound: number;
  /** Percent more damage for a hero who strikes from a red cell: what a dodge gives up. */
  readonly daring: number;
  readonly slam: number;
  readonly gold: { readonly enemy: Range; readonly pile: Range; readonly boss: Range };
  /** Percent chances. */
  readonly finds: { readonly key: number; readonly arenaWeapon: number; readonly drop: number };
  readonly storeWares: number;
}

/** The rules' numbers and things. The engine is handed these and never imports them. */
export interface Content {
  /** Changes whenever the same seed and log could play out differently. */
  readonly rules: string;
  readonly tuning: Tuning;
  readonly unnamedHero: string;
  /** By seat, so that each hero in a party has their own. */
  readonly heroSymbols: readonly string[];
  readonly races: ReadonlyMap<string, Race>;
  readonly roles: ReadonlyMap<string, Role>;
  readonly jobs: ReadonlyMap<string, Job>;
  readonly abilities: ReadonlyMap<string, Ability>;
  readonly items: ReadonlyMap<string, Item>;
  readonly boons: ReadonlyMap<string, Boon>;
  readonly people: ReadonlyMap<string, Person>;
  /** Companions and summoned creatures. */
  readonly allies: ReadonlyMap<string, Ally>;
  readonly summoned: string;
  /** By name. An enemy that isn't here has no traits, lives in every act and takes a spare symbol. */
  readonly monsters: ReadonlyMap<string, Monster>;
  readonly spareSymbols: readonly string[];
  readonly swampCreature: Monster;
  readonly warden: Monster;
  /** By act. */
  readonly bosses: readonly Boss[];
  readonly enemyAbilities: Readonly<Record<Style | "swamp", readonly EnemyAbility[]>>;
  readonly floors: readonly string[];
  readonly enemies: readonly EnemyEntry[];
  readonly arenas: readonly string[];
}

export function lookUp<T>(table: ReadonlyMap<string, T>, id: string): T {
  const entry = table.get(id);
  if (entry === undefined) throw new Error(`no content has the id ${id}`);
  return entry;
}
