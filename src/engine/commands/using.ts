import { z } from "zod";
import { type ItemUse, lookUp } from "../content.js";
import { Arena } from "../fight/arena.js";
import { settle } from "../fight/rounds.js";
import { depthGrowth } from "../fight/scaling.js";
import { hint } from "../floor/layout.js";
import { present } from "../lists.js";
import { POTION, part, refuseToPart } from "../pack.js";
import { atLeastOne, maxHpOf, scaleOf } from "../perks.js";
import type { Refusal } from "../refusals.js";
import type { World } from "../world.js";
import { ANY_PHASE, Command } from "./command.js";

const OUT_OF_FIGHT: readonly ItemUse["kind"][] = ["heal", "reveal"];

/** Drinks a potion or reads a scroll. In a fight that is the turn's action. */
export class Use extends Command<z.infer<typeof Use.schema>> {
  static readonly schema = z.object({ verb: z.literal("use"), item: z.string() });
  protected readonly phases = ANY_PHASE;

  protected override refuse(world: World): Refusal | null {
    const hero = this.actor(world);
    const { item } = this.args;
    if (item === POTION && !hero.pack.includes(POTION)) return { why: "no-potion" };
    const refusal = refuseToPart(hero, item, 1) ?? this.refuseTurn(world);
    if (refusal) return refusal;
    const { use } = lookUp(world.content.items, item);
    if (!use) return { why: "not-usable", item };
    if (!world.fight && !OUT_OF_FIGHT.includes(use.kind)) return { why: "fight-only", item };
    if (use.kind === "heal" && hero.hp === maxHpOf(hero)) return { why: "full-health" };
    if (use.kind === "reveal" && world.run.floor.rooms.every((room) => room.visited || room.hinted)) {
      return { why: "nothing-to-reveal" };
    }
    if (use.kind !== "recharge") return null;
    const { chargesSpent, signaturesSpent } = Arena.of(world).hero(this.seat).fighter;
    return chargesSpent + signaturesSpent === 0 ? { why: "nothing-to-restore" } : null;
  }

  execute(world: World): void {
    const hero = this.actor(world);
    const { item } = this.args;
    const use = present(lookUp(world.content.items, item).use, "use");
    const healed =
      use.kind === "heal" ? Math.min(maxHpOf(hero) - hero.hp, atLeastOne((maxHpOf(hero) * use.amount) / 100)) : 0;
    part(hero, item);
    hero.hp += healed;
    world.emit({ type: "used", seat: this.seat, item, healed });
    if (item === POTION) world.run.tally.potions++;
    if (use.kind === "reveal") hint(world, () => true);
    if (world.fight) this.#useInFight(Arena.of(world), use);
  }

  #useInFight(arena: Arena, use: ItemUse): void {
    const { world, fight } = arena;
    const { fighter, state } = arena.hero(this.seat);
    if (use.kind === "ward") fighter.ward += atLeastOne(use.amount * scaleOf(state));
    if (use.kind === "might") fighter.might += use.amount;
    if (use.kind === "recharge") Object.assign(fighter, { chargesSpent: 0, signaturesSpent: 0 });
    for (const enemy of arena.enemies) {
      if (use.kind === "freeze") enemy.interrupt();
      if (use.kind !== "blast") continue;
      const damage = atLeastOne(use.amount * fight.scale * depthGrowth(world, "hp"));
      world.emit({ type: "hurt", hit: enemy.takeDamage(damage), by: "blast" });
    }
    // What only prepares the hero is quick, or it would never be worth a turn.
    fighter.acted = use.kind === "heal" || use.kind === "blast";
    settle(arena);
  }
}
