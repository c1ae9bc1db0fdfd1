import { z } from "zod";
import { asId, idSpelled } from "../../engine/ids.js";

/**
 * Turns a format 1 snapshot, as JSON, into format 2. It stands on its own and knows the content as that release had
 * it, so that later changes to the game can't change what an old save means. What it doesn't name passes through.
 */

const SIGNATURES: Record<string, string> = {
  barbarian: "leap",
  fighter: "riposte",
  paladin: "challenge",
  rogue: "switch",
  monk: "kick",
  sorcerer: "surge",
  wizard: "vortex",
  druid: "call",
  cleric: "sanctuary",
  warlock: "hex",
  bard: "encore",
  peasant: "traps",
};
const COMMON_ABILITIES = ["cleave", "shove", "fireball", "frost", "arrow", "pin"];
const LISTED_SPECIES = [
  ...["goblin", "giant-rat", "bog-toad", "leech", "marsh-bat", "crocodile", "warden"],
  ...["skeleton", "ghost", "zombie", "tomb-spider", "vampire", "grave-robber"],
  ...["imp", "salamander", "iron-golem", "scorpion", "ogre", "wyrmling"],
];
const SPECIES = [...LISTED_SPECIES, "swamp-creature", "mire-hag", "bone-king", "furnace-heart"];

/** By the event's type and its `by`. */
const CAUSES: Record<string, string> = {
  "healed room": "rule.rest",
  "healed kill": "trait.leech",
  "healed spell": "trait.mends",
  "healed person": "person.nettle",
  "hurt slam": "rule.slam",
  "hurt trap": "terrain.trap",
  "hurt thorns": "trait.thorns",
  "hurt riposte": "status.riposte",
  "hurt blast": "trait.blasts",
  "affected stun": "trait.stuns",
  "affected root": "status.rooted",
  "affected hex": "trait.hexes",
  "affected summon": "rule.summon",
  "affected undying": "trait.undying",
  "affected last-stand": "trait.last-stand",
  "affected encore": "trait.encore",
  "affected rise": "rule.rise",
};

function named(name: string, number: number, known: readonly string[] = SPECIES): object {
  const species = known.find((id) => id === idSpelled(name)) ?? null;
  return { species, name: species ? null : name, number };
}

function statuses(amounts: Record<string, [amount: number, rounds: number | null]>): object[] {
  return Object.entries(amounts).flatMap(([id, [amount, rounds]]) =>
    amount ? { id, amount, rounds, from: null } : [],
  );
}

const { looseObject: object, string, number, boolean, array } = z;
const id = string().transform(asId);
const BODY = { ward: 0, statuses: [], spent: {}, blamed: null };

const hero = object({
  sheet: object({ race: id, role: id, job: id }),
  abilities: z.unknown(),
  lastStands: number(),
  choosingBoon: boolean(),
  activeAt: number(),
}).transform(({ abilities, lastStands, ...rest }) => ({
  ...rest,
  relics: [],
  upgrades: [],
  abilities: [...COMMON_ABILITIES, SIGNATURES[rest.sheet.role]],
  readied: abilities,
  spent: lastStands ? { "trait.last-stand": lastStands } : {},
}));

const foe = object({
  name: string(),
  number: number(),
  kind: string(),
  intent: object({ ability: id }).nullable(),
  rooted: boolean(),
  risen: boolean(),
}).transform(({ intent, rooted, risen, ...rest }) => ({
  ...BODY,
  ...rest,
  // An author could give a common enemy a boss's name.
  ...named(rest.name, rest.number, rest.kind === "boss" || rest.kind === "swamp" ? SPECIES : LISTED_SPECIES),
  elites: [],
  intent: intent && { ...intent, attack: intent.ability },
  statuses: statuses({ rooted: [Number(rooted), 1] }),
  spent: risen ? { "trait.undying": 1 } : {},
}));

const fight = object({
  kind: string(),
  scale: number(),
  traps: array(object({ damage: number() })),
  foes: array(foe),
  fighters: array(object({ seat: number(), riposte: number(), might: number() })),
  allies: array(object({})),
}).transform(({ traps, foes, fighters, allies, ...rest }) => ({
  ...rest,
  objective: rest.kind === "boss" ? "behead" : "rout",
  terrain: traps.map(({ damage, ...cell }) => ({
    ...cell,
    id: "trap",
    amount: damage / rest.scale,
    rounds: null,
    from: null,
  })),
  enemies: foes,
  stances: fighters.map(({ riposte, might, ...stance }) => ({
    ...BODY,
    ...stance,
    statuses: statuses({ might: [might, null], riposte: [riposte / rest.scale, 1] }).map((status) => ({
      ...status,
      from: `h${stance.seat}`,
    })),
  })),
  allies: allies.map((ally) => ({ ...BODY, ...ally, luck: 0 })),
}));

const who = z.union([
  object({ foe: string(), number: number() }).transform((old) => named(old.foe, old.number)),
  object({}),
]);
const hit = object({ who });

const event = object({
  type: string(),
  who: who.optional(),
  hit: hit.optional(),
  hits: array(hit).optional(),
  by: string().optional(),
  ability: id.optional(),
  healed: number().optional(),
}).transform((old): object[] => [
  { ...old, by: CAUSES[`${old.type} ${old.by}`] ?? old.by, attack: old.ability },
  ...(old.healed ? [{ type: "healed", who: { seat: old.seat }, amount: old.healed, by: "trait.heals" }] : []),
]);

const death = object({ killer: string(), ability: id }).transform(({ killer, ability }) => ({
  how: "died",
  killer: named(killer, 0),
  by: `attack.${ability}`,
}));

const run = object({
  scene: number(),
  heroes: array(hero),
  away: array(hero),
  floor: object({ boons: array(string()), rooms: array(object({ fight: fight.optional() })) }),
  recent: array(event),
  ending: z.union([death, z.unknown()]),
}).transform(({ scene, recent, heroes, away, ...rest }) => ({
  ...rest,
  heroes: heroes.map((one) => ({
    ...one,
    offers: one.choosingBoon ? [rest.floor.boons] : [],
    // So that a friend who was idle can be nudged at once. The next turn clears it if nobody is waiting for them.
    ...(heroes.length > 1 && { awaitedAt: one.activeAt }),
  })),
  away: away.map((one) => ({ ...one, offers: one.choosingBoon ? [rest.floor.boons] : [] })),
  format: 2,
  twists: [],
  freshFrom: scene,
  recent: recent.flat(),
}));

export function fromFormat1(data: unknown): unknown {
  return run.parse(data);
}
