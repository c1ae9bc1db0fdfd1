import type { Run } from "../engine/state.js";
import type { Contests } from "./contests.js";
import type { Member } from "./played.js";
import { refuse } from "./refused.js";
import { MAX_REPLAY_STEPS, type Position, ReplayReel } from "./replay-reel.js";
import type { RunShelf, SavedRun } from "./run-shelf.js";
import type { Actor, Services } from "./services.js";

export type Replay =
  | { run: Run; step: number; steps: number }
  /** `run` is how it ended. */
  | { run: Run; lost: "older-rules" | "pruned" | "too-long" };

export class Replays {
  readonly #reel: ReplayReel;

  constructor(
    private readonly services: Services,
    private readonly shelf: RunShelf,
    private readonly contests: Contests,
  ) {
    this.#reel = new ReplayReel(services);
  }

  async watch(actor: Actor, runId: string, position: Position): Promise<Replay & { members: readonly Member[] }> {
    const saved = await this.shelf.load(runId);
    return { ...(await this.#replay(actor, saved, position)), members: saved.members };
  }

  async #replay(actor: Actor, saved: SavedRun, position: Position): Promise<Replay> {
    const last = saved.run;
    if (!last.ending) refuse({ why: "still-running" });
    if (await this.contests.wouldSpoil(actor, last)) refuse({ why: "contest-spoiler" });
    if (last.rules !== this.services.content.rules) return { run: last, lost: "older-rules" };
    if (last.revision > MAX_REPLAY_STEPS) return { run: last, lost: "too-long" };
    const run = await this.#reel.wind(saved, position);
    return typeof run === "string" ? { run: last, lost: run } : { run, step: run.revision, steps: last.revision };
  }
}
