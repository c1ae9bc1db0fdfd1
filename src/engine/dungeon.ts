import { z } from "zod";

export const FLOOR_SIZE = 5;

export const ROOM_LETTERS = ["s", "f", "i", "m", "n", "#", "d", "p", "b", "?", "!"] as const;
export type RoomLetter = (typeof ROOM_LETTERS)[number];

/** How many keys a floor's store has for sale. */
export const STORE_KEYS = 2;

export const STYLES = ["physical", "magical", "ranged"] as const;
export type Style = (typeof STYLES)[number];

/** What an author calls someone, and draws them as. */
const figureSchema = z.object({ name: z.string(), emoji: z.string().optional() });

export const enemyEntrySchema = figureSchema.extend({
  hp: z.number(),
  style: z.enum(STYLES).optional(),
  /** The id of the species whose rule it borrows. */
  like: z.string().optional(),
});
export type EnemyEntry = z.infer<typeof enemyEntrySchema>;

/** What an author has put in one room. */
const roomPlanSchema = z.object({
  depth: z.int(),
  x: z.int(),
  y: z.int(),
  text: z.string().optional(),
  /** The whole fight of an `m` room, or a boss's escort. Each is a name in the enemy list, or a species spelled out. */
  monsters: z.array(z.string()).optional(),
  /** `like` is the id of the boss whose pattern it fights in. */
  boss: figureSchema.extend({ like: z.string() }).optional(),
  relic: z.string().optional(),
  event: z.string().optional(),
  person: figureSchema.extend({ lines: z.array(z.string()) }).optional(),
});
export type RoomPlan = z.infer<typeof roomPlanSchema>;

export const dungeonSchema = z.object({
  name: z.string().nullable(),
  /** Each is 25 room letters, row by row. */
  floors: z.array(z.string().regex(/^[sfimn#dpb?!]{25}$/)),
  enemies: z.array(enemyEntrySchema),
  intro: z.string().optional(),
  ending: z.string().optional(),
  /** By depth. */
  floorTexts: z.record(z.string(), z.string()).optional(),
  rooms: z.array(roomPlanSchema).optional(),
});
/** What one map file holds. */
export type Dungeon = z.infer<typeof dungeonSchema>;

export function roomPlan(dungeon: Dungeon | null, depth: number, at: { x: number; y: number }): RoomPlan | undefined {
  return dungeon?.rooms?.find((plan) => plan.depth === depth && plan.x === at.x && plan.y === at.y);
}

/** Those that turn up at random. One that has a room of its own stays there, unless that would leave nobody. */
export function wanderers({ enemies, rooms = [] }: Dungeon): EnemyEntry[] {
  const unplaced = enemies.filter(({ name }) => !rooms.some(({ monsters }) => monsters?.includes(name)));
  return unplaced.length > 0 ? unplaced : enemies;
}
