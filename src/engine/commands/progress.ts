import { z } from "zod";
import { bossAlive } from "../floor/layout.js";
import { FLOORS_PER_ACT } from "../modes.js";
import { canBeHeirloom, refuseUnlessCarried } from "../pack.js";
import { takeOffer } from "../prizes.js";
import type { Refusal } from "../refusals.js";
import type { World } from "../world.js";
import { ANY_PHASE, AT_PEACE, Command } from "./command.js";

/** From a boss's fall until the boon on the floor below has been chosen. */
export function mayGoHome(world: World): boolean {
  const { depth, floor } = world.run;
  if (!world.mode.heirlooms) return false;
  const justArrived = world.phase === "camp" && floor.rooms.filter(({ visited }) => visited).length === 1;
  if (justArrived) return depth > 1 && depth % FLOORS_PER_ACT === 1;
  return floor.rooms.some((room) => room.kind === "b") && !bossAlive(world);
}

export class ChooseBoon extends Command<z.infer<typeof ChooseBoon.schema>> {
  static readonly schema = z.object({ verb: z.literal("boon"), boon: z.string() });
  protected readonly phases = ANY_PHASE;

  protected override refuse(world: World): Refusal | null {
    return this.actor(world).offers[0]?.includes(this.args.boon) ? null : { why: "no-boon" };
  }

  execute(world: World): void {
    takeOffer(world, this.actor(world), this.args.boon);
  }
}

/** Names the heirloom that the hero takes if the party goes home. */
export class Keep extends Command<z.infer<typeof Keep.schema>> {
  static readonly schema = z.object({ verb: z.literal("keep"), item: z.string() });
  protected readonly phases = AT_PEACE;
  override readonly free = true;

  protected override refuse(world: World): Refusal | null {
    const { item } = this.args;
    if (!mayGoHome(world)) return { why: "no-way-home" };
    return (
      refuseUnlessCarried(this.actor(world), item, 1) ??
      (canBeHeirloom(item, world.content) ? null : { why: "not-heirloom", item })
    );
  }

  execute(world: World): void {
    this.actor(world).heirloom = this.args.item;
    world.emit({ type: "handled", seat: this.seat, item: this.args.item, how: "kept" });
  }
}

export class GoHome extends Command<z.infer<typeof GoHome.schema>> {
  static readonly schema = z.object({ verb: z.literal("home") });
  protected readonly phases = AT_PEACE;

  protected override refuse(world: World): Refusal | null {
    return mayGoHome(world) ? this.refuseRepeat(world, "home") : { why: "no-way-home" };
  }

  execute(world: World): void {
    if (!this.agreed(world, "home")) return;
    world.run.ending = { how: "home" };
    world.outdateControls();
  }
}
