import type { Run } from "../engine/state.js";
import { type Daily, dayOf } from "./daily.js";
import { termsOf } from "./modes.js";
import { refuse } from "./refused.js";
import { MAX_REPLAY_STEPS, type Position, ReplayReel } from "./replay-reel.js";
import type { RunShelf } from "./run-shelf.js";
import { membershipIn } from "./runs.js";
import { type Actor, profileOf, type Services } from "./services.js";

export type Replay =
  | { run: Run; step: number; steps: number }
  /** `run` is how it ended. */
  | { run: Run; lost: "older-rules" | "pruned" | "too-long" };

export class Replays {
  readonly #reel: ReplayReel;

  constructor(
    private readonly services: Services,
    private readonly shelf: RunShelf,
    private readonly daily: Daily,
  ) {
    this.#reel = new ReplayReel(services);
  }

  async watch(actor: Actor, runId: string, position: Position): Promise<Replay> {
    const saved = await this.shelf.load(runId);
    const last = saved.run;
    if (!last.ending) refuse({ why: "still-running" });
    const { day } = termsOf(last);
    if (day && (await this.#wouldSpoil(actor, day))) refuse({ why: "daily-spoiler" });
    if (last.rules !== this.services.content.rules) return { run: last, lost: "older-rules" };
    if (last.revision > MAX_REPLAY_STEPS) return { run: last, lost: "too-long" };
    const run = await this.#reel.wind(saved, position);
    return typeof run === "string" ? { run: last, lost: run } : { run, step: run.revision, steps: last.revision };
  }

  /** Whether the actor can still play that day's dungeon, or is playing it. */
  async #wouldSpoil(actor: Actor, day: string): Promise<boolean> {
    if (day === dayOf(this.services.now()) && !(await this.daily.tried(actor.id, day))) return true;
    const live = membershipIn(await profileOf(this.services.store, actor.id), "daily");
    return live !== undefined && termsOf((await this.shelf.load(live.runId)).run).day === day;
  }
}
