import type {
  Ability,
  Ally,
  Condition,
  Content,
  Effect,
  Item,
  ItemUse,
  Job,
  Perks,
  Role,
  Traits,
} from "../../engine/content.js";
import { lookUp } from "../../engine/content.js";
import { MEND_PERCENT } from "../../engine/fight/companion.js";
import { ranked } from "../../engine/fight/effects.js";
import { BASE_DAMAGE } from "../../engine/fight/hero.js";
import { countOf, distinct } from "../../engine/lists.js";
import type { Range } from "../../engine/random.js";
import type { Stat } from "../../engine/sheet/character-sheet.js";
import type { FoeState } from "../../engine/state.js";
import { capital, counted, listed, signed, span } from "../text.js";

/** Descriptions are worked out from the content's numbers, so they can't drift from the rules. */

export const GOLD = "gold";

export const STAT_WORDS: Record<Stat, { short: string; does: string }> = {
  strength: { short: "STR", does: "physical damage, carrying" },
  dexterity: { short: "DEX", does: "ranged damage" },
  constitution: { short: "CON", does: "less damage taken" },
  intelligence: { short: "INT", does: "magical damage" },
  wisdom: { short: "WIS", does: "hints, healing" },
  charisma: { short: "CHA", does: "prices, who will join" },
};

export const KIND_WORDS: Record<FoeState["kind"], string> = {
  physical: "Warrior",
  magical: "Wizard",
  ranged: "Ranger",
  swamp: "Wanderer",
  boss: "Boss",
};

const PERK_WORDS: Record<keyof Perks, (amount: number) => string> = {
  physical: (n) => `${signed(n)} physical damage`,
  magical: (n) => `${signed(n)} magical damage`,
  ranged: (n) => `${signed(n)} ranged damage`,
  armour: (n) => `${signed(-n)}% damage taken`,
  charges: (n) => `${signed(n)} spell a fight`,
  signatures: (n) => `${signed(n)} signature use a fight`,
  stride: (n) => `${signed(n)} step a turn`,
  spellRange: (n) => `${signed(n)} spell range`,
  carry: (n) => `${signed(n)} carry weight`,
  haggle: (n) => `${n}% better prices`,
  recovery: (n) => `new rooms heal ${n}% more HP`,
  sight: (n) => `senses more rooms (${signed(n)} Wisdom)`,
  potions: (n) => `carry ${n} more potion`,
  thorns: (n) => `${n} damage to whoever hits you`,
  leech: (n) => `each kill heals ${n}%`,
  greed: (n) => `${signed(n)}% gold found`,
  ward: (n) => `absorb ${n} damage each fight`,
  opener: (n) => `${signed(n)} damage in round 1`,
  finisher: (n) => `${signed(n)} damage to wounded enemies`,
  fury: (n) => `${signed(n)} damage at half HP or less`,
  steady: (n) => `${signed(n)} damage when you don't move`,
  momentum: (n) => `${signed(n)} damage after moving`,
  slam: (n) => `${signed(n)} damage when a push hits something`,
  lastStand: (n) => `survive ${counted(n, "killing blow")} a floor`,
};

export function perkText(perks: Partial<Perks> = {}): string {
  return (Object.entries(perks) as [keyof Perks, number][])
    .map(([perk, amount]) => PERK_WORDS[perk](amount))
    .join(", ");
}

function useText(use: ItemUse): string {
  switch (use.kind) {
    case "heal":
      return use.amount === 100 ? "heals 100% of your HP" : `heals ${use.amount}% of your HP`;
    case "ward":
      return `absorbs ${use.amount} damage this fight; takes no turn`;
    case "might":
      return `${signed(use.amount)} damage this fight; takes no turn`;
    case "blast":
      return `${use.amount} damage to every enemy, more with depth`;
    case "freeze":
      return "cancels announced attacks for 1 round; takes no turn";
    case "recharge":
      return "restores 100% of spells and signatures; takes no turn";
    case "reveal":
      return "hints at all 25 rooms of the floor";
  }
}

export function itemText({ kind, weapon, perks, use, price }: Item): string {
  if (kind === "key") return "opens 1 door, or the stairs";
  if (kind === "keepsake") return "sells for 0 gold: it is for an errand";
  if (kind === "treasure") return `treasure: lists at ${price} gold, sells for about half`;
  const parts = [
    weapon &&
      `${weapon.damage ? `${signed(weapon.damage)} ${weapon.style} damage,` : weapon.style} reach ${weapon.reach}`,
    perkText(perks),
    use && useText(use),
  ];
  return parts.filter(Boolean).join(", ");
}

/** Item ids as names, with repeats counted. */
export function itemNames(ids: readonly string[], content: Content): string {
  return listed(
    distinct(ids).map(
      (id) => `${lookUp(content.items, id).name}${countOf(ids, id) > 1 ? ` ×${countOf(ids, id)}` : ""}`,
    ),
  );
}

interface Potency {
  damage: Range;
  reach: number;
  rank: number;
  scale: number;
}

function effectText(effect: Effect, { rank, scale }: Potency): string {
  const amount =
    "amount" in effect ? Math.round(ranked(effect.amount, rank) * (effect.kind === "heal" ? 1 : scale)) : 0;
  const words: Record<Effect["kind"], string> = {
    push: `pushes ${"steps" in effect ? effect.steps : 0}`,
    ward: `shields you for ${amount}`,
    heal: `heals ${amount}%`,
    traps: `lays traps (${amount}) that stop enemies`,
    riposte: `guards, and returns ${amount} to attackers`,
    leap: "",
    pull: "drags it to you",
    swap: "swaps you, so it takes your hits",
    vortex: "sucks the others in first",
    stun: "cancels its attack (halves a boss's)",
    root: "it can't move next round",
    blink: "then you teleport to the safest cell",
    sanctuary: "clears danger around you",
    hex: "turns its attack on an ally, doubled (halves a boss's)",
    encore: "then you take another turn",
    summon: "a wolf joins the fight",
  };
  return words[effect.kind];
}

function areaText({ area, reach: kind, effects }: Ability, reach: number): string {
  const near = reach === 1 ? "beside you" : `within ${reach}`;
  if (effects?.some(({ kind }) => kind === "leap")) return `to all around, after a jump of up to ${reach}`;
  if (area === "ring") return "to all 8 cells around you";
  if (area === "burst") return `to a 3×3 ${near}`;
  if (kind === "line") return `on a clear line, ${span([2, reach])} away`;
  return area === "reach" ? `to all ${near}` : `to one ${near}`;
}

/** Without a hero to work it out for, the numbers are those of a bare-handed level 0 one. */
export function abilityText(ability: Ability, given?: Potency): string {
  const [min, max] = ability.roll;
  const reach = typeof ability.reach === "number" ? ability.reach : ability.reach === "line" ? 3 : 1;
  const potency = given ?? { damage: [BASE_DAMAGE + min, BASE_DAMAGE + max], reach, rank: 1, scale: 1 };
  const effects = (ability.effects ?? []).map((effect) => effectText(effect, potency));
  return [`${span(potency.damage)} ${areaText(ability, potency.reach)}`, ...effects.filter(Boolean)].join("; ");
}

/** How much harder a blow struck from a threatened cell lands. */
export function daringText({ tuning: { daring } }: Content): string {
  return daring === 100 ? "double" : `${daring}% more`;
}

export function roleText(role: Role, content: Content): string {
  const signature = lookUp(content.abilities, role.signature);
  return `${signature.name}: ${abilityText(signature)}`;
}

export function jobText({ kit, perks }: Job, content: Content): string {
  return capital([kit && `starts with ${itemNames(kit, content)}`, perkText(perks)].filter(Boolean).join("; "));
}

export function traitWords({ resists, stride, heavy, regrows, drains, steals, frenzy, undying }: Traits): string[] {
  const words = [
    resists && `halves ${resists} damage`,
    stride !== undefined && (stride ? `moves ${stride}` : "never moves"),
    heavy && "can't be pushed",
    regrows && `regrows ${regrows}% a round`,
    drains && "heals by hitting",
    steals && `steals ${steals} gold`,
    frenzy && `+${frenzy}% damage at half HP`,
    undying && "gets up once",
  ];
  return words.filter((word) => typeof word === "string");
}

export const TACTIC_WORDS: Record<Ally["tactic"], string> = {
  guard: "stands in front and draws attacks",
  archer: "shoots along clear lines, and dodges",
  healer: `heals ${MEND_PERCENT}% a round on anyone under half HP`,
  blaster: "blasts a 3×3 from afar",
  hound: "runs down whoever is aiming",
};

/** The part of a condition that this character meets. */
export function conditionText(
  { races, roles, jobs, stat }: Condition,
  sheet: { race: string; role: string; job: string },
): string {
  const trait = [races, roles, jobs]
    .flatMap((names) => names ?? [])
    .find((name) => [sheet.race, sheet.role, sheet.job].includes(name));
  return trait ?? (stat ? `${STAT_WORDS[stat[0]].short} ${stat[1]}` : "");
}
