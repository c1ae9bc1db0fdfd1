import { commandFor, type Order } from "../../../src/engine/commands/registry.js";
import { maxHpOf } from "../../../src/engine/perks.js";
import type { HeroState } from "../../../src/engine/state.js";
import type { World } from "../../../src/engine/world.js";
import type { View } from "../view.js";

/** A seat's next presses, from the redacted view alone; none if it is waiting. Players remember nothing of a run. */
export type Player = (view: View, seat: number) => Order[];

export const DRINK: Order = { verb: "use", item: "potion" };

/** Whether the order's button is enabled. */
export function allowed(view: World, seat: number, order: Order): boolean {
  return commandFor(seat, order).check(view) === null;
}

export function firstAllowed(view: World, seat: number, orders: readonly Order[]): Order | undefined {
  return orders.find((order) => allowed(view, seat, order));
}

/** From 0 to 1. */
export function healthOf(hero: HeroState): number {
  return hero.hp / maxHpOf(hero);
}

/** Every value passes through here. One that isn't a number would lose each comparison, and nobody would notice. */
export function valued(value: number, what: string): number {
  if (!Number.isFinite(value)) throw new Error(`the value of ${what} is ${value}`);
  return value;
}
