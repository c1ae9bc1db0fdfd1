import { LRUCache } from "lru-cache";
import { parseCommand } from "../engine/commands/registry.js";
import type { Run } from "../engine/state.js";
import { perform } from "../engine/turn.js";
import { World } from "../engine/world.js";
import type { SavedRun } from "./run-shelf.js";
import { readSnapshot } from "./saves/snapshot.js";
import type { Services } from "./services.js";

/** A longer run has no replay, and its further turns aren't logged. */
export const MAX_REPLAY_STEPS = 10_000;
/** A log is read and played this many turns at a time, and the state after each such stretch is a checkpoint. */
export const STRETCH_STEPS = 200;
const CHECKPOINT_CHARACTERS = 4_000_000;

/** A step, or the first step of the floor below the one at a step. */
export interface Position {
  step: number;
  nextFloor?: boolean;
}

/** Rebuilds a finished run at any step, from the nearest checkpoint that this process has passed before. */
export class ReplayReel {
  readonly #checkpoints = new LRUCache<string, string>({
    maxSize: CHECKPOINT_CHARACTERS,
    sizeCalculation: ({ length }) => length,
  });

  constructor(private readonly services: Services) {}

  async wind(saved: SavedRun, { step, nextFloor }: Position): Promise<Run | "pruned" | "older-rules"> {
    const { store, content } = this.services;
    const steps = saved.run.revision;
    let run = this.#checkpointBefore(saved, Math.min(step, steps));
    let depth = 0;
    for (;;) {
      const history = await store.history(saved.id, { after: run?.revision ?? 0, take: STRETCH_STEPS });
      if (!history?.opening || !history.turns) return "pruned";
      run ??= readSnapshot(history.opening, content);
      for (const { command: json, at } of history.turns) {
        if (run.revision <= step) depth = run.depth;
        if (run.revision >= step && (!nextFloor || run.depth > depth)) return run;
        const command = parseCommand(json);
        const world = new World(run, content, at);
        if (!command || command.check(world)) return "older-rules";
        perform(world, command);
      }
      if (history.turns.length < STRETCH_STEPS) return run;
      this.#checkpoints.set(keyOf(saved, run.revision), JSON.stringify(run));
    }
  }

  #checkpointBefore(saved: SavedRun, step: number): Run | null {
    for (let revision = step - (step % STRETCH_STEPS); revision > 0; revision -= STRETCH_STEPS) {
      const snapshot = this.#checkpoints.get(keyOf(saved, revision));
      if (snapshot) return readSnapshot(snapshot, this.services.content);
    }
    return null;
  }
}

/** Blanking a name raises the version, so a checkpoint that holds the name is never found again. */
function keyOf({ id, version }: SavedRun, revision: number): string {
  return `${id}/${version}/${revision}`;
}
