import { z } from "zod";

export const FLOOR_SIZE = 5;

export const ROOM_LETTERS = ["s", "f", "i", "m", "n", "#", "d", "p", "b"] as const;
export type RoomLetter = (typeof ROOM_LETTERS)[number];

/** How many keys a floor's store has for sale. */
export const STORE_KEYS = 2;

export const STYLES = ["physical", "magical", "ranged"] as const;
export type Style = (typeof STYLES)[number];

export const enemyEntrySchema = z.object({ name: z.string(), hp: z.number(), style: z.enum(STYLES).optional() });
export type EnemyEntry = z.infer<typeof enemyEntrySchema>;

export const dungeonSchema = z.object({
  name: z.string().nullable(),
  /** Each is 25 room letters, row by row. */
  floors: z.array(z.string().regex(/^[sfimn#dpb]{25}$/)),
  enemies: z.array(enemyEntrySchema),
});
/** What one map file holds. */
export type Dungeon = z.infer<typeof dungeonSchema>;
