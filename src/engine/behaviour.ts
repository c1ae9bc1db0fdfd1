import type { Style } from "./dungeon.js";
import type { Arena } from "./fight/arena.js";
import type { Character } from "./fight/character.js";
import type { Area } from "./fight/shapes.js";
import type { Point } from "./geometry.js";
import type { Refusal } from "./refusals.js";

/** A thing's kind and id, as in `status.rooted`. Events name their cause by it, and the thing's words lie under it. */
export type Ref = `${string}.${string}`;

/** The plain numbers, which add up over everything that a character holds. Damage is before level scaling. */
export interface Perks extends Record<Style, number> {
  /** Percent less damage from attacks. */
  armour: number;
  charges: number;
  signatures: number;
  /** Steps a turn. */
  stride: number;
  spellRange: number;
  carry: number;
  /** Percent better prices. */
  haggle: number;
  /** Percent of max HP more from each new room. */
  recovery: number;
  /** Added to Wisdom for hints. */
  senses: number;
  potions: number;
  /** Percent more gold found. */
  greed: number;
  /** Damage when a push hits something. */
  slam: number;
  /** Above 0, nobody else can move it. */
  heavy: number;
  /** Above 0, it can't walk. */
  stuck: number;
  /** Cells added to each of its pushes. */
  shove: number;
  /** Percent added to the bonus for striking from a red cell. */
  daring: number;
  /** Above 0, an enemy announces no attack. */
  harmless: number;
  /** Above 0, an enemy walks away from the party. */
  timid: number;
  /** Above 0, an enemy's attack doesn't spare its own side. */
  reckless: number;
  /** Above 0, a push that brings it here carries it on. */
  slippery: number;
}

/** Why something is happening. Every hook is handed one, and passes it to the effects that it calls. */
export interface Cause {
  readonly arena: Arena;
  /** Whose hook it is. */
  readonly self: Character;
  /** Who answers for it: `self`, or whoever gave the status or laid the terrain. */
  readonly source: Character | null;
  readonly by: Ref;
  /** How much of the behaviour `self` holds: a trait's number, a status's strength, the count of a boon. */
  readonly amount: number;
}

/** A hero's ability, or the attack of an enemy or a companion. */
export interface Tool extends Behaviour {
  readonly style?: Style;
}

export interface Strike {
  readonly tool: Tool;
  readonly target: Character;
  /** Everyone hit. Empty before the damage. */
  readonly victims: readonly Character[];
  /** The cells that it covers, the target's first. */
  readonly cells: readonly Point[];
}

/** One loss of HP, on its way. */
export interface Blow {
  readonly cause: Cause;
  readonly target: Character;
  /** Damage before level scaling. */
  readonly power: number;
  /** Only an attack has one. Armour and guarding count against attacks alone. */
  readonly tool?: Tool;
  /** A hero struck it from a red cell. */
  readonly daring?: boolean;
  /** It takes all of its target's HP, and nothing saves them. */
  readonly lethal?: boolean;
}

/** A change to some of a hero's abilities. */
export interface Refit {
  /** An ability's id, a style, `signature`, or `every`. */
  readonly of: string;
  readonly traits?: readonly Held[];
  /** Added to its reach. */
  readonly further?: number;
  readonly area?: Area;
}

/** What a behaviour can react to. `docs/architecture.md` gives their order. */
export interface Triggers {
  onFightStart: [];
  onRoundStart: [];
  /** An enemy has announced its attack. */
  onAnnounce: [];
  /** It has come onto a cell, by its own step or not. */
  onEnter: [];
  /** An item is drunk or read. Only that item's own hooks run. */
  onUse: [];
  beforeAttack: [strike: Strike];
  /** Its attack has reached an opponent. */
  onHit: [blow: Blow, damage: number];
  afterAttack: [strike: Strike];
  /** It has lost HP, to anything, and stands. */
  onHurt: [blow: Blow, damage: number];
  /** An opponent's attack has reached it, and it stands. */
  onStruck: [attacker: Character];
  /** Its HP has run out. `revive` can still save it. */
  onFall: [];
  onDeath: [blow: Blow];
  onKill: [victim: Character, blow: Blow];
  /** Another on its side has died. */
  onFriendDeath: [friend: Character];
  /** Someone whom it pushed has hit something. */
  onSlam: [victim: Character];
  onRoundEnd: [];
  /** A status has run its course. Only that status's own hook runs. */
  onExpire: [];
}

export type Hooks = { readonly [T in keyof Triggers]?: (cause: Cause, ...details: Triggers[T]) => void };

/** What the rules ask a behaviour. An answer changes nothing. */
export interface Answers {
  /** Added to an attack, before level scaling. There is no target where a screen describes an ability. */
  extraDamage?(cause: Cause, tool: Tool, target: Character | undefined): number;
  extraPercent?(cause: Cause, tool: Tool, target: Character | undefined): number;
  /** What a blow on its holder is multiplied by. */
  damageFactor?(cause: Cause, blow: Blow): number;
  /** What a blow of its holder's attack is multiplied by, as things stand when it lands. */
  attackFactor?(cause: Cause, blow: Blow): number;
  /** Why using the item now would be a waste. */
  refuseUse?(cause: Cause): Refusal | null;
}

/** The one kind of thing that boons, relics, gear, abilities, species, elites, statuses, terrain and twists all are. */
export interface Behaviour extends Hooks, Answers {
  readonly id: string;
  readonly ref: Ref;
  readonly perks?: Partial<Perks>;
  /** Behaviours that it shares with other things. One trait from several things adds up. */
  readonly traits?: readonly Held[];
  readonly refit?: Refit;
  /** The statuses and terrain that don't act on its holder. */
  readonly ignores?: readonly Ref[];
  /** No terrain acts on its holder. */
  readonly flies?: boolean;
  /** The figures that its description names, besides `amount`. */
  readonly numbers?: Readonly<Record<string, number | string>>;
  /** What its amount is. Either grows with a signature's rank, and HP follows level scaling too. */
  readonly unit?: "hp" | "percent";
  /** It can be `spend`-ed `amount` times in each of these, and is then asleep. */
  readonly limit?: "fight" | "floor";
}

export interface Held {
  readonly behaviour: Behaviour;
  readonly amount: number;
  /** The id of whoever gave it, if not its holder; null for nobody. */
  readonly from?: string | null;
}

/** The things in order, each followed by those of its traits that haven't come up before. */
export function unfold(things: readonly Held[]): Held[] {
  const all: Held[] = [];
  for (const thing of things) {
    all.push(thing);
    for (const { behaviour, amount } of thing.behaviour.traits ?? []) {
      const place = all.findIndex((held) => held.behaviour === behaviour);
      const total = amount * thing.amount + (all[place]?.amount ?? 0);
      all[place < 0 ? all.length : place] = { behaviour, amount: total, from: thing.from };
    }
  }
  return all;
}

export function once(behaviour: Behaviour): Held {
  return { behaviour, amount: 1 };
}

export function perkIn(held: readonly Held[], perk: keyof Perks): number {
  return held.reduce((total, { behaviour, amount }) => total + (behaviour.perks?.[perk] ?? 0) * amount, 0);
}
