import { parseCommand } from "../engine/commands/registry.js";
import type { Content } from "../engine/content.js";
import type { Run } from "../engine/state.js";
import { perform } from "../engine/turn.js";
import { World } from "../engine/world.js";
import { type Daily, dayOf } from "./daily.js";
import { refuse } from "./refused.js";
import type { RunShelf } from "./run-shelf.js";
import { membershipIn } from "./runs.js";
import { type Actor, profileOf, type Services } from "./services.js";
import { readSnapshot } from "./snapshot.js";
import type { TurnRecord } from "./store.js";

export type Replay =
  | { run: Run; step: number; steps: number }
  /** `run` is how it ended. */
  | { run: Run; lost: "older-rules" | "pruned" };

/** A step, or the first step of the floor below the one at a step. */
export interface Position {
  step: number;
  nextFloor?: boolean;
}

/** Plays `turns` onto `run` up to a position. False if the log and the rules disagree. */
function rebuild(run: Run, turns: readonly TurnRecord[], { step, nextFloor }: Position, content: Content): boolean {
  let depth = run.depth;
  for (const { command: json, at } of turns) {
    if (run.revision <= step) depth = run.depth;
    if (run.revision >= step && (!nextFloor || run.depth > depth)) break;
    const command = parseCommand(json);
    const world = new World(run, content, at);
    if (!command || command.check(world)) return false;
    perform(world, command);
  }
  return true;
}

export class Replays {
  constructor(
    private readonly services: Services,
    private readonly shelf: RunShelf,
    private readonly daily: Daily,
  ) {}

  async watch(actor: Actor, runId: string, position: Position): Promise<Replay> {
    const { store, content } = this.services;
    const { run: last } = await this.shelf.load(runId);
    if (!last.ending) refuse({ why: "still-running" });
    if (last.mode.kind === "daily" && (await this.#wouldSpoil(actor, last.mode.day))) refuse({ why: "daily-spoiler" });
    if (last.rules !== content.rules) return { run: last, lost: "older-rules" };
    const history = await store.history(runId);
    if (!history?.turns) return { run: last, lost: "pruned" };
    const run = readSnapshot(history.opening, content);
    const faithful = rebuild(run, history.turns, position, content);
    return faithful ? { run, step: run.revision, steps: history.turns.length } : { run: last, lost: "older-rules" };
  }

  /** Whether the actor can still play that day's dungeon, or is playing it. */
  async #wouldSpoil(actor: Actor, day: string): Promise<boolean> {
    if (day === dayOf(this.services.now()) && !(await this.daily.tried(actor.id, day))) return true;
    const live = membershipIn(await profileOf(this.services.store, actor.id), "daily");
    const mode = live && (await this.shelf.load(live.runId)).run.mode;
    return mode?.kind === "daily" && mode.day === day;
  }
}
