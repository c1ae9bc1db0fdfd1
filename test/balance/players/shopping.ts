import { minBy, uniq } from "es-toolkit";
import type { Order } from "../../../src/engine/commands/registry.js";
import { type Item, lookUp } from "../../../src/engine/content.js";
import { FLOORS_PER_ACT } from "../../../src/engine/modes.js";
import { KEY, POTION, potionsOf } from "../../../src/engine/pack.js";
import type { HeroState } from "../../../src/engine/state.js";
import { buyPrice, shopHere } from "../../../src/engine/trade.js";
import type { World } from "../../../src/engine/world.js";
import { allowed } from "./player.js";
import type { Taste } from "./taste.js";
import { isGear, spares } from "./worth.js";

/** By how many are already held. Gear is in the same units, but lasts. */
const POTION_WORTH = [30, 14, 8, 4];
const KEY_WORTH = [60, 7];
const SUPPLY_WORTH = 3;
/** Gold is kept for later rather than spent on less than this much worth a coin. */
const BARGAIN = 0.12;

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
  const buy = (item: string): Order => ({ verb: "buy", item, amount: 1 });
  const value = (id: string): number =>
    worth(view, hero, lookUp(content.items, id), taste) / buyPrice(hero, id, content);
  const wanted = uniq(stock).filter((id) => value(id) >= BARGAIN && allowed(view, seat, buy(id)));
  const best = minBy(wanted, (id) => -value(id));
  // The purse is shared, so the way out comes before any one hero's wants.
  const needsKey = run.heroes.length > 1 && wanted.includes(KEY) && run.keys === 0;
  return best ? buy(needsKey ? KEY : best) : undefined;
}

function worth({ run }: World, hero: HeroState, item: Item, taste: Taste): number {
  if (item.id === POTION) return POTION_WORTH[potionsOf(hero)] ?? 0;
  // A boss drops the key to its own floor.
  if (item.id === KEY) return KEY_WORTH[run.keys + (run.depth % FLOORS_PER_ACT === 0 ? 1 : 0)] ?? 0;
  if (isGear(item)) return taste.forGear(hero, item);
  return item.use && item.id !== "scroll-map" && !hero.pack.includes(item.id) ? SUPPLY_WORTH : 0;
}
