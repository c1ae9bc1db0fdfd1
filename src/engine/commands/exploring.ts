import { z } from "zod";
import { pointSchema } from "../events.js";
import { startFight } from "../fight/encounter.js";
import { descend } from "../floor/descent.js";
import { enter, refuseEntry } from "../floor/entering.js";
import { bossAlive, hasSafeWay, isLocked, shutOut } from "../floor/layout.js";
import { DIRECTIONS, inside, type Point, same, toward } from "../geometry.js";
import type { Refusal } from "../refusals.js";
import type { World } from "../world.js";
import { Command } from "./command.js";

const MAZE = ["maze"] as const;

export class Move extends Command<z.infer<typeof Move.schema>> {
  static readonly schema = z.object({ verb: z.literal("move"), direction: z.enum(DIRECTIONS) });
  protected readonly phases = MAZE;

  protected override refuse(world: World): Refusal | null {
    const to = this.#destination(world);
    return inside(to) ? refuseEntry(world, this.actor(world), to) : { why: "off-map" };
  }

  execute(world: World): void {
    enter(world, this.actor(world), this.#destination(world));
  }

  #destination(world: World): Point {
    return toward(world.run.floor.at, this.args.direction);
  }
}

/** Any number of steps over known ground, in one Command. Only the last room is entered. */
export class Walk extends Command<z.infer<typeof Walk.schema>> {
  static readonly schema = pointSchema.extend({ verb: z.literal("walk") });
  protected readonly phases = MAZE;

  protected override refuse(world: World): Refusal | null {
    if (!inside(this.args)) return { why: "off-map" };
    if (same(this.args, world.run.floor.at)) return { why: "already-here" };
    // The way comes first, so that a refusal tells nothing about a room in the fog.
    return hasSafeWay(world, this.args) ? refuseEntry(world, this.actor(world), this.args) : { why: "no-safe-way" };
  }

  execute(world: World): void {
    enter(world, this.actor(world), this.args);
  }
}

export class Unlock extends Command<z.infer<typeof Unlock.schema>> {
  static readonly schema = pointSchema.extend({ verb: z.literal("unlock") });
  protected readonly phases = MAZE;

  protected override refuse(world: World): Refusal | null {
    if (!inside(this.args)) return { why: "off-map" };
    if (!hasSafeWay(world, this.args)) return { why: "no-safe-way" };
    if (!isLocked(world.roomAt(this.args))) return { why: "no-door" };
    return world.run.keys === 0 ? { why: "no-key" } : this.refuseRepeat(world, "unlock");
  }

  execute(world: World): void {
    if (world.run.keys === 1 && !this.agreed(world, "unlock")) return;
    world.run.keys--;
    world.roomAt(this.args).unlocked = true;
    world.emit({ type: "unlocked", seat: this.seat });
    enter(world, this.actor(world), this.args);
  }
}

/** For a party that stands on the finish. With no `way`, it takes the one that a friend has proposed, or the first. */
export class Descend extends Command<z.infer<typeof Descend.schema>> {
  static readonly schema = z.object({ verb: z.literal("descend"), way: z.int().min(0).optional() });
  protected readonly phases = MAZE;

  protected override refuse(world: World): Refusal | null {
    if (world.room.kind !== "f") return { why: "not-at-finish" };
    if (bossAlive(world)) return { why: "boss-alive" };
    if (world.run.keys === 0) return { why: "no-key" };
    if (this.#way(world) >= (world.run.floor.ways?.length ?? 1)) return { why: "no-such-choice" };
    return this.#dissents(world) ? null : this.refuseRepeat(world, "descend");
  }

  execute(world: World): void {
    const { run } = world;
    const way = this.#way(world);
    if (this.#dissents(world)) run.proposal = null;
    // The harsh way falls on everyone, so it takes two to choose it, however many keys there are.
    if ((run.keys > 1 && way === 0) || this.agreed(world, "descend")) descend(world, way);
    else if (run.proposal && run.floor.ways) run.proposal.way = way;
  }

  #way({ run }: World): number {
    return this.args.way ?? run.proposal?.way ?? 0;
  }

  #dissents(world: World): boolean {
    const proposed = world.run.proposal?.way;
    return proposed !== undefined && proposed !== this.#way(world);
  }
}

/** The way to a key that is always there: at the finish, or anywhere if a locked door cuts the finish off. */
export class Challenge extends Command<z.infer<typeof Challenge.schema>> {
  static readonly schema = z.object({ verb: z.literal("challenge") });
  protected readonly phases = MAZE;

  protected override refuse(world: World): Refusal | null {
    if (world.run.keys > 0) return { why: "have-key" };
    if (shutOut(world)) return null;
    if (world.room.kind !== "f") return { why: "not-at-finish" };
    return bossAlive(world) ? { why: "boss-alive" } : null;
  }

  execute(world: World): void {
    startFight(world, "warden");
  }
}
