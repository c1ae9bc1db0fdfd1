import type { GameEvent } from "../engine/events.js";
import type { Run } from "../engine/state.js";
import type { Actor } from "./services.js";
import type { RunRecord } from "./store.js";

export type Member = RunRecord["members"][number];

/** A turn that has been played and is about to be committed. */
export interface Played {
  id: string;
  guildId: string | null;
  members: readonly Member[];
  actor: Actor;
  run: Run;
  events: readonly GameEvent[];
  at: number;
}
