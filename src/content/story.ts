import type { Effect, Fragment, RoomEvent } from "../engine/floor/floor-content.js";
import { ELITE_FIGHT, event } from "./events/effects.js";

const BY_ACT = [
  ["ledger", "menu", "sampler"],
  ["minutes", "ballot", "epitaph"],
  ["log", "letter", "chalk"],
];

/** Why the keep drowned, in reading order. */
export const FRAGMENTS: readonly Fragment[] = BY_ACT.flatMap((ids, act) =>
  ids.map((id): Fragment => ({ id, ref: `story.${id}`, act })),
);

const TRUE_ENDING: Effect = { kind: "ending", key: "ending.true" };

/** What knowing it all leads to, on the floor below the last boss. */
export const SLUICE: RoomEvent = event("sluice", {
  emoji: "☸️",
  placed: true,
  choices: [
    { id: "call", gain: [ELITE_FIGHT] },
    { id: "vouch", needs: { confidant: true }, gain: [TRUE_ENDING] },
    { id: "relieve", after: "call", gain: [TRUE_ENDING] },
  ],
});
