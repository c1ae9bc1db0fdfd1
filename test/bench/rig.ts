import { encode } from "../../src/chat/controls.js";
import type { Caller, Chat, Input, Log } from "../../src/chat/protocol.js";
import { createChat } from "../../src/cli/app.js";
import { toMessage } from "../../src/discord/message.js";
import { commandFor } from "../../src/engine/commands/registry.js";
import type { Content } from "../../src/engine/content.js";
import { orThrow } from "../../src/engine/or-throw.js";
import type { Run } from "../../src/engine/state.js";
import { takeTurn } from "../../src/engine/turn.js";
import type { Store } from "../../src/game/store.js";
import { masherOrder } from "../balance/index.js";

export interface Player {
  caller: Caller;
  runId: string;
  /** A copy kept in step with the stored one, so that choosing a press costs the database nothing. */
  run: Run;
}

const NOW = 0;

function fail(details: object, message: string): never {
  throw new Error(message, { cause: details });
}

const LOG: Log = { debug() {}, info() {}, warn: fail, error: fail };

export function median(values: readonly number[]): number {
  return orThrow(values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)], "median");
}

/** The whole game but the network: a press goes from its control id, through a commit, to Discord's JSON. */
export class Rig {
  #chat: Chat;
  #requests = 0;

  constructor(
    private readonly store: Store,
    private readonly content: Content,
  ) {
    this.#chat = this.#newChat();
  }

  /** As after a restart: every run must be read before it is played. */
  forget(): void {
    this.#chat = this.#newChat();
  }

  /** Tips are off, as learning them makes early turns dearer and would flatter later ones. */
  async arrive(id: string): Promise<Player> {
    const caller = { id, name: `Player ${id}`, guildId: "1", manager: false };
    await this.#send(caller, { kind: "press", control: "p||prefer|tips|off", source: "private" });
    await this.#send(caller, { kind: "press", control: "p||start|1", source: "public" });
    const runId = orThrow((await this.store.profile(id))?.memberships[0], "membership").runId;
    return { caller, runId, run: JSON.parse(orThrow(await this.store.run(runId), "run").snapshot) };
  }

  /** Has each player press once, all at the same moment. Resolves with the milliseconds that a press cost. */
  async round(players: readonly Player[]): Promise<number> {
    const presses = players.map((player) => {
      const { run, runId, caller } = player;
      const order = masherOrder(run, this.content) ?? fail(run.ending, "a run has ended");
      const turn = takeTurn(run, commandFor(0, order), this.content, NOW);
      if ("refusal" in turn) fail(turn.refusal, "the masher was refused");
      player.run = turn.run;
      return {
        caller,
        control: encode({ kind: "turn", runId, revision: run.revision, order, next: { view: "board" } }, ""),
      };
    });
    const started = performance.now();
    await Promise.all(
      presses.map(({ caller, control }) => this.#send(caller, { kind: "press", control, source: "public" })),
    );
    return (performance.now() - started) / players.length;
  }

  /** Fails unless every press was taken, and so was measured as a turn. */
  async verify(players: readonly Player[]): Promise<void> {
    for (const { runId, run } of players) {
      if ((await this.store.run(runId))?.revision !== run.revision) fail({ runId }, "a press was not taken");
    }
  }

  async #send(caller: Caller, input: Input): Promise<void> {
    const reply = await this.#chat.handle({ id: String(++this.#requests), caller, input });
    if (reply.kind !== "screen" || reply.notice) fail(reply, "a press was refused");
    JSON.stringify(toMessage(reply.screen).body);
  }

  #newChat(): Chat {
    return createChat(this.store, { log: LOG, ratePerSecond: 0, content: this.content, now: () => NOW });
  }
}
