import { byId, loadContent } from "../../src/content/catalogue.js";
import { drains, frenzy, regrows, resists, steals, undying } from "../../src/content/traits.js";
import { heals } from "../../src/content/uses.js";
import type { Behaviour } from "../../src/engine/behaviour.js";
import type { Content } from "../../src/engine/content.js";
import { ability, attack, boon, item, species } from "../../src/engine/define.js";
import { type HeroSetup, inArena, onFloor, type Scenario, type Setup } from "../support/scenario.js";

export const SHIPPED = loadContent();

const SPECIES = Object.entries({
  resistant: { traits: [resists("physical")] },
  swift: { stride: 3 },
  still: { stride: 0 },
  heavy: { perks: { heavy: 1 }, stride: 0 },
  regrowing: { traits: [regrows(10)] },
  draining: { traits: [drains(100)] },
  thief: { traits: [steals(3)] },
  frenzied: { traits: [frenzy(50)], stride: 0 },
  undying: { traits: [undying()] },
  "swamp-creature": { attacks: { physical: [attack("lash", { shape: "ring", roll: [100, 100] })] } },
}).map(([id, own]) => species(id, { emoji: "❓", act: 0, ...own }));

const basic = { emoji: "❓", area: "target", cost: "free", roll: [1, 1] } as const;
const ABILITIES = [
  ability("jab", { ...basic, style: "physical", reach: "melee" }),
  ability("zap", { ...basic, style: "magical", reach: 3, cost: "charge" }),
  ability("dart", { ...basic, style: "ranged", reach: "line" }),
];

const thing = { emoji: "❓", weight: 1, price: 20 };
const ITEMS = [
  item("club", { ...thing, kind: "weapon", weapon: { style: "physical", damage: 2, reach: 1 } }),
  item("pike", { ...thing, kind: "weapon", price: 40, weapon: { style: "physical", damage: 0, reach: 2 } }),
  item("vest", { ...thing, kind: "armour", perks: { armour: 50 } }),
  item("charm", { ...thing, kind: "trinket", perks: { physical: 1 } }),
  item("anvil", { ...thing, kind: "treasure", weight: 20, price: 100 }),
  item("letter", { ...thing, kind: "keepsake", price: null }),
  item("potion", { ...thing, kind: "potion", weight: 2, use: "anywhere", traits: [heals(100)] }),
  item("key", { ...thing, kind: "key", weight: 0, price: 10 }),
];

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
    toughness: { hp: [1], damage: [1] },
    tier: { hp: 0.5, damage: 0.5 },
    daily: { hp: 1, damage: 1 },
    party: { hp: [1, 2, 3, 4], damage: [1, 1.5], extraEnemies: [0, 1], companionHp: 0.5 },
    enemiesByDepth: [1],
    peckingOrder: [1],
    enemyHpBonus: 0,
    enemyDamage: { physical: 2, magical: 2, ranged: 1 },
    swampChance: 0,
    warden: { hp: 12, damage: 1 },
    aimRound: 6,
    bossAimRound: 10,
    slam: 2,
    hazardShare: 50,
    mix: { partner: 0, terrain: 0, objective: 0 },
    daring: 0,
    finds: { key: 50, arenaWeapon: 0, drop: 0 },
  },
  races: byId([...SHIPPED.races.values()].map((race) => ({ ...race, perks: {}, traits: [] }))),
  jobs: byId([...SHIPPED.jobs.values()].map((job) => ({ ...job, perks: {}, traits: [], kit: [] }))),
  abilities: byId([...ABILITIES, ...SHIPPED.abilities.values()]),
  items: byId([...SHIPPED.items.values(), ...ITEMS]),
  species: byId([...SHIPPED.species.values(), ...SPECIES]),
  terrain: byId([...SHIPPED.terrain.values()].map((terrain) => ({ ...terrain, natural: undefined }))),
  enemies: [{ name: "Grunt", hp: 6 }],
  attacks: {
    physical: [attack("slash", { shape: "ring", roll: [100, 100] })],
    magical: [attack("blast", { shape: "burst", roll: [100, 100] })],
    ranged: [attack("shot", { shape: "aim", roll: [100, 100] })],
  },
};

/** An enemy that stays where it is drawn. */
export const STILL = { species: "still" };

export function floor(drawing: string, setup: Setup = {}): Scenario {
  return onFloor(drawing, { content: PLAIN, ...setup });
}

export function arena(drawing: string, setup: Setup = {}): Scenario {
  return inArena(drawing, { content: PLAIN, ...setup });
}

/** A setup whose first hero holds this behaviour and no other. */
export function gifted(gift: Partial<Behaviour>, hero: HeroSetup = {}): Setup {
  const boons = byId([...PLAIN.boons.values(), boon("gift", { emoji: "❓", ...gift })]);
  return { content: { ...PLAIN, boons }, heroes: [{ ...hero, boons: ["gift"] }] };
}

export function perked(perks: Behaviour["perks"], hero: HeroSetup = {}): Setup {
  return gifted({ perks }, hero);
}

export function seeds(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `seed ${index}`);
}
