import { maxBy } from "es-toolkit";
import type { Order } from "../../../src/engine/commands/registry.js";
import type { World } from "../../../src/engine/world.js";
import type { View } from "../view.js";
import { second } from "./chart.js";
import { decide } from "./deciding.js";
import { equip, tendPack } from "./packing.js";
import type { Player } from "./player.js";
import { travel } from "./route.js";
import { shop } from "./shopping.js";
import { talk } from "./talking.js";
import type { Taste } from "./taste.js";

/** A good player. Its variants differ in nothing but how they fight, or in what they like. */
export function planner(fight: Player, taste: Taste): Player {
  return (view, seat) => {
    const order = view.fight ? equip(view, seat, taste) : (pick(view, seat, taste) ?? explore(view, seat, taste));
    if (order) return [order];
    return view.fight ? fight(view, seat) : [];
  };
}

function pick(view: World, seat: number, taste: Taste): Order | undefined {
  const hero = view.hero(seat);
  const boon = maxBy(hero.offers[0] ?? [], (id) => taste.forPrize(hero, id));
  return boon ? { verb: "boon", boon } : undefined;
}

function explore(view: View, seat: number, taste: Taste): Order | undefined {
  if (view.phase !== "maze") return undefined;
  if (view.run.proposal) return second(view, seat);
  const own = tendPack(view, seat, taste) ?? shop(view, seat, taste) ?? talk(view, seat) ?? decide(view, seat, taste);
  return own ?? (view.run.heroes[0]?.seat === seat ? travel(view, seat, taste) : undefined);
}
