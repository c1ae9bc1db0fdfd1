import { z } from "zod";
import { STYLES } from "./dungeon.js";
import { floorEventSchema } from "./floor/floor-events.js";

export const pointSchema = z.object({ x: z.int().min(1).max(5), y: z.int().min(1).max(5) });

/** `name` is one that a dungeon's author gave. `number` tells namesakes apart, and is 0 for the first. */
export const enemyNameSchema = z.object({
  species: z.string().nullable(),
  name: z.string().nullable(),
  number: z.int(),
});
export type EnemyName = z.infer<typeof enemyNameSchema>;

/** Heroes are named by seat alone, so that a name lives in one place and can be blanked there. */
const who = z.union([z.object({ seat: z.int() }), z.object({ ally: z.string() }), enemyNameSchema]);
export type Who = z.infer<typeof who>;

/** A hero's is as it was typed. The catalogue has the others'. */
export type Name = string | Exclude<Who, { seat: number }>;

export function sameWho(a: Who, b: Who): boolean {
  if ("seat" in a) return "seat" in b && a.seat === b.seat;
  if ("ally" in a) return "ally" in b && a.ally === b.ally;
  return "species" in b && a.species === b.species && a.name === b.name && a.number === b.number;
}

export const refSchema = z.templateLiteral([z.string(), ".", z.string()]);

const hit = z.object({ who, damage: z.int(), dead: z.boolean() });
export type Hit = z.infer<typeof hit>;

export const FIGHT_KINDS = ["ordinary", "elite", "warden", "boss"] as const;
export const PROPOSALS = ["flee", "descend", "unlock", "home"] as const;

const seat = z.int();
const item = z.string();
const person = z.string();
const amount = z.int();
const by = refSchema;

function event<const T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
): z.ZodObject<{ type: z.ZodLiteral<T> } & S> {
  return z.object({ type: z.literal(type), ...shape });
}

/** What happened, as facts. The screens put them into words. */
export const eventSchema = z.discriminatedUnion("type", [
  event("began", {}),
  event("healed", { who, amount, by }),
  event("found", { seat, item, left: z.enum(["too-heavy", "potion-cap"]).nullable() }),
  event("gold", { amount, by: z.enum(["pile", "spoils", "gift", "stolen"]) }),
  event("sealed", {}),
  event("unlocked", { seat }),
  event("descended", { depth: z.int() }),
  event("boon", { seat, boon: z.string(), given: z.boolean().optional() }),
  event("ambush", { who }),
  event("stepped", { seat, endedTurn: z.boolean() }),
  event("guarded", { seat, idle: z.boolean() }),
  event("attacked", { seat, ability: z.string(), weapon: item.nullable(), hits: z.array(hit) }),
  event("struck", { who, attack: z.string(), hits: z.array(hit) }),
  event("spoiled", { who }),
  event("hurt", { hit, by }),
  event("affected", { who, by }),
  event("fled", { seat }),
  event("victory", {
    kind: z.enum(FIGHT_KINDS),
    rounds: z.int(),
    unhurt: z.boolean(),
    styles: z.array(z.enum(STYLES)),
  }),
  event("conquered", { tier: z.int() }),
  event("used", { seat, item }),
  event("handled", { seat, item, how: z.enum(["got", "dropped", "wielded", "wore", "kept"]) }),
  event("gave", { seat, item, amount, to: seat }),
  event("traded", { seat, item, amount, gold: amount, how: z.enum(["bought", "sold"]) }),
  event("talked", { seat, person, reply: z.string() }),
  event("rumour", { rooms: z.array(pointSchema) }),
  event("recruited", { person, fee: amount }),
  event("dismissed", { person }),
  event("lost", { person }),
  event("joined", { seat }),
  event("left", { seat, removed: z.boolean() }),
  event("proposed", { seat, what: z.enum(PROPOSALS) }),
  ...floorEventSchema.options,
]);
export type GameEvent = z.infer<typeof eventSchema>;
export type EventOf<T extends GameEvent["type"]> = Extract<GameEvent, { type: T }>;
