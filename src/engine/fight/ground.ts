import { lookUp, type Terrain } from "../content.js";
import { ALL_POINTS, includes, neighbours, type Point } from "../geometry.js";
import type { Random } from "../random.js";
import type { Arena } from "./arena.js";
import { place } from "./effects.js";

const USUAL_CELLS = [2, 3] as const;

/** Lays a new fight's terrain: what its enemies live on, or else one of the act's; and often a second, to act on it. */
export function layGround(arena: Arena, random: Random): void {
  const { content, act, run } = arena.world;
  const local = [...content.terrain.values()].filter(({ natural }) => natural?.act === act);
  const habitat = arena.enemies.find(({ species }) => species?.habitat)?.species?.habitat;
  const kinds = [...(habitat ? [lookUp(content.terrain, habitat)] : []), ...random.sample(local, local.length)];
  const count = run.depth > 1 && random.chance(content.tuning.mix.terrain) ? 2 : 1;
  for (const terrain of [...new Set(kinds)].slice(0, count)) scatter(arena, terrain, random);
}

/** The party never starts on any, and enemies only on what does no harm. */
function scatter(arena: Arena, { id, natural, harmful }: Terrain, random: Random): void {
  const { entries, loot } = arena.fight;
  const fits = (cell: Point): boolean =>
    (harmful ? arena.isFree(cell) : arena.isFloor(cell)) &&
    !arena.patchAt(cell) &&
    !includes([...entries, ...loot], cell);
  const laid: Point[] = [];
  for (let left = random.between(...(natural?.cells ?? USUAL_CELLS)); left > 0; left--) {
    const beside = natural?.pools ? laid.flatMap(neighbours).filter(fits) : [];
    const [cell] = random.sample(beside.length > 0 ? beside : ALL_POINTS.filter(fits), 1);
    if (!cell) return;
    place({ arena, source: null }, id, cell);
    const patch = arena.patchAt(cell);
    // What was here before the fight lasts for all of it.
    if (patch) patch.rounds = null;
    laid.push(cell);
  }
}
