import { encode } from "../../../src/chat/controls.js";
import { newId } from "../../../src/game/services.js";
import type { Store, Write } from "../../../src/game/store.js";
import { Answer } from "../../support/discord/answer.js";
import type { Person } from "../../support/discord/person.js";
import { Posted } from "../../support/discord/posted.js";
import type { StandIn } from "../../support/discord/stand-in.js";
import { onFloor } from "../../support/scenario.js";

const WALKERS_A_COMMIT = 100;

/** Someone who paces between two empty rooms, and counts the steps that they were told had been taken. */
export class Walker {
  readonly runId = newId();
  steps = 0;
  readonly #message = new Answer(
    { kind: "message", posted: new Posted(0) },
    { source: undefined, callback: undefined },
    () => Promise.reject(new Error("This message answers no interaction")),
  );

  constructor(public person: Person) {}

  /** Presses the next room, on the board as it was after their last answered step. */
  async step(): Promise<Answer> {
    const { runId, steps: revision } = this;
    const order = { verb: "walk", x: revision % 2 ? 1 : 2, y: 1 } as const;
    const control = encode({ kind: "turn", runId, revision, order, next: { view: "board" } }, "");
    const answer = await this.person.pressId(control, this.#message);
    if (answer.kind === "update") this.steps = revision + 1;
    return answer;
  }
}

/** Saves each a run directly, as starting thousands by hand would take longer than the test. */
export async function addWalkers(store: Store, discord: StandIn, count: number): Promise<Walker[]> {
  const snapshot = JSON.stringify(onFloor("s n n f").run);
  const walkers = Array.from({ length: count }, (_, index) => new Walker(discord.person(`Walker ${index}`)));
  const writesFor = ({ runId, person: { id: playerId, guildId } }: Walker): Write[] => [
    { op: "savePlayer", id: playerId, changes: { tips: false } },
    { op: "startRun", id: runId, snapshot, guildId, at: Date.now() },
    { op: "saveMembership", membership: { runId, playerId, seat: 0, characterId: null, slot: "adventure" } },
  ];
  for (let first = 0; first < count; first += WALKERS_A_COMMIT)
    await store.commit(walkers.slice(first, first + WALKERS_A_COMMIT).flatMap(writesFor));
  return walkers;
}

export const stepsOf = (walkers: Walker[]): number[] => walkers.map(({ steps }) => steps);

/** Each walker's saved steps. Throws if a run and its log disagree. */
export async function savedSteps(store: Store, walkers: Walker[]): Promise<number[]> {
  const saved: number[] = [];
  for (const { runId } of walkers) {
    const [run, history] = [await store.run(runId), await store.history(runId)];
    const counts = [run?.revision, JSON.parse(run?.snapshot ?? "{}").revision, history?.turns?.length];
    if (new Set(counts).size !== 1) throw new Error(`A run's revision, snapshot and log disagree: ${counts}`);
    saved.push(counts[0]);
  }
  return saved;
}
