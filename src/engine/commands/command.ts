import { isArriving, needsSecond, propose } from "../party.js";
import type { Refusal } from "../refusals.js";
import type { HeroState, Proposal } from "../state.js";
import type { Phase, World } from "../world.js";

const WRONG_PHASE: Record<Phase, Refusal> = {
  over: { why: "run-over" },
  fight: { why: "in-fight" },
  camp: { why: "boon-first" },
  maze: { why: "no-fight" },
};

export const ANY_PHASE: readonly Phase[] = ["maze", "fight", "camp"];
export const AT_PEACE: readonly Phase[] = ["maze", "camp"];

/** One verb, by one seat. Buttons, slash commands, the terminal, simulated players and replays all make these. */
export abstract class Command<Args extends { verb: string } = { verb: string }> {
  protected abstract readonly phases: readonly Phase[];
  /** A free action takes no turn, and doesn't stop its hero from counting as idle. */
  readonly free: boolean = false;

  constructor(
    readonly seat: number,
    protected readonly args: Args,
  ) {}

  /** Changes nothing. It also decides which buttons are enabled. */
  check(world: World): Refusal | null {
    const { phase } = world;
    if (phase !== "over" && !this.hasStanding(world))
      return { why: isArriving(world.run, this.seat) ? "still-arriving" : "not-in-party" };
    return this.phases.includes(phase) ? this.refuse(world) : WRONG_PHASE[phase];
  }

  /** Only after `check` has passed. */
  abstract execute(world: World): void;

  toJSON(): Args & { seat: number } {
    return Object.assign({}, this.args, { seat: this.seat });
  }

  protected refuse(_world: World): Refusal | null {
    return null;
  }

  protected hasStanding(world: World): boolean {
    return world.findHero(this.seat) !== undefined;
  }

  protected actor(world: World): HeroState {
    return world.hero(this.seat);
  }

  /** In a fight, whether the hero still has this round's action. */
  protected refuseTurn(world: World): Refusal | null {
    if (!world.fight) return null;
    if (this.actor(world).hp === 0) return { why: "fallen" };
    return world.fight.stances.some(({ seat, acted }) => seat === this.seat && acted) ? { why: "already-acted" } : null;
  }

  protected refuseRepeat(world: World, what: Proposal): Refusal | null {
    const { proposal } = world.run;
    const repeated = proposal?.what === what && proposal.seat === this.seat;
    return repeated && needsSecond(world, this.seat, what) ? { why: "awaiting-second" } : null;
  }

  /** Whether the step may go ahead. If not, it has been put to the party. */
  protected agreed(world: World, what: Proposal): boolean {
    if (!needsSecond(world, this.seat, what)) return true;
    propose(world, this.seat, what);
    return false;
  }
}
