import { loadContent } from "../../src/content/catalogue.js";
import type { Ability, Content, Item, Monster, Perks, Traits } from "../../src/engine/content.js";
import { type HeroSetup, inArena, onFloor, type Scenario, type Setup } from "../support/scenario.js";

export const SHIPPED = loadContent();

const TRAITS: Record<string, Traits> = {
  Resistant: { resists: "physical" },
  Swift: { stride: 3 },
  Still: { stride: 0 },
  Heavy: { heavy: true },
  Regrowing: { regrows: 10 },
  Draining: { drains: true },
  Thief: { steals: 3 },
  Frenzied: { frenzy: 50, stride: 0 },
  Undying: { undying: true },
};

const basic = { name: "Basic", emoji: "❓", area: "target", cost: "free", roll: [1, 1] } as const;
const ABILITIES: Ability[] = [
  { ...basic, id: "jab", style: "physical", reach: "melee" },
  { ...basic, id: "zap", style: "magical", reach: 3, cost: "charge" },
  { ...basic, id: "dart", style: "ranged", reach: "line" },
];

const thing = { name: "Thing", emoji: "❓", weight: 1, price: 20 };
const ITEMS: Item[] = [
  { ...thing, id: "club", kind: "weapon", weapon: { style: "physical", damage: 2, reach: 1 } },
  { ...thing, id: "pike", kind: "weapon", price: 40, weapon: { style: "physical", damage: 0, reach: 2 } },
  { ...thing, id: "vest", kind: "armour", perks: { armour: 50 } },
  { ...thing, id: "charm", kind: "trinket", perks: { physical: 1 } },
  { ...thing, id: "anvil", kind: "treasure", weight: 20, price: 100 },
  { ...thing, id: "letter", kind: "keepsake", price: null },
  { ...thing, id: "potion", kind: "potion", weight: 2, use: { kind: "heal", amount: 100 } },
  { ...thing, id: "key", kind: "key", weight: 0, price: 10 },
];

function monster(name: string, traits: Traits): [string, Monster] {
  return [name, { name, emoji: "❓", act: 0, retort: "", traits }];
}

/**
 * The shipped content with round numbers, so that tuning the game breaks no test of its rules. A level 0 hero has
 * 10 HP and no perks, `jab`, `zap` and `dart` do 3, and a drawn enemy does 2.
 */
export const PLAIN: Content = {
  ...SHIPPED,
  tuning: {
    ...SHIPPED.tuning,
    potionCap: 3,
    charges: 1,
    roomHealing: 10,
    revival: 30,
    perPoint: { damage: 10, armour: 5, healing: 10, price: 2 },
    maxArmour: 60,
    growth: { hp: 0, damage: 0, gold: 0 },
    tier: { hp: 0.5, damage: 0.5 },
    party: { hp: [1, 2, 3, 4], damage: [1, 1.5], extraEnemies: [0, 1], companionHp: 0.5 },
    enemiesByDepth: [1],
    enemyHpBonus: 0,
    enemyDamage: { physical: 2, magical: 2, ranged: 1 },
    swampChance: 0,
    warden: { hp: 12, damage: 1 },
    aimRound: 6,
    bossAimRound: 10,
    slam: 2,
    daring: 0,
    finds: { key: 50, arenaWeapon: 0, drop: 0 },
  },
  races: new Map([...SHIPPED.races].map(([name, race]) => [name, { ...race, perks: {} }])),
  jobs: new Map([...SHIPPED.jobs].map(([name, job]) => [name, { ...job, perks: {}, kit: [] }])),
  abilities: new Map([...ABILITIES.map((ability) => [ability.id, ability] as const), ...SHIPPED.abilities]),
  items: new Map([...SHIPPED.items, ...ITEMS.map((item) => [item.id, item] as const)]),
  monsters: new Map(Object.entries(TRAITS).map(([name, traits]) => monster(name, traits))),
  enemies: [{ name: "Grunt", hp: 6 }],
  enemyAbilities: {
    physical: [{ name: "Slash", shape: "ring", roll: [100, 100] }],
    magical: [{ name: "Blast", shape: "burst", roll: [100, 100] }],
    ranged: [{ name: "Shot", shape: "aim", roll: [100, 100] }],
    swamp: [{ name: "Lash", shape: "ring", roll: [100, 100] }],
  },
};

/** An enemy that stays where it is drawn. */
export const STILL = { name: "Still" };

export function floor(drawing: string, setup: Setup = {}): Scenario {
  return onFloor(drawing, { content: PLAIN, ...setup });
}

export function arena(drawing: string, setup: Setup = {}): Scenario {
  return inArena(drawing, { content: PLAIN, ...setup });
}

/** A setup whose first hero has these perks and no others. */
export function perked(perks: Partial<Perks>, hero: HeroSetup = {}): Setup {
  const boons = new Map([...PLAIN.boons, ["gift", { id: "gift", name: "Gift", emoji: "❓", perks }]]);
  return { content: { ...PLAIN, boons }, heroes: [{ ...hero, boons: ["gift"] }] };
}

export function seeds(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `seed ${index}`);
}
