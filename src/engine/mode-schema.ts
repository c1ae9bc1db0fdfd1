import { z } from "zod";
import { dungeonSchema } from "./dungeon.js";

/** What kind of run it is, with all that its rules need, so that a save stands alone. */
export const modeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("campaign") }),
  /** `streak` is the player's, counting this try. */
  z.object({ kind: z.literal("daily"), day: z.string(), streak: z.int().optional() }),
  /** A `trial` is of a dungeon that no manager has approved yet. */
  z.object({ kind: z.literal("custom"), id: z.string(), dungeon: dungeonSchema, trial: z.boolean().optional() }),
  /** Without a dungeon, it is a race. */
  z.object({ kind: z.literal("challenge"), id: z.string(), closesAt: z.number(), dungeon: dungeonSchema.nullable() }),
  /** One sortie. `boss` is the besieger's stage as it began. */
  z.object({ kind: z.literal("siege"), week: z.string(), boss: z.string() }),
]);
