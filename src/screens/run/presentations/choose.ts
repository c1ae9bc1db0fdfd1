import type { Content } from "../../../engine/content.js";
import { World } from "../../../engine/world.js";
import { type Presentation, Scene, type Viewing } from "../scene.js";
import { CrowdedGrid } from "./crowded-grid.js";
import { Described } from "./described.js";
import { Grid } from "./grid.js";

const GRID = new Grid();
const CROWDED_GRID = new CrowdedGrid();
const DESCRIBED = new Described();

/** How many enemies and companions can be told of in full. */
const ROOMY = 2;

function isCrowded({ phase, fight, run }: World): boolean {
  if (phase !== "fight" || !fight) return false;
  return run.heroes.length > 1 || fight.enemies.filter(({ hp }) => hp > 0).length + fight.allies.length > ROOMY;
}

/** Pages outside a run have no `world`. */
export function presentationFor({ textMode }: { textMode: boolean }, world?: World): Presentation {
  if (textMode) return DESCRIBED;
  return world && isCrowded(world) ? CROWDED_GRID : GRID;
}

export function openScene(viewing: Viewing, content: Content, now: number): Scene {
  const world = new World(viewing.run, content, now);
  return new Scene(viewing, world, presentationFor(viewing.player, world));
}
