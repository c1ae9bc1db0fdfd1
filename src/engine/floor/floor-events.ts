import { z } from "zod";

const seat = z.int();
const amount = z.int();

/** What can happen between fights, among the game's other events. */
export const floorEventSchema = z.discriminatedUnion("type", [
  /** The party has come into an event's room while a choice is still open. */
  z.object({ type: z.literal("met"), event: z.string() }),
  z.object({ type: z.literal("chose"), seat, event: z.string(), choice: z.string(), passed: z.boolean() }),
  z.object({ type: z.literal("paid"), amount, what: z.enum(["gold", "keys"]) }),
  z.object({ type: z.literal("bled"), seat, amount }),
  /** An item or a relic has gone. */
  z.object({ type: z.literal("parted"), seat, with: z.templateLiteral([z.string(), ".", z.string()]) }),
  z.object({ type: z.literal("marked"), seat, mark: z.string(), borne: z.boolean() }),
  z.object({ type: z.literal("purchased"), seat, gold: amount }),
  z.object({ type: z.literal("knocked"), seat, found: z.boolean() }),
  /** The party has come to open stairs, and is asked before it goes down. */
  z.object({ type: z.literal("paused") }),
  /** A piece of the story, which outlasts the run. */
  z.object({ type: z.literal("remembered"), key: z.string() }),
]);
export type FloorEvent = z.infer<typeof floorEventSchema>;
