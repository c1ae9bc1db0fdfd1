import { lookUp } from "../content.js";
import { ALL_POINTS, type Point } from "../geometry.js";
import { errandProgress, repliesFor } from "../people.js";
import type { World } from "../world.js";
import { glimpse } from "./layout.js";

export interface Unclaimed {
  what: "prize" | "elite" | "items" | "reward" | "vault";
  at: Point;
}

function owesReward(world: World, at: Point): boolean {
  const { run, content } = world;
  return (world.roomAt(at).people ?? []).some((person) => {
    const { errand } = lookUp(content.people, person.id);
    return run.heroes.some((hero) => {
      const offered = repliesFor(hero, person, content).some(({ consequence }) => consequence.kind === "reward");
      const progress = errand && offered && errandProgress(world, hero, errand);
      return progress && progress.done >= progress.goal;
    });
  });
}

function lyingAt(world: World, at: Point): Unclaimed["what"] | null {
  const seen = glimpse(world, at);
  if (seen.known === "door") return world.run.keys > 1 ? "vault" : null;
  if (seen.known !== "hint" && seen.known !== "visited") return null;
  if (seen.prize) return seen.kind === "!" ? "elite" : "prize";
  if (seen.known === "hint") return null;
  return owesReward(world, at) ? "reward" : seen.items.length > 0 ? "items" : null;
}

/** The rewards on this floor that the party knows of and hasn't taken. */
export function unclaimed(world: World): Unclaimed[] {
  return ALL_POINTS.flatMap((at) => {
    const what = lyingAt(world, at);
    return what ? { what, at } : [];
  });
}
