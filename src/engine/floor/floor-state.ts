import { z } from "zod";
import { pointSchema } from "../events.js";

const count = z.int().min(0);
const id = z.string();

/** What lies in a room for whoever walks in. */
export const hoardSchema = z.object({ gold: count.optional(), item: id.optional(), relic: id.optional() });
export type Hoard = z.infer<typeof hoardSchema>;

/** `taken` is the choices made so far. */
export const eventStateSchema = z.object({ id, taken: z.array(id), over: z.boolean() });
export type EventState = z.infer<typeof eventStateSchema>;

export const wayDownSchema = z.object({ twist: id, prize: hoardSchema });
export type WayDown = z.infer<typeof wayDownSchema>;

export const BEARINGS = ["north", "south", "east", "west", "row", "column", "corner", "edge", "inner"] as const;

/** One thing that a clue says of the hollow stone: a bearing, or how many steps it is from the store. */
const factSchema = z.union([z.enum(BEARINGS), count]);
export type Fact = z.infer<typeof factSchema>;

export const secretSchema = z.object({
  at: pointSchema,
  /** The room in which the clue is written. */
  note: pointSchema,
  clue: z.array(factSchema),
  /** The stones knocked on in vain. */
  missed: z.array(pointSchema),
  /** The fragment of the story that was found inside. */
  fragment: id.optional(),
});
export type Secret = z.infer<typeof secretSchema>;

/** The relics that the store has left, and the seats that have had its upgrade. */
export const shelfSchema = z.object({ relics: z.array(id), trained: z.array(count) });
