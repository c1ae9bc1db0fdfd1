import { FLOOR_SIZE } from "../../../engine/dungeon.js";
import { same } from "../../../engine/geometry.js";
import type { RunSubject } from "../subjects.js";
import { type Box, type Easel, squareAround } from "./easel.js";
import { centreOf, drawFeature, drawGround, drawPassages, ROOM_SHARE } from "./floor-plan.js";
import { SERIF } from "./fonts.js";

/** The last floor in a square box, with its rooms numbered as they were entered and the last stop in `colour`. */
export function drawRoute(easel: Easel, route: NonNullable<RunSubject["route"]>, box: Box, colour: string): void {
  const plan = { x: box.x + 6, y: box.y + 6, pitch: (box.width - 12) / FLOOR_SIZE };
  const side = plan.pitch * ROOM_SHARE;
  easel.fill(box, easel.palette.shadow);
  drawPassages(easel, plan, route.rooms);
  for (const { point, known, features, party } of route.rooms) {
    const centre = centreOf(plan, point);
    const turn = route.order.findIndex((entered) => same(entered, point)) + 1;
    drawGround(easel, known === "hint" ? "frontier" : known, centre, side);
    if (party) easel.fill(squareAround(centre.x, centre.y, side + 4), colour, 7);
    if (turn > 0) {
      const type = { size: 28, colour: easel.palette.shadow, font: SERIF, align: "center" } as const;
      easel.text(String(turn), centre.x, centre.y, type);
    } else if (features[0] && features[0] !== "frontier" && features[0] !== "empty") {
      drawFeature(easel, features[0], false, centre, side);
    }
  }
}
