import { z } from "zod";
import { lookUp } from "../content.js";
import { removeOne } from "../lists.js";
import {
  leaveInRoom,
  refuseAmount,
  refuseToCarry,
  refuseUnlessCarried,
  stow,
  takeOut,
  takeUp,
  takeUpIfBetter,
  takeUpSpare,
} from "../pack.js";
import type { Refusal } from "../refusals.js";
import type { HeroState } from "../state.js";
import { swapFor } from "../swap.js";
import type { Phase, World } from "../world.js";
import { AT_PEACE, Command } from "./command.js";

const item = z.string();

function putDown(world: World, hero: HeroState, item: string): void {
  takeOut(hero, item);
  leaveInRoom(world, item);
  world.emit({ type: "handled", seat: hero.seat, item, how: "dropped" });
}

export class Get extends Command<z.infer<typeof Get.schema>> {
  static readonly schema = z.object({ verb: z.literal("get"), item });
  protected readonly phases = AT_PEACE;

  protected override refuse(world: World): Refusal | null {
    const { item } = this.args;
    if (!world.room.items?.includes(item)) return { why: "not-here", item };
    return refuseToCarry(this.actor(world), item, 1, world.content);
  }

  execute(world: World): void {
    const { item } = this.args;
    removeOne(world.room.items ?? [], item);
    stow(world, this.actor(world), item);
    world.emit({ type: "handled", seat: this.seat, item, how: "got" });
    takeUpIfBetter(world, this.actor(world), item);
  }
}

/** Gets a find that is too heavy by putting down what `swapFor` names, and takes it up if it is to be wielded or worn. */
export class Swap extends Command<z.infer<typeof Swap.schema>> {
  static readonly schema = z.object({ verb: z.literal("swap"), item });
  protected readonly phases = AT_PEACE;

  protected override refuse(world: World): Refusal | null {
    const { item } = this.args;
    const hero = this.actor(world);
    if (!world.room.items?.includes(item)) return { why: "not-here", item };
    return swapFor(hero, item, world.content) ? null : refuseToCarry(hero, item, 1, world.content);
  }

  execute(world: World): void {
    const { item } = this.args;
    const hero = this.actor(world);
    const dropped = swapFor(hero, item, world.content) ?? [];
    for (const id of dropped) putDown(world, hero, id);
    new Get(this.seat, { verb: "get", item }).execute(world);
    const wield = new Wield(this.seat, { verb: "wield", item });
    if (!wield.check(world)) wield.execute(world);
    for (const id of dropped) takeUpSpare(world, hero, id);
  }
}

export class Drop extends Command<z.infer<typeof Drop.schema>> {
  static readonly schema = z.object({ verb: z.literal("drop"), item });
  protected readonly phases = AT_PEACE;

  protected override refuse(world: World): Refusal | null {
    return refuseUnlessCarried(this.actor(world), this.args.item, 1);
  }

  execute(world: World): void {
    putDown(world, this.actor(world), this.args.item);
    takeUpSpare(world, this.actor(world), this.args.item);
  }
}

/** Takes up a weapon, or puts on armour. */
export class Wield extends Command<z.infer<typeof Wield.schema>> {
  static readonly schema = z.object({ verb: z.literal("wield"), item });
  protected readonly phases: readonly Phase[] = [...AT_PEACE, "fight"];
  override readonly free = true;

  protected override refuse(world: World): Refusal | null {
    const hero = this.actor(world);
    const { item } = this.args;
    const refusal = refuseUnlessCarried(hero, item, 1) ?? this.refuseTurn(world);
    if (refusal) return refusal;
    const { kind } = lookUp(world.content.items, item);
    if (kind !== "weapon" && kind !== "armour") return { why: "not-equipment", item };
    if (item === hero.wielded || item === hero.worn) return { why: "already-equipped", item };
    return kind === "armour" && world.fight ? { why: "in-fight" } : null;
  }

  execute(world: World): void {
    takeUp(world, this.actor(world), lookUp(world.content.items, this.args.item));
  }
}

export class Give extends Command<z.infer<typeof Give.schema>> {
  static readonly schema = z.object({ verb: z.literal("give"), item, to: z.int(), amount: z.number() });
  protected readonly phases = AT_PEACE;

  protected override refuse(world: World): Refusal | null {
    const { item, to, amount } = this.args;
    const taker = world.findHero(to);
    if (to === this.seat) return { why: "not-yourself" };
    if (!taker) return { why: "no-such-member" };
    return (
      refuseAmount(amount) ??
      refuseUnlessCarried(this.actor(world), item, amount) ??
      refuseToCarry(taker, item, amount, world.content)
    );
  }

  execute(world: World): void {
    const { item, to, amount } = this.args;
    for (let given = 0; given < amount; given++) {
      takeOut(this.actor(world), item);
      stow(world, world.hero(to), item);
    }
    world.emit({ type: "gave", seat: this.seat, item, amount, to });
    takeUpSpare(world, this.actor(world), item);
    takeUpIfBetter(world, world.hero(to), item);
  }
}
