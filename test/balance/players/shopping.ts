import { maxBy, uniq } from "es-toolkit";
import type { Order } from "../../../src/engine/commands/registry.js";
import { type Item, lookUp } from "../../../src/engine/content.js";
import { FLOORS_PER_ACT } from "../../../src/engine/modes.js";
import { KEY, POTION, potionsOf } from "../../../src/engine/pack.js";
import type { HeroState } from "../../../src/engine/state.js";
import { buyPrice, shelfFor, shopHere } from "../../../src/engine/trade.js";
import type { World } from "../../../src/engine/world.js";
import { allowed, valued } from "./player.js";
import type { Taste } from "./taste.js";
import { isGear, spares } from "./worth.js";

/** By how many are already held. Gear is in the same units, but lasts. */
const POTION_WORTH = [20, 10, 5, 2];
const KEY_WORTH = [40, 3];
const SUPPLY_WORTH = 1;
/** Gold is kept for later rather than spent on less than this much worth a coin. */
const BARGAIN = 0.06;
/** What a coin usually buys. */
export const COIN = 0.12;

/** Sells treasure and spare gear, then buys whatever gives most for its price. */
export function shop(view: World, seat: number, taste: Taste): Order | undefined {
  const here = shopHere(view);
  if (!here) return undefined;
  const hero = view.hero(seat);
  const [sale] = saleable(view, hero);
  if (sale) return { verb: "sell", item: sale.id, amount: 1 };
  return bestBuy(view, seat, [...here.endless, ...here.wares], taste);
}

export function saleable({ content }: World, hero: HeroState): Item[] {
  const treasure = hero.pack.map((id) => lookUp(content.items, id)).filter(({ kind }) => kind === "treasure");
  return [...treasure, ...spares(hero, content)];
}

function bestBuy(view: World, seat: number, stock: string[], taste: Taste): Order | undefined {
  const { content, run } = view;
  const hero = view.hero(seat);
  const items = uniq(stock).map((id) => ({
    id,
    order: { verb: "buy", item: id, amount: 1 } satisfies Order,
    value: itemWorth(view, hero, lookUp(content.items, id), taste) / buyPrice(hero, id, content),
  }));
  const prizes = shelfFor(view, hero).map(({ id, price }) => ({
    id,
    order: { verb: "purchase", prize: id } satisfies Order,
    value: taste.forPrize(hero, id) / price,
  }));
  const wanted = [...items, ...prizes].filter(
    ({ id, order, value }) => valued(value, id) >= BARGAIN && allowed(view, seat, order),
  );
  // The purse is shared, so the way out comes before any one hero's wants.
  const key = run.heroes.length > 1 && run.keys === 0 ? wanted.find(({ id }) => id === KEY) : undefined;
  return (key ?? maxBy(wanted, ({ value }) => value))?.order;
}

/** What one more is worth; or with a `change` of -1, the last one that the hero has. */
export function itemWorth({ run }: World, hero: HeroState, item: Item, taste: Taste, change = 0): number {
  if (item.id === POTION) return POTION_WORTH[potionsOf(hero) + change] ?? 0;
  // A boss drops the key to its own floor.
  if (item.id === KEY) return KEY_WORTH[run.keys + change + (run.depth % FLOORS_PER_ACT === 0 ? 1 : 0)] ?? 0;
  if (isGear(item)) return taste.forGear(hero, item);
  return item.use === "fight" && !hero.pack.includes(item.id) ? SUPPLY_WORTH : 0;
}
