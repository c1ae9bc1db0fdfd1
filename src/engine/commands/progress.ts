import { z } from "zod";
import { bossAlive } from "../floor/layout.js";
import { FLOORS_PER_ACT } from "../modes.js";
import { canBeHeirloom, refuseUnlessCarried } from "../pack.js";
import type { Refusal } from "../refusals.js";
import type { HeroState } from "../state.js";
import type { World } from "../world.js";
import { ANY_PHASE, AT_PEACE, Command } from "./command.js";

export function grantBoon(world: World, hero: HeroState, boon: string): void {
  if (world.content.relics.has(boon)) hero.relics.push(boon);
  else hero.boons[boon] = (hero.boons[boon] ?? 0) + 1;
  hero.choosingBoon = false;
  world.emit({ type: "boon", seat: hero.seat, boon });
  if (world.phase !== "camp") world.outdateControls();
}

/** From a boss's fall until the boon on the floor below has been chosen. */
export function mayGoHome(world: World): boolean {
  const { depth, floor } = world.run;
  if (!world.mode.heirlooms) return false;
  if (world.phase === "camp") return depth % FLOORS_PER_ACT === 1;
  return floor.rooms.some((room) => room.kind === "b") && !bossAlive(world);
}

export class ChooseBoon extends Command<z.infer<typeof ChooseBoon.schema>> {
  static readonly schema = z.object({ verb: z.literal("boon"), boon: z.string() });
  protected readonly phases = ANY_PHASE;

  protected override refuse(world: World): Refusal | null {
    return this.actor(world).choosingBoon && world.run.floor.boons.includes(this.args.boon) ? null : { why: "no-boon" };
  }

  execute(world: World): void {
    grantBoon(world, this.actor(world), this.args.boon);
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
