import { z } from "zod";
import { Arena } from "../fight/arena.js";
import { settle } from "../fight/rounds.js";
import {
  isArriving,
  MAX_PARTY,
  MAX_SEATS,
  newHero,
  nextSeat,
  outfit,
  partySize,
  succeed,
  untilIdle,
} from "../party.js";
import { takeFirstOffers } from "../prizes.js";
import type { Refusal } from "../refusals.js";
import { depart, seatArrivals } from "../seating.js";
import { sheetSchema } from "../sheet/character-sheet.js";
import type { HeroState } from "../state.js";
import { awaited, isStalled, yetToAct } from "../waiting.js";
import type { Phase, World } from "../world.js";
import { ANY_PHASE, Command } from "./command.js";

/** Carries the sheet, so that a log replays without the database. In a fight, the hero waits for its end. */
export class Join extends Command<z.infer<typeof Join.schema>> {
  static readonly schema = z.object({
    verb: z.literal("join"),
    sheet: sheetSchema,
    heirloom: z.string().nullable(),
    /** The seat is that of someone who has deleted their data, and the newcomer takes over what they left. */
    successor: z.boolean().optional(),
  });
  protected readonly phases = ANY_PHASE;

  protected override hasStanding(): boolean {
    return true;
  }

  protected override refuse(world: World): Refusal | null {
    const { run } = world;
    if (world.mode.solo) return { why: "solo-only" };
    if (world.findHero(this.seat) || isArriving(run, this.seat)) return { why: "already-joined" };
    if (partySize(run) >= MAX_PARTY) return { why: "party-full" };
    const returning = run.away.some(({ seat }) => seat === this.seat);
    return returning || (this.seat === nextSeat(run) && this.seat < MAX_SEATS) ? null : { why: "too-many-seats" };
  }

  execute(world: World): void {
    const { run, content } = world;
    const { sheet, heirloom, successor } = this.args;
    const earlier = run.away.find(({ seat }) => seat === this.seat);
    const hero = earlier && !successor ? earlier : newHero(this.seat, sheet, content);
    if (!earlier) outfit(world, hero, heirloom);
    else if (successor) succeed(world, hero, earlier);
    hero.arriving = true;
    run.away = [...run.away.filter((other) => other !== earlier), hero];
    seatArrivals(world);
  }
}

/** Ends the run for the last hero in it. With others left, only this hero goes. */
export class Quit extends Command<z.infer<typeof Quit.schema>> {
  static readonly schema = z.object({ verb: z.literal("quit") });
  protected readonly phases = ANY_PHASE;

  protected override hasStanding(world: World): boolean {
    return super.hasStanding(world) || isArriving(world.run, this.seat);
  }

  execute(world: World): void {
    const { run } = world;
    const arriving = run.away.find(({ seat }) => seat === this.seat);
    if (arriving) delete arriving.arriving;
    else if (run.heroes.length > 1) depart(world, this.actor(world), false);
    else {
      run.ending = { how: "quit" };
      world.outdateControls();
    }
  }
}

export class Remove extends Command<z.infer<typeof Remove.schema>> {
  static readonly schema = z.object({ verb: z.literal("remove"), member: z.int() });
  protected readonly phases = ANY_PHASE;

  protected override refuse(world: World): Refusal | null {
    if (this.args.member === this.seat) return { why: "not-yourself" };
    if (!world.findHero(this.args.member)) return { why: "no-such-member" };
    return world.run.heroes[0]?.seat === this.seat ? null : { why: "not-leader" };
  }

  execute(world: World): void {
    depart(world, world.hero(this.args.member), true);
  }
}

function refuseUnlessIdle(world: World, heroes: readonly HeroState[]): Refusal | null {
  const waits = heroes.map((hero) => untilIdle(world, hero));
  if (waits.length === 0) return { why: "nobody-waiting" };
  return waits.includes(0) ? null : { why: "not-idle", seconds: Math.ceil(Math.min(...waits) / 1000) };
}

/** Has every idle hero whose turn it is guard, or take the first of each pick. It also lets autopilots fight on. */
export class Nudge extends Command<z.infer<typeof Nudge.schema>> {
  static readonly schema = z.object({ verb: z.literal("nudge") });
  protected readonly phases: readonly Phase[] = ["fight", "camp"];

  protected override refuse(world: World): Refusal | null {
    return isStalled(world) ? null : refuseUnlessIdle(world, this.#others(world));
  }

  execute(world: World): void {
    const idle = this.#others(world).filter((hero) => untilIdle(world, hero) === 0);
    if (!world.fight) {
      for (const hero of idle) takeFirstOffers(world, hero);
      return;
    }
    const arena = new Arena(world);
    for (const { seat } of idle) {
      Object.assign(arena.hero(seat).stance, { guarding: true, acted: true });
      world.emit({ type: "guarded", seat, idle: true });
    }
    settle(arena);
  }

  #others(world: World): HeroState[] {
    return yetToAct(world).filter(({ seat, autopilot }) => seat !== this.seat && !autopilot);
  }
}

/** Hands a hero to the game until their person's next Command: one's own, an idle friend's, or all that are idle. */
export class Autopilot extends Command<z.infer<typeof Autopilot.schema>> {
  static readonly schema = z.object({ verb: z.literal("autopilot"), member: z.int().optional() });
  protected readonly phases = ANY_PHASE;
  override readonly free = true;

  protected override refuse(world: World): Refusal | null {
    const { member } = this.args;
    if (member !== undefined && !world.findHero(member)) return { why: "no-such-member" };
    if (member !== undefined && world.hero(member).autopilot) return { why: "on-autopilot" };
    if (member !== this.seat) return refuseUnlessIdle(world, this.#meant(world));
    return world.run.heroes.some(({ seat, autopilot }) => seat !== member && !autopilot) ? null : { why: "last-awake" };
  }

  execute(world: World): void {
    const own = this.args.member === this.seat;
    for (const hero of own ? [this.actor(world)] : this.#meant(world).filter((one) => untilIdle(world, one) === 0)) {
      hero.autopilot = true;
      delete hero.awaitedAt;
      world.emit({ type: "affected", who: { seat: hero.seat }, by: "rule.autopilot" });
    }
  }

  /** One who was made to guard is no longer awaited this round, but is still idle. */
  #meant(world: World): HeroState[] {
    const waitedFor = awaited(world);
    return world.run.heroes.filter(
      (hero) =>
        hero.seat !== this.seat &&
        hero.seat === (this.args.member ?? hero.seat) &&
        (waitedFor.includes(hero) || untilIdle(world, hero) === 0),
    );
  }
}

export const MEMBERSHIP = [Join, Quit, Remove, Nudge, Autopilot];
