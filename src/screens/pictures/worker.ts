import { drawCharacterCard } from "./draw/character-card.js";
import { drawMap } from "./draw/map.js";
import { drawRunCard } from "./draw/run-card.js";
import type { Sketch } from "./subjects.js";

/** What the painter's process runs. The bot itself never imports this, or canvas, fonts and icons with it. */
export function draw(sketch: Sketch): Promise<Buffer> {
  switch (sketch.kind) {
    case "character":
      return drawCharacterCard(sketch.subject);
    case "map":
      return drawMap(sketch.subject);
    case "run":
      return drawRunCard(sketch.subject);
  }
}
