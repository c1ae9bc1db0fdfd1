import { minBy, sum } from "es-toolkit";
import type { Order } from "../../../src/engine/commands/registry.js";
import { glimpse } from "../../../src/engine/floor/layout.js";
import { openRiddle } from "../../../src/engine/floor/secret.js";
import { ALL_POINTS, distance, neighbours } from "../../../src/engine/geometry.js";
import { KEY, POTION, potionsOf, refuseToCarry } from "../../../src/engine/pack.js";
import { buyPrice } from "../../../src/engine/trade.js";
import type { World } from "../../../src/engine/world.js";
import { Chart, type Place, unlock, walkTo } from "./chart.js";
import { wayDown } from "./deciding.js";
import { DRINK, firstAllowed, healthOf } from "./player.js";
import type { Taste } from "./taste.js";

/** Health below which a potion is drunk before entering, rather than on a turn of the fight. */
const DRINK_BEFORE = { boss: 0.55, fight: 0.3 };
/** Health, with some for each potion, at which an elite is taken on. */
const FIT_FOR_ELITE = 1.2;

/** Collects what the hints promise, looks for the finish by way of the quietest rooms, and leaves. */
export function travel(view: World, seat: number, taste: Taste): Order {
  const chart = new Chart(view);
  const { door, unexplored, bossAhead } = chart;
  const { keys } = view.run;
  const prize = unexplored.find(isPromising);
  if (prize) return walkTo(prize);
  const stone = openRiddle(view) && view.run.floor.secret?.at;
  const knock = stone && firstAllowed(view, seat, [{ verb: "knock", ...stone }]);
  if (knock) return knock;
  const hero = view.hero(seat);
  const { elite } = chart;
  if (elite && view.run.heroes.every((one) => healthOf(one) + 0.3 * Math.min(2, potionsOf(one)) >= FIT_FOR_ELITE)) {
    if (healthOf(hero) >= DRINK_BEFORE.boss) return walkTo(elite);
  }
  if (door && keys > (bossAhead ? 0 : 1)) return unlock(door);

  const finishFound = chart.find("f") !== undefined && !bossAhead;
  const store = chart.find("s");
  if (store?.steps && worthGoingBack(view, finishFound)) return walkTo(store);
  const leave = (): Order => {
    const order = chart.leave();
    return order.verb === "descend" ? wayDown(view, seat, taste) : order;
  };
  if (finishFound && keys > 0) return leave();

  const next = minBy(unexplored, (place) => reluctance(view, place));
  const limit = !next || next.kind === "b" ? DRINK_BEFORE.boss : DRINK_BEFORE.fight;
  const risky = next?.kind !== "n" && next?.kind !== "f";
  if (risky && healthOf(hero) < limit && potionsOf(hero) > 0) return DRINK;
  return next ? walkTo(next) : leave();
}

function isPromising({ kind, seen }: Place): boolean {
  return "prize" in seen || kind === "i" || kind === "p" || kind === "?" || kind === "d";
}

/** For the key to a finish already found, or for a potion when someone has none. */
function worthGoingBack(view: World, finishFound: boolean): boolean {
  const { run, content } = view;
  return run.heroes.some((hero) => {
    const affords = (item: string): boolean => buyPrice(hero, item, content) <= run.gold;
    if (finishFound) return run.keys === 0 && run.floor.wares.includes(KEY) && affords(KEY);
    return potionsOf(hero) === 0 && affords(POTION) && !refuseToCarry(hero, POTION, 1, content);
  });
}

/** Lowest for a room that is safe, opens up the map and leads toward the goal. */
function reluctance(view: World, place: Place): number {
  const health = sum(view.run.heroes.map(healthOf)) / view.run.heroes.length;
  const goal = ALL_POINTS.find((point) => view.roomAt(point).kind === "f");
  const start = ALL_POINTS.find((point) => view.roomAt(point).kind === "s") ?? place;
  const opened = neighbours(place).filter((point) => glimpse(view, point).known === "nothing").length;
  const progress = goal ? -distance(place, goal) : distance(place, start) * 0.5;
  const danger = { m: 1, b: 2, n: 0, f: 0 }[place.kind as string] ?? 0.3;
  return danger * (1 + 12 * (1 - health)) - progress - Math.min(opened, 2) * 0.8;
}
