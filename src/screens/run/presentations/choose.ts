import type { Content } from "../../../engine/content.js";
import { World } from "../../../engine/world.js";
import { type Presentation, Scene, type Viewing } from "../scene.js";
import { Described } from "./described.js";
import { Grid } from "./grid.js";
import { SharedGrid } from "./shared-grid.js";

const GRID = new Grid();
const SHARED_GRID = new SharedGrid();
const DESCRIBED = new Described();

/** Pages outside a run have no `world`. */
export function presentationFor({ textMode }: { textMode: boolean }, world?: World): Presentation {
  if (textMode) return DESCRIBED;
  return world?.phase === "fight" && world.run.heroes.length > 1 ? SHARED_GRID : GRID;
}

export function openScene(viewing: Viewing, content: Content, now: number): Scene {
  const world = new World(viewing.run, content, now);
  return new Scene(viewing, world, presentationFor(viewing.player, world));
}
