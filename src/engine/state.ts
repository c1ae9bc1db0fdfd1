import { z } from "zod";
import { dungeonSchema, FLOOR_SIZE, ROOM_LETTERS, STYLES } from "./dungeon.js";
import { eventSchema, FIGHT_KINDS, PROPOSALS, pointSchema } from "./events.js";
import { sheetSchema } from "./sheet/character-sheet.js";

export const SAVE_FORMAT = 1;

const count = z.int().min(0);
const ids = z.array(z.string());
const style = z.enum(STYLES);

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
  style,
  /** The ability last chosen in each style. */
  abilities: z.record(style, z.string()),
  choosingBoon: z.boolean(),
  heirloom: z.string().nullable(),
  lastStands: count,
  /** The revision that their last Command made. Their controls from before it are stale. */
  actedAt: count,
  /** When they last did something that moved the game on. */
  activeAt: z.number(),
});

const intentSchema = z.object({
  ability: z.string(),
  /** Before scaling to whoever is hit. */
  power: z.number(),
  cells: z.array(pointSchema),
  /** The id of the character aimed at, if the attack follows a target and not cells. */
  target: z.string().nullable(),
  spoiled: z.boolean(),
});

const foeSchema = pointSchema.extend({
  id: z.string(),
  name: z.string(),
  /** Tells apart enemies of one name; 0 for the first. */
  number: count,
  kind: z.enum([...STYLES, "swamp", "boss"]),
  /** Which spare symbol it takes, if the bestiary has none for it. */
  symbol: count,
  hp: count,
  maxHp: count,
  /** Damage before level scaling. */
  power: z.number(),
  intent: intentSchema.nullable(),
  rooted: z.boolean(),
  /** Moved by a hero this round, and so open to its allies' attacks. */
  displaced: z.boolean(),
  risen: z.boolean(),
  summoned: z.boolean(),
});

const fighterSchema = pointSchema.extend({
  seat: count,
  moved: z.boolean(),
  acted: z.boolean(),
  guarding: z.boolean(),
  riposte: z.number(),
  ward: count,
  might: count,
  chargesSpent: count,
  signaturesSpent: count,
});

const allySchema = pointSchema.extend({
  id: z.string(),
  /** The id of the companion or summoned creature. */
  kind: z.string(),
  hp: count,
  maxHp: count,
});

const fightSchema = z.object({
  kind: z.enum(FIGHT_KINDS),
  round: count,
  random: z.array(z.int()).length(4),
  /** The party's level scale when the fight began. */
  scale: z.number(),
  /** The multiplier for the party's size that enemy HP now includes. */
  crowd: z.number(),
  walls: z.array(pointSchema),
  entries: z.array(pointSchema),
  loot: z.array(pointSchema.extend({ gold: count, item: z.string().nullable() })),
  traps: z.array(pointSchema.extend({ damage: count })),
  foes: z.array(foeSchema),
  fighters: z.array(fighterSchema),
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
});

const floorSchema = z.object({
  rooms: z.array(roomSchema).length(FLOOR_SIZE ** 2),
  at: pointSchema,
  /** The store's stock, apart from potions, which never run out. */
  wares: ids,
  boons: ids,
});

export const runSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  rules: z.string(),
  seed: z.string(),
  mode: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("campaign") }),
    z.object({ kind: z.literal("daily"), day: z.string() }),
    z.object({ kind: z.literal("custom"), id: z.string(), dungeon: dungeonSchema }),
  ]),
  tier: z.int().min(1),
  /** The act in which the first floor lies. */
  firstAct: count,
  revision: count,
  /** The revision at which the room or the round last changed. Everyone's controls from before it are stale. */
  scene: count,
  depth: z.int().min(1),
  gold: count,
  keys: count,
  /** The first is the leader. */
  heroes: z.array(heroSchema).min(1),
  /** Those who left, kept as they were so that leaving and coming back gains nothing. */
  away: z.array(heroSchema),
  companions: z.array(personSchema),
  floor: floorSchema,
  proposal: z.object({ seat: count, what: z.enum(PROPOSALS) }).nullable(),
  recent: z.array(eventSchema),
  tally: z.record(z.enum(["kills", "bosses", "gold", "rounds", "rooms", "potions", "flights"]), count),
  /** How each of the last fights went. */
  trail: z.array(z.object({ depth: count, mark: z.enum(["clean", "hurt", "close", "fled", "died"]) })),
  won: z.boolean(),
  ending: z
    .discriminatedUnion("how", [
      z.object({ how: z.literal("died"), killer: z.string(), ability: z.string() }),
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
export type FoeState = z.infer<typeof foeSchema>;
export type FighterState = z.infer<typeof fighterSchema>;
export type AllyState = z.infer<typeof allySchema>;
export type Intent = z.infer<typeof intentSchema>;
export type Proposal = (typeof PROPOSALS)[number];
