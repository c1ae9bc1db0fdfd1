import { minBy } from "es-toolkit";
import type { Order } from "../../../src/engine/commands/registry.js";
import { boonOrRelic } from "../../../src/engine/content.js";
import type { World } from "../../../src/engine/world.js";
import { second } from "./chart.js";
import type { Dodging } from "./options.js";
import { tendPack } from "./packing.js";
import type { Player } from "./player.js";
import { travel } from "./route.js";
import { shop } from "./shopping.js";
import { fightTurn } from "./tactics.js";
import { talk } from "./talking.js";
import { perksWorth } from "./worth.js";

/** A good player. Its variants differ in nothing but how they treat red cells. */
export function planner(dodging: Dodging): Player {
  return (view, seat) => {
    if (view.fight) return fightTurn(view, seat, dodging);
    const order = view.phase === "camp" ? chooseBoon(view, seat) : explore(view, seat);
    return order ? [order] : [];
  };
}

function chooseBoon(view: World, seat: number): Order | undefined {
  const hero = view.hero(seat);
  const worth = (id: string): number => perksWorth(boonOrRelic(view.content, id), hero, view.content);
  const boon = minBy(view.run.floor.boons, (id) => -worth(id));
  return boon && hero.choosingBoon ? { verb: "boon", boon } : undefined;
}

function explore(view: World, seat: number): Order | undefined {
  if (view.run.proposal) return second(view, seat);
  const own = tendPack(view, seat) ?? shop(view, seat) ?? talk(view, seat);
  return own ?? (view.run.heroes[0]?.seat === seat ? travel(view, seat) : undefined);
}
