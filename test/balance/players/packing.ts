import { sum } from "es-toolkit";
import type { Order } from "../../../src/engine/commands/registry.js";
import { type Item, lookUp } from "../../../src/engine/content.js";
import { carryLimit, POTION, weightOf } from "../../../src/engine/pack.js";
import { swapFor } from "../../../src/engine/swap.js";
import type { World } from "../../../src/engine/world.js";
import { allowed, firstAllowed, healthOf } from "./player.js";
import type { Taste } from "./taste.js";
import { isGear, spares } from "./worth.js";

/** Puts on the best gear, picks up what is of use, and takes what is best taken between fights. */
export function tendPack(view: World, seat: number, taste: Taste): Order | undefined {
  return equip(view, seat, taste) ?? pickUp(view, seat, taste) ?? useSupplies(view, seat);
}

export function equip(view: World, seat: number, taste: Taste): Order | undefined {
  const hero = view.hero(seat);
  const better = spares(hero, view.content).filter((item) => taste.forGear(hero, item) > 0);
  return firstAllowed(
    view,
    seat,
    better.map(({ id }) => ({ verb: "wield", item: id })),
  );
}

function pickUp(view: World, seat: number, taste: Taste): Order | undefined {
  const { content } = view;
  const hero = view.hero(seat);
  for (const item of (view.room.items ?? []).map((id) => lookUp(content.items, id))) {
    if (isGear(item) && taste.forGear(hero, item) <= 0) continue;
    const get: Order = { verb: "get", item: item.id };
    if (allowed(view, seat, get)) return get;
    const dropped = swapFor(hero, item.id, content)?.map((id) => lookUp(content.items, id));
    const isJunk = (other: Item): boolean =>
      spares(hero, content).includes(other) || (other.kind === item.kind && isGear(item) && item.kind !== "trinket");
    if (isGear(item) && dropped?.every(isJunk)) return { verb: "swap", item: item.id };
    const excess = weightOf(hero, content) + item.weight - carryLimit(hero, content);
    const junk = spares(hero, content);
    const makesRoom = excess > 0 && sum(junk.map(({ weight }) => weight)) >= excess;
    if (makesRoom && junk[0]) return { verb: "drop", item: junk[0].id };
  }
  return undefined;
}

function useSupplies(view: World, seat: number): Order | undefined {
  const hero = view.hero(seat);
  const wanted = hero.pack.filter((id) => {
    const { use, kind } = lookUp(view.content.items, id);
    return use === "anywhere" && id !== POTION && (kind === "scroll" || healthOf(hero) < 0.5);
  });
  return firstAllowed(
    view,
    seat,
    wanted.map((item) => ({ verb: "use", item })),
  );
}
