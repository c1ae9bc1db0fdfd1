import { z } from "zod";
import { countOf, removeOne } from "../lists.js";
import { orThrow } from "../or-throw.js";
import {
  refuseAmount,
  refuseToCarry,
  refuseUnlessCarried,
  stow,
  takeOut,
  takeUpIfBetter,
  takeUpSpare,
} from "../pack.js";
import { grant } from "../prizes.js";
import type { Refusal } from "../refusals.js";
import { buyPrice, sellPrice, shelfFor, shopHere } from "../trade.js";
import type { World } from "../world.js";
import { AT_PEACE, Command } from "./command.js";

const deal = { item: z.string(), amount: z.number() };

export class Buy extends Command<z.infer<typeof Buy.schema>> {
  static readonly schema = z.object({ verb: z.literal("buy"), ...deal });
  protected readonly phases = AT_PEACE;

  protected override refuse(world: World): Refusal | null {
    const { item, amount } = this.args;
    const shop = shopHere(world);
    if (!shop) return { why: "no-shop" };
    const refusal = refuseAmount(amount);
    if (refusal) return refusal;
    const have = shop.endless.includes(item) ? amount : countOf(shop.wares, item);
    if (have === 0) return { why: "not-for-sale", item };
    if (have < amount) return { why: "short-stock", item, have, amount };
    const cost = this.#cost(world);
    if (cost > world.run.gold) return { why: "too-poor", cost, gold: world.run.gold };
    return refuseToCarry(this.actor(world), item, amount, world.content);
  }

  execute(world: World): void {
    const { item, amount } = this.args;
    const gold = this.#cost(world);
    world.run.gold -= gold;
    for (let bought = 0; bought < amount; bought++) {
      removeOne(orThrow(shopHere(world), "shop").wares, item);
      stow(world, this.actor(world), item);
    }
    world.emit({ type: "traded", seat: this.seat, item, amount, gold, how: "bought" });
    takeUpIfBetter(world, this.actor(world), item);
  }

  #cost(world: World): number {
    return buyPrice(this.actor(world), this.args.item, world.content) * this.args.amount;
  }
}

/** What is sold joins the shop's stock, so a mistake can be bought back. */
export class Sell extends Command<z.infer<typeof Sell.schema>> {
  static readonly schema = z.object({ verb: z.literal("sell"), ...deal });
  protected readonly phases = AT_PEACE;

  protected override refuse(world: World): Refusal | null {
    const { item, amount } = this.args;
    if (!shopHere(world)) return { why: "no-shop" };
    const refusal = refuseAmount(amount) ?? refuseUnlessCarried(this.actor(world), item, amount);
    return refusal ?? (sellPrice(this.actor(world), item, world.content) === null ? { why: "no-price", item } : null);
  }

  execute(world: World): void {
    const { item, amount } = this.args;
    const shop = orThrow(shopHere(world), "shop");
    const gold = orThrow(sellPrice(this.actor(world), item, world.content), "price") * amount;
    world.addGold(gold);
    for (let sold = 0; sold < amount; sold++) {
      takeOut(this.actor(world), item);
      if (!shop.endless.includes(item)) shop.wares.push(item);
    }
    world.emit({ type: "traded", seat: this.seat, item, amount, gold, how: "sold" });
    takeUpSpare(world, this.actor(world), item);
  }
}

/** Buys a relic or an upgrade. */
export class Purchase extends Command<z.infer<typeof Purchase.schema>> {
  static readonly schema = z.object({ verb: z.literal("purchase"), prize: z.string() });
  protected readonly phases = AT_PEACE;

  protected override refuse(world: World): Refusal | null {
    if (!shopHere(world)) return { why: "no-shop" };
    const cost = this.#cost(world);
    if (cost === undefined) return { why: "not-on-shelf" };
    return cost > world.run.gold ? { why: "too-poor", cost, gold: world.run.gold } : null;
  }

  execute(world: World): void {
    const { prize } = this.args;
    const gold = orThrow(this.#cost(world), "price");
    const shelf = orThrow(world.run.floor.shelf, "shelf");
    if (shelf.relics.includes(prize)) removeOne(shelf.relics, prize);
    else shelf.trained.push(this.seat);
    world.run.gold -= gold;
    grant(world, this.actor(world), prize);
    world.emit({ type: "purchased", seat: this.seat, gold });
  }

  #cost(world: World): number | undefined {
    return shelfFor(world, this.actor(world)).find(({ id }) => id === this.args.prize)?.price;
  }
}
