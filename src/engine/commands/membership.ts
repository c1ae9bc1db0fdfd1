import { z } from "zod";
import { creditArrival, creditDeparture } from "../credit.js";
import { getUp } from "../fight/aftermath.js";
import { Arena } from "../fight/arena.js";
import { fitToParty } from "../fight/encounter.js";
import { settle } from "../fight/rounds.js";
import { orThrow } from "../or-throw.js";
import { MAX_PARTY, MAX_SEATS, newHero, nextSeat, outfit, partySize, untilIdle } from "../party.js";
import { takeFirstOffers } from "../prizes.js";
import type { Refusal } from "../refusals.js";
import { sheetSchema } from "../sheet/character-sheet.js";
import type { HeroState } from "../state.js";
import type { Phase, World } from "../world.js";
import { ANY_PHASE, AT_PEACE, Command } from "./command.js";

/** The run goes on for the rest: enemies shrink to fit them, and if they all lie fallen they get up. */
function depart(world: World, hero: HeroState, removed: boolean): void {
  const { run } = world;
  creditDeparture(run, hero);
  run.heroes = run.heroes.filter((other) => other !== hero);
  run.away.push(hero);
  if (run.proposal?.seat === hero.seat) run.proposal = null;
  world.emit({ type: "left", seat: hero.seat, removed });
  if (!world.fight) return;
  fitToParty(world);
  const arena = new Arena(world);
  for (const fallen of arena.heroes.every(({ isDead }) => isDead) ? arena.heroes : []) {
    const spot = orThrow(arena.nearestFree(fallen), "free cell");
    getUp(world, fallen.state);
    Object.assign(fallen.stance, spot);
    fallen.stance.acted = false;
  }
  settle(arena);
}

/** Carries the sheet, so that a log replays without the database. */
export class Join extends Command<z.infer<typeof Join.schema>> {
  static readonly schema = z.object({ verb: z.literal("join"), sheet: sheetSchema, heirloom: z.string().nullable() });
  protected readonly phases = AT_PEACE;

  protected override hasStanding(): boolean {
    return true;
  }

  protected override refuse(world: World): Refusal | null {
    const { run } = world;
    if (world.mode.solo) return { why: "solo-only" };
    if (world.findHero(this.seat)) return { why: "already-joined" };
    if (partySize(run) >= MAX_PARTY) return { why: "party-full" };
    const returning = run.away.some(({ seat }) => seat === this.seat);
    return returning || (this.seat === nextSeat(run) && this.seat < MAX_SEATS) ? null : { why: "too-many-seats" };
  }

  execute(world: World): void {
    const { run, content, now } = world;
    const returning = run.away.find(({ seat }) => seat === this.seat);
    const hero = returning ?? newHero(this.seat, this.args.sheet, content, now);
    hero.symbol = content.heroSymbols.findIndex((_, symbol) => run.heroes.every((other) => other.symbol !== symbol));
    if (world.phase !== "camp") hero.offers = [];
    run.away = run.away.filter((other) => other !== hero);
    run.heroes.push(hero);
    world.emit({ type: "joined", seat: this.seat });
    creditArrival(run, hero);
    if (!returning) outfit(world, hero, this.args.heirloom);
    if (hero.hp === 0) getUp(world, hero);
  }
}

/** Ends the run for the last hero in it. With others left, only this hero goes. */
export class Quit extends Command<z.infer<typeof Quit.schema>> {
  static readonly schema = z.object({ verb: z.literal("quit") });
  protected readonly phases = ANY_PHASE;

  execute(world: World): void {
    if (world.run.heroes.length > 1) {
      depart(world, this.actor(world), false);
      return;
    }
    world.run.ending = { how: "quit" };
    world.outdateControls();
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

/** Has every idle hero whom the party is waiting for guard, or take the first boon. */
export class Nudge extends Command<z.infer<typeof Nudge.schema>> {
  static readonly schema = z.object({ verb: z.literal("nudge") });
  protected readonly phases: readonly Phase[] = ["fight", "camp"];

  protected override refuse(world: World): Refusal | null {
    const waits = this.#awaited(world).map((hero) => untilIdle(world, hero));
    if (waits.length === 0) return { why: "nobody-waiting" };
    return waits.includes(0) ? null : { why: "not-idle", seconds: Math.ceil(Math.min(...waits) / 1000) };
  }

  execute(world: World): void {
    const idle = this.#awaited(world).filter((hero) => untilIdle(world, hero) === 0);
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

  #awaited(world: World): HeroState[] {
    const heroes = world.fight
      ? new Arena(world).waiting.map(({ state }) => state)
      : world.run.heroes.filter((hero) => hero.offers.length > 0);
    return heroes.filter(({ seat }) => seat !== this.seat);
  }
}

export const MEMBERSHIP = [Join, Quit, Remove, Nudge];
