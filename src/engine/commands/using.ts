import { z } from "zod";
import { once, unfold } from "../behaviour.js";
import { lookUp } from "../content.js";
import { Arena } from "../fight/arena.js";
import { causeFor, runHooks } from "../fight/hooks.js";
import { POTION, refuseUnlessCarried, takeOut } from "../pack.js";
import type { Refusal } from "../refusals.js";
import type { World } from "../world.js";
import { ArenaCommand } from "./arena-command.js";
import { ANY_PHASE } from "./command.js";

/** Drinks a potion or reads a scroll. In a fight that is the turn's action, unless the item is quick. */
export class Use extends ArenaCommand<z.infer<typeof Use.schema>> {
  static readonly schema = z.object({ verb: z.literal("use"), item: z.string() });
  protected readonly phases = ANY_PHASE;
  override readonly passive = this.args.item === POTION;

  protected override refuse(world: World): Refusal | null {
    const { item } = this.args;
    if (item === POTION && !this.actor(world).pack.includes(POTION)) return { why: "no-potion" };
    const refusal = refuseUnlessCarried(this.actor(world), item, 1) ?? this.refuseTurn(world);
    if (refusal) return refusal;
    const thing = lookUp(world.content.items, item);
    if (!thing.use) return { why: "not-usable", item };
    if (!world.fight && thing.use !== "anywhere") return { why: "fight-only", item };
    const hero = new Arena(world).hero(this.seat);
    return unfold([once(thing)]).flatMap((held) => held.behaviour.refuseUse?.(causeFor(hero, held)) ?? [])[0] ?? null;
  }

  act(arena: Arena): undefined {
    const { world } = arena;
    const { item } = this.args;
    const hero = arena.hero(this.seat);
    const thing = lookUp(world.content.items, item);
    takeOut(hero.state, item);
    world.emit({ type: "used", seat: this.seat, item });
    if (item === POTION) world.run.tally.potions++;
    hero.stance.acted = !thing.quick;
    runHooks(hero, unfold([once(thing)]), "onUse");
  }
}
