import { minBy } from "es-toolkit";
import type { Content } from "../../../src/engine/content.js";
import { isOpen } from "../../../src/engine/floor/layout.js";
import { ALL_POINTS, type Direction, heading, neighbours, same, waysFrom } from "../../../src/engine/geometry.js";
import type { Run } from "../../../src/engine/state.js";
import { World } from "../../../src/engine/world.js";

export interface Stride {
  direction: Direction;
  x: number;
  y: number;
}

/** The next step toward the nearest monster, and after one fight toward the stairs. It reads the save, fog and all. */
export function nextStride(run: Run, content: Content): Stride {
  const world = new World(run, content, 0);
  const { at } = run.floor;
  // A fight can be won with no kill, as by holding out.
  const fought = run.floor.rooms.some(({ kind, cleared }) => kind === "m" && cleared);
  const goals = ALL_POINTS.filter((point) => world.roomAt(point).kind === (fought ? "f" : "m"));
  const ways = goals.flatMap((goal) =>
    waysFrom(goal, (point) => isOpen(world.roomAt(point)) && world.roomAt(point).kind !== "f"),
  );
  const beside = ways.filter(({ to }) => neighbours(at).some((point) => same(point, to)));
  const to = minBy(beside, ({ steps }) => steps)?.to;
  if (!to) throw new Error("there is no way on");
  return { direction: heading(at, to), x: to.x, y: to.y };
}
