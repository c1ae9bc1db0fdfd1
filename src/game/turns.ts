import { commandFor, type Order } from "../engine/commands/registry.js";
import type { GameEvent } from "../engine/events.js";
import { rulesOf } from "../engine/modes.js";
import type { Run } from "../engine/state.js";
import { isFresh, takeTurn } from "../engine/turn.js";
import { World } from "../engine/world.js";
import { lessonFor } from "./lessons.js";
import { termsOf } from "./modes.js";
import { refuse, unlessRefused } from "./refused.js";
import { MAX_REPLAY_STEPS } from "./replay-reel.js";
import { newsOfResult, resultWrites } from "./results.js";
import { type Earned, type Member, type News, rewardsOf } from "./rewards.js";
import type { RunShelf, SavedRun } from "./run-shelf.js";
import { type Actor, retrying, type Services } from "./services.js";
import { type Gain, isGain, type PlayerRecord, unlessUnavailable, type Write } from "./store.js";

/** A run, as one of its people is shown it. */
export interface PlayerRun {
  id: string;
  run: Run;
  seat: number;
  player: PlayerRecord;
  members: readonly Member[];
}

export interface Outcome extends PlayerRun {
  /** `stale`: the control was outdated. `repeated`: this very request has been applied before. */
  result: "taken" | "stale" | "repeated";
  events: readonly GameEvent[];
  earned: readonly Earned[];
  news?: News;
}

export interface Attempt {
  requestId: string;
  runId: string;
  /** The revision at which the control was drawn; null for a typed command, which always means now. */
  revision: number | null;
  order: Order;
}

const REMEMBERED_REQUESTS = 8;

export function playerRunIn({ id, run, members }: SavedRun, actor: Actor, justLeft = false): PlayerRun {
  const member = members.find(({ playerId }) => playerId === actor.id);
  if (!member || !(run.ending || member.slot || justLeft)) {
    refuse({ why: "stranger", runId: id, joinable: !run.ending && !rulesOf(run.mode).solo });
  }
  return { id, run, seat: member.seat, player: member.player, members };
}

/** The one way in which a run changes: load, check, execute, commit. */
export class Turns {
  constructor(
    private readonly services: Services,
    private readonly shelf: RunShelf,
  ) {}

  play(actor: Actor, attempt: Attempt): Promise<Outcome> {
    const { shelf } = this;
    const { runId } = attempt;
    return shelf.inTurn(runId, () =>
      retrying(async () => {
        const cached = shelf.cached(runId);
        // Only a commit proves a remembered run current, so any other outcome is decided again from the database.
        const quick = cached && (await this.#try(cached, actor, attempt).catch(unlessRefused));
        return quick?.result === "taken" ? quick : this.#try(await shelf.load(runId), actor, attempt);
      }),
    );
  }

  /** Plays an order for a seat, and commits it with its rewards and `alongside`, all or nothing. */
  async commit(
    saved: SavedRun,
    actor: Actor,
    seat: number,
    { order, requestId }: Pick<Attempt, "order" | "requestId">,
    alongside: Write[],
  ): Promise<Pick<Outcome, "run" | "events" | "earned" | "news">> {
    const { services, shelf } = this;
    const { id, version, guildId } = saved;
    const at = services.now();
    const command = commandFor(seat, order);
    const turn = takeTurn(saved.run, command, services.content, at);
    if ("refusal" in turn) refuse(turn.refusal);

    const { run, events } = turn;
    const played = { id, guildId, members: saved.members, actor, run, events, at };
    const { writes, earned, done, careers } = rewardsOf(services, played);
    for (const member of done) writes.push(...(await resultWrites(services.store, played, member)));
    const requests = [...saved.requests, requestId].slice(-REMEMBERED_REQUESTS);
    const { revision } = run;
    const logged = { revision, command: revision <= MAX_REPLAY_STEPS ? JSON.stringify(command) : null, at };
    const rest = [...alongside, ...writes];
    shelf.forget(id);
    await services.store.commit([
      { op: "turn", runId: id, version, snapshot: JSON.stringify(run), requests, ...logged },
      ...rest,
    ]);
    if (rest.every(isGain)) {
      const members = saved.members.map((member) => withGains(member, rest));
      shelf.remember({ id, version: version + 1, requests, guildId, members, run });
    }
    const news = run.ending && (await newsOfResult(services.store, played).catch(unlessUnavailable));
    return { run, events, earned, news: { ...news, careers } };
  }

  async #try(saved: SavedRun, actor: Actor, attempt: Attempt): Promise<Outcome> {
    const repeated = saved.requests.includes(attempt.requestId);
    const playerRun = playerRunIn(saved, actor, repeated);
    const { id, run, seat, player, members } = playerRun;
    if (repeated) return unchanged(playerRun, "repeated");
    if (attempt.revision !== null && (run.ending || !isFresh(run, seat, attempt.revision, attempt.order)))
      return unchanged(playerRun, "stale");

    const { slot } = termsOf(run);
    const lesson = lessonFor(new World(run, this.services.content, 0), seat, player);
    const tipsSeen = lesson ? [...player.tipsSeen, lesson] : player.tipsSeen;
    const alongside: Write[] = [];
    if (lesson) alongside.push({ op: "learn", playerId: actor.id, tipsSeen });
    if (player.lastSlot !== slot) alongside.push({ op: "savePlayer", id: actor.id, changes: { lastSlot: slot } });
    const taken = await this.commit(saved, actor, seat, attempt, alongside);
    return { result: "taken", id, seat, members, player: lesson ? { ...player, tipsSeen } : player, ...taken };
  }
}

export function unchanged(playerRun: PlayerRun, result: Outcome["result"]): Outcome {
  return { result, events: [], earned: [], ...playerRun };
}

function withGains(member: Member, gains: readonly Gain[]): Member {
  if (gains.length === 0) return member;
  let { tipsSeen, achievements, known } = member.player;
  for (const gain of gains.filter(({ playerId }) => playerId === member.playerId)) {
    if (gain.op === "learn") tipsSeen = gain.tipsSeen;
    else if (gain.op === "discover") known = [...known, ...gain.keys];
    else achievements = [...achievements, gain.key];
  }
  return { ...member, player: { ...member.player, tipsSeen, achievements, known } };
}
