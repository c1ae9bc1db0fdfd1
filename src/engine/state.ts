import { z } from "zod";
import { FLOOR_SIZE, ROOM_LETTERS, STYLES } from "./dungeon.js";
import { enemyNameSchema, eventSchema, FIGHT_KINDS, PROPOSALS, pointSchema, refSchema } from "./events.js";
import { eventStateSchema, hoardSchema, secretSchema, shelfSchema, wayDownSchema } from "./floor/floor-state.js";
import { modeSchema } from "./mode-schema.js";
import { sheetSchema } from "./sheet/character-sheet.js";

export const SAVE_FORMAT = 2;

const count = z.int().min(0);
const ids = z.array(z.string());
const style = z.enum(STYLES);
/** How often each behaviour that has a limit has been used, by ref. */
const spent = z.record(z.string(), count);

const heroSchema = z.object({
  seat: count,
  /** Which of the hero symbols is theirs. */
  symbol: count,
  sheet: sheetSchema,
  hp: count,
  /** An item id for each thing carried. */
  pack: ids,
  wielded: z.string().nullable(),
  worn: z.string().nullable(),
  /** How many of each, so that a deep run's save is no larger for them. */
  boons: z.record(z.string(), count),
  relics: ids,
  /** The depth at which each was taken. */
  marks: z.record(z.string(), count).optional(),
  upgrades: ids,
  /** Theirs for the run, whatever their role comes to have in later releases. */
  abilities: ids,
  style,
  /** The ability last chosen in each style. */
  readied: z.record(style, z.string()),
  /** The picks that they have yet to make, the current one first. Each is among boons, relics or upgrades. */
  offers: z.array(ids),
  /** How often they have turned each relic down. */
  passed: z.record(z.string(), count).optional(),
  heirloom: z.string().nullable(),
  /** On this floor. */
  spent,
  /** The revision that their last Command made. Their controls from before it are stale. */
  actedAt: count,
  /** Since when the party has been waiting for them. */
  awaitedAt: z.number().optional(),
  /** The game plays for them until their next Command. */
  autopilot: z.boolean().optional(),
  /** Let in during a fight, and waiting among those away for its end. */
  arriving: z.boolean().optional(),
  /** What counts for one who wasn't there throughout. */
  credit: z.object({ floors: z.int(), score: z.int(), rounds: z.int() }).optional(),
});

const intentSchema = z.object({
  attack: z.string(),
  /** Before scaling to whoever is hit. */
  power: z.number(),
  cells: z.array(pointSchema),
  /** The id of the character aimed at, if the attack follows a target and not cells. */
  target: z.string().nullable(),
  spoiled: z.boolean(),
});

const statusSchema = z.object({
  id: z.string(),
  amount: z.number(),
  /** Null if it lasts for the fight. */
  rounds: count.nullable(),
  /** The id of the character that it came from. */
  from: z.string().nullable(),
});

/** One cell's terrain. */
const patchSchema = statusSchema.extend(pointSchema.shape);

/** What everyone on an arena has. */
const bodySchema = pointSchema.extend({
  ward: count,
  statuses: z.array(statusSchema),
  /** In this fight. */
  spent,
  /** The id of the last opponent to hurt, move or afflict them. */
  blamed: z.string().nullable(),
});

const enemySchema = bodySchema.extend({
  id: z.string(),
  ...enemyNameSchema.shape,
  kind: z.enum([...STYLES, "swamp", "boss"]),
  elites: ids,
  /** Which spare symbol it takes, if it has none of its own. */
  symbol: count,
  hp: count,
  maxHp: count,
  /** Damage before level scaling. */
  power: z.number(),
  intent: intentSchema.nullable(),
  /** Moved by a hero this round, and so open to its allies' attacks. */
  displaced: z.boolean(),
  summoned: z.boolean(),
  /** How many of its phases a boss has begun. */
  phase: count.optional(),
  /** One that a dungeon's author gave. */
  emoji: z.string().optional(),
});

/** A hero's part in one fight. */
const stanceSchema = bodySchema.extend({
  seat: count,
  moved: z.boolean(),
  acted: z.boolean(),
  guarding: z.boolean(),
  chargesSpent: count,
  signaturesSpent: count,
  /** The chosen ability has just run out, and the best one has yet to be readied. */
  ranOut: z.boolean().optional(),
});

const allySchema = bodySchema.extend({
  id: z.string(),
  /** The id of the companion or summoned creature. */
  kind: z.string(),
  hp: count,
  maxHp: count,
  /** How far this round's roll is above its lowest. */
  luck: count,
});

const fightSchema = z.object({
  kind: z.enum(FIGHT_KINDS),
  objective: z.string(),
  /** The id of the character that the objective is about. */
  charge: z.string().optional(),
  round: count,
  random: z.array(z.int()).length(4),
  /** The party's level scale when the fight began. */
  scale: z.number(),
  /** The multiplier for the party's size that enemy HP now includes. */
  crowd: z.number(),
  walls: z.array(pointSchema),
  entries: z.array(pointSchema),
  loot: z.array(pointSchema.extend({ gold: count, item: z.string().nullable() })),
  terrain: z.array(patchSchema),
  enemies: z.array(enemySchema),
  stances: z.array(stanceSchema),
  allies: z.array(allySchema),
  /** Rolled as the fight begins, so that how it is fought doesn't change them. */
  spoils: z.object({ gold: count, item: z.string().nullable() }),
  styles: z.array(style),
  hurt: z.boolean(),
});

const personSchema = z.object({
  id: z.string(),
  /** The replies already used. */
  said: ids,
  wares: ids,
  /** A companion's health, in percent, so that it follows the party's level. */
  health: count,
  /** Joins without conditions. */
  friendly: z.boolean(),
  /** How many flights of stairs they have come down with the party. */
  floors: count.optional(),
});

/** What most rooms lack is left out, as a save holds 25 of them. */
const roomSchema = z.object({
  kind: z.enum(ROOM_LETTERS),
  /** The Wisdom that senses it from next door. */
  subtlety: count,
  /** The order in which it was first entered, from 1. */
  visited: count.optional(),
  hinted: z.boolean().optional(),
  unlocked: z.boolean().optional(),
  cleared: z.boolean().optional(),
  /** Picked up on entering. */
  finds: ids.optional(),
  /** Lying here until someone gets them. */
  items: ids.optional(),
  people: z.array(personSchema).optional(),
  fight: fightSchema.optional(),
  event: eventStateSchema.optional(),
  hoard: hoardSchema.optional(),
  /** How many of the act's empty rooms were entered before it. */
  scenery: count.optional(),
  /** A relic that winning the fight here will offer. */
  prize: z.string().optional(),
});

const floorSchema = z.object({
  rooms: z.array(roomSchema).length(FLOOR_SIZE ** 2),
  at: pointSchema,
  /** The store's stock, apart from potions, which never run out. */
  wares: ids,
  shelf: shelfSchema.optional(),
  secret: secretSchema.optional(),
  /** The way by which the party came, and the room in which its prize was put. */
  way: wayDownSchema.optional(),
  prizeAt: pointSchema.optional(),
  /** What its stairs offer. */
  ways: z.array(wayDownSchema).optional(),
});

/** What did it, and the enemy whose attack that was, if it was one. */
export const deathSchema = z.object({ killer: enemyNameSchema.nullable(), by: refSchema });

export const runSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  rules: z.string(),
  seed: z.string(),
  mode: modeSchema,
  tier: z.int().min(1),
  twists: ids,
  /** The content that this run must not offer. */
  locked: z.array(refSchema).optional(),
  /** The events and bosses that its starter had met before it began. Others are preferred. */
  familiar: z.array(refSchema).optional(),
  /** The act in which the first floor lies. */
  firstAct: count,
  revision: count,
  /** The revision at which the room or the round last changed. Everyone's controls from before it are stale. */
  freshFrom: count,
  depth: z.int().min(1),
  gold: count,
  keys: count,
  /** The first is the leader. */
  heroes: z.array(heroSchema).min(1),
  /** Those who left, kept as they were so that leaving and coming back gains nothing. */
  away: z.array(heroSchema),
  companions: z.array(personSchema),
  floor: floorSchema,
  proposal: z.object({ seat: count, what: z.enum(PROPOSALS), way: count.optional() }).nullable(),
  recent: z.array(eventSchema),
  tally: z.record(z.enum(["kills", "bosses", "gold", "rounds", "rooms", "potions", "flights"]), count),
  /** How each of the last fights went. */
  trail: z.array(z.object({ depth: count, mark: z.enum(["clean", "hurt", "close", "fled", "died"]) })),
  won: z.boolean(),
  /** The pieces of the story that are known, from earlier runs and then from this one. */
  memory: ids.optional(),
  /** Those of them that are from this one. */
  learnt: ids.optional(),
  /** The piece of the story that the run ended on. */
  epilogue: z.string().optional(),
  /** The events that have been dealt. */
  dealt: ids.optional(),
  /** How many empty rooms have been entered, by act. */
  scenery: z.record(z.string(), count).optional(),
  ending: z
    .discriminatedUnion("how", [
      deathSchema.extend({ how: z.literal("died") }),
      z.object({ how: z.enum(["quit", "home", "finished"]) }),
    ])
    .nullable(),
});

export type Run = z.infer<typeof runSchema>;
export type Mode = Run["mode"];
export type HeroState = z.infer<typeof heroSchema>;
export type Floor = z.infer<typeof floorSchema>;
export type Room = z.infer<typeof roomSchema>;
export type PersonState = z.infer<typeof personSchema>;
export type Fight = z.infer<typeof fightSchema>;
export type Body = z.infer<typeof bodySchema>;
export type StatusState = z.infer<typeof statusSchema>;
export type Patch = z.infer<typeof patchSchema>;
export type EnemyState = z.infer<typeof enemySchema>;
export type Stance = z.infer<typeof stanceSchema>;
export type Death = z.infer<typeof deathSchema>;
export type AllyState = z.infer<typeof allySchema>;
export type Intent = z.infer<typeof intentSchema>;
export type Proposal = (typeof PROPOSALS)[number];
